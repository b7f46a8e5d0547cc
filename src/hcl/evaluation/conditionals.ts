import type { Conditional } from "../syntax/tree.ts";
import { blurred } from "../values/align.ts";
import { equals } from "../values/compare.ts";
import { contentsOf } from "../values/contents.ts";
import { convert, convertAlike } from "../values/convert.ts";
import { membersMade } from "../values/effort.ts";
import { hasVagueType, isAfterApply, isHidden, isWhollyKnown, weakened } from "../values/known.ts";
import { mergeMarks, withMarks } from "../values/marks.ts";
import { DYNAMIC, isCollection, type Type } from "../values/type.ts";
import { sameType } from "../values/type-structure.ts";
import { unify } from "../values/unify.ts";
import { nullValue, POISONED, refinedUnknown, type Unknown, type Value } from "../values/value.ts";
import type { Context, Trial } from "./context.ts";
import { evaluateCondition } from "./expectations.ts";
import { withUntypedFailures } from "./failed-branch.ts";

/** Both branches are evaluated, since both decide the type and the marks. Only the taken one's failures count. */
export function evaluateConditional(conditional: Conditional, context: Context): Value {
  const condition = evaluateCondition(conditional.condition, context);
  const whenTrue = context.attempt(conditional.whenTrue);
  const whenFalse = context.attempt(conditional.whenFalse);
  if (!sameType(whenTrue.value.type, whenFalse.value.type)) {
    context.run.budget.spendOnWalk(contentsOf(whenTrue.value).size + contentsOf(whenFalse.value).size);
  }

  const madeBefore = membersMade();
  let result: Value | undefined;
  if (condition.kind === "bool") {
    const [taken, other] = condition.truth ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
    const otherExpression = condition.truth ? conditional.whenFalse : conditional.whenTrue;
    context.accept(taken);
    const value = withUntypedFailures(otherExpression, other.value, other.problems);
    result = takeBranch(taken.value, { value, doubtful: other.doubtful }, condition.truth);
  } else {
    const type = resultType(whenTrue.value, whenFalse.value);
    result = type && (condition.kind === "unknown" ? eitherBranch(condition, type, whenTrue, whenFalse) : POISONED);
  }
  context.run.budget.spendOnMadeSince(madeBefore);

  if (result) return withBranchMarks(result, condition, whenTrue, whenFalse);
  const values = { whenTrue: whenTrue.value, whenFalse: whenFalse.value };
  return context.fail({ kind: "unlike-branches", span: conditional.span, conditional, ...values });
}

/** The result has the marks of both branches, except that one which fails and is not taken may lose its own. */
export function withBranchMarks(result: Value, condition: Value, whenTrue: Trial, whenFalse: Trial): Value {
  const isTaken = (branch: Trial): boolean => condition.kind === "bool" && condition.truth === (branch === whenTrue);
  const [a, b] = [whenTrue.value.marks, whenFalse.value.marks];
  const onBoth = a && b && { sensitive: b.sensitive && a.sensitive, ephemeral: b.ephemeral && a.ephemeral };
  let sure = mergeMarks(condition.marks, onBoth);
  for (const branch of [whenTrue, whenFalse]) {
    if (!branch.doubtful || isTaken(branch)) sure = mergeMarks(sure, branch.value.marks);
  }
  // A known value must have exactly Terraform's marks.
  const areAllSure = mergeMarks(sure, mergeMarks(a, b)) === sure;
  return withMarks(areAllSure || result.kind === "unknown" ? result : blurred(result), sure);
}

function isBareNull(value: Value): boolean {
  return value.kind === "null" && value.type.kind === "dynamic";
}

/** Undefined when the branches surely have no type in common. */
function resultType(a: Value, b: Value): Type | undefined {
  if (isBareNull(a)) return a.marks ? DYNAMIC : b.type;
  if (isBareNull(b)) return b.marks ? DYNAMIC : a.type;
  if (a.type.kind === "dynamic" || b.type.kind === "dynamic") return DYNAMIC;
  if (!hasVagueType(a) && !hasVagueType(b)) return unify([a.type, b.type]);
  const [first, second] = convertAlike([a, b]) ?? [];
  return first && second && (sameType(first.type, second.type) ? first.type : DYNAMIC);
}

function takeBranch(taken: Value, other: Pick<Trial, "value" | "doubtful">, isFirst: boolean): Value | undefined {
  if (taken.kind === "poisoned" || isBareNull(other.value)) return taken;
  const converted = isFirst ? convertBranch(taken, other.value, taken) : convertBranch(other.value, taken, taken);
  // Had the other branch failed on a value that we cannot see, this one might not have been converted.
  return converted && other.doubtful && !sameType(converted.type, taken.type) ? blurred(taken) : converted;
}

function convertBranch(first: Value, second: Value, taken: Value): Value | undefined {
  if (hasVagueType(first) || hasVagueType(second)) {
    if (isBareNull(taken)) return blurred(taken);
    if (taken.type.kind === "dynamic") return isAfterApply(taken) && !taken.refined ? taken : blurred(taken);
    return convertAlike([first, second])?.[taken === first ? 0 : 1];
  }
  const type = resultType(first, second);
  const conversion = type && convert(taken, type);
  return conversion && "value" in conversion ? conversion.value : undefined;
}

function eitherBranch(condition: Unknown, type: Type, whenTrue: Trial, whenFalse: Trial): Value {
  const [a, b] = [whenTrue.value, whenFalse.value];
  const isCertain = [whenTrue, whenFalse].every(({ doubtful, problems }) => !doubtful && problems.length === 0);
  if (a.kind === "null" && b.kind === "null" && isCertain) return nullValue(type);

  const reason = mayMerge(a, b) ? weakened(condition.reason) : condition.reason;
  const haveBounds =
    (a.type.kind === "number" && b.type.kind === "number") || (isCollection(a.type) && isCollection(b.type));
  return refinedUnknown(
    type,
    reason,
    haveBounds || hasVagueType(a) || hasVagueType(b) ? "closely" : refinementOf(a, b),
  );
}

/** Terraform knows that the result is not null if it knows that of both branches. */
function refinementOf(...branches: Value[]): "slightly" | undefined {
  return branches.some((branch) => branch.kind === "null" || (isAfterApply(branch) && !branch.refined))
    ? undefined
    : "slightly";
}

/** Whether Terraform may know the result without the condition: two nulls, equal numbers, or lists of one length. */
function mayMerge(a: Value, b: Value): boolean {
  if (isAfterApply(a) || isAfterApply(b)) return false;
  const isOpen = (value: Value): boolean => isHidden(value) || value.kind === "poisoned";
  const canMerge = (value: Value): boolean =>
    isOpen(value) || value.kind === "null" || value.kind === "number" || isCollection(value.type);
  if (!canMerge(a) || !canMerge(b)) return false;
  if (isOpen(a) || isOpen(b)) return true;
  if (a.kind === "sequence" && b.kind === "sequence") return a.items.length === b.items.length;
  if (a.kind === "mapping" && b.kind === "mapping") return a.entries.size === 0 && b.entries.size === 0;
  return isWhollyKnown(a) && equals(a, b) === true;
}
