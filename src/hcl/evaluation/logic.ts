import type { Binary, Expression } from "../syntax/tree.ts";
import { convert } from "../values/convert.ts";
import { isAfterApply, isHidden, strongestReason } from "../values/known.ts";
import { mergeMarks, withMarks } from "../values/marks.ts";
import { BOOL } from "../values/type.ts";
import { boolValue, type Marks, POISONED, refinedUnknown, unknown, type Value } from "../values/value.ts";
import type { Context, Trial } from "./context.ts";
import { refuseOperand } from "./expectations.ts";

interface Operand extends Trial {
  /** The value as a bool, or poison if any part of the operand failed. */
  truth: Value;
  /** It settles the result alone. Terraform reads null as false, as long as that settles it. */
  decides: boolean;
}

/** `&&` and `||`. An operand that decides the result, on either side, makes Terraform drop the other's failures. */
export function evaluateLogic(operation: Binary, context: Context): Value {
  const left = evaluateOperand(operation, operation.left, context);
  const right = evaluateOperand(operation, operation.right, context);
  if (!left || !right) return POISONED;

  const isOr = operation.operator === "||";
  const marks = mergeMarks(left.truth.marks, right.truth.marks);
  const sure = mergeMarks(sureMarks(left), sureMarks(right));
  if (left.decides || right.decides) {
    // A known value must have exactly Terraform's marks.
    return withMarks(mergeMarks(sure, marks) === sure ? boolValue(isOr) : unknown(BOOL), sure);
  }

  const truths = [left.truth, right.truth];
  if (truths.some((truth) => truth.kind === "poisoned")) return withMarks(failedLogic(left, right, context), sure);
  const hidden = truths.filter(isHidden);
  if (truths.some((truth) => truth.kind === "unknown")) {
    return withMarks(refinedUnknown(BOOL, strongestReason(hidden.length > 0 ? hidden : truths), "slightly"), sure);
  }
  if (left.truth.kind === "null") return refuseOperand(operation, operation.left, left.value, BOOL, context);
  if (right.truth.kind === "null") return refuseOperand(operation, operation.right, right.value, BOOL, context);
  return withMarks(boolValue(!isOr), marks);
}

/** Undefined after reporting an operand of the wrong type, which no short circuit excuses. */
function evaluateOperand(operation: Binary, expression: Expression, context: Context): Operand | undefined {
  const trial = context.attempt(expression);
  const conversion = convert(trial.value, BOOL);
  if ("mismatch" in conversion) {
    context.accept(trial);
    refuseOperand(operation, expression, trial.value, BOOL, context);
    return undefined;
  }
  const truth = trial.problems.length > 0 ? POISONED : conversion.value;
  const isOr = operation.operator === "||";
  const decides = truth.kind === "null" ? !isOr : truth.kind === "bool" && truth.truth === isOr;
  return { truth, decides, value: trial.value, problems: trial.problems, doubtful: trial.doubtful };
}

/** An operand that fails and is not needed may lose its marks. */
function sureMarks({ truth, decides, doubtful }: Operand): Marks | undefined {
  return decides || !doubtful ? truth.marks : undefined;
}

function failedLogic(left: Operand, right: Operand, context: Context): Value {
  // Poison from elsewhere stands for a value that might have decided the result.
  if ([left, right].some(({ truth, problems }) => truth.kind === "poisoned" && problems.length === 0)) return POISONED;
  if (left.truth.kind === "unknown") return refinedUnknown(BOOL, left.truth.reason, "slightly");
  // A failure that Terraform finds only after apply may by then be dropped, as the other operand is known too.
  const failsLater = left.problems.some((problem) => "value" in problem && isAfterApply(problem.value));
  if (isHidden(right.truth) || (failsLater && right.truth.kind === "unknown")) return unknown(BOOL);
  context.accept(left);
  context.accept(right);
  return POISONED;
}
