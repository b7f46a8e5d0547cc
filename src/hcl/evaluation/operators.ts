import type { Binary, BinaryOperator, Expression, Unary } from "../syntax/tree.ts";
import { equals } from "../values/compare.ts";
import { contentsOf } from "../values/contents.ts";
import {
  add,
  compareDecimals,
  type Decimal,
  divide,
  modulo,
  multiply,
  negate,
  sameNumber,
  subtract,
  toFloat,
} from "../values/decimal.ts";
import { hasPoison, hasVagueType, isAfterApply, isHidden, strongestReason, weakened } from "../values/known.ts";
import { deepMarks, mergeMarks, withMarks } from "../values/marks.ts";
import { BOOL, NUMBER, type Type } from "../values/type.ts";
import {
  boolValue,
  numberValue,
  POISONED,
  refinedUnknown,
  type Unknown,
  unknown,
  type Value,
} from "../values/value.ts";
import type { Context } from "./context.ts";
import { refuseOperand, required } from "./expectations.ts";
import { evaluateLogic } from "./logic.ts";

const ARITHMETIC = { "+": add, "-": subtract, "*": multiply, "/": divide, "%": modulo };

const ORDERINGS = {
  "<": (a: Decimal, b: Decimal): boolean => compareDecimals(a, b) < 0,
  ">": (a: Decimal, b: Decimal): boolean => compareDecimals(a, b) > 0,
  "<=": (a: Decimal, b: Decimal): boolean => compareDecimals(a, b) < 0 || sameNumber(a, b),
  ">=": (a: Decimal, b: Decimal): boolean => compareDecimals(a, b) > 0 || sameNumber(a, b),
};

type NumericOperator = Exclude<BinaryOperator, "&&" | "||" | "==" | "!=">;

export function evaluateUnary(operation: Unary, context: Context): Value {
  const type = operation.operator === "-" ? NUMBER : BOOL;
  const value = evaluateOperand(operation, operation.operand, type, context);
  if (value.kind === "number") return withMarks(numberValue(negate(value.number)), value.marks);
  if (value.kind === "bool") return withMarks(boolValue(!value.truth), value.marks);
  return value.kind === "unknown" ? withMarks(refinedUnknown(type, value.reason, "slightly"), value.marks) : POISONED;
}

export function evaluateBinary(operation: Binary, context: Context): Value {
  switch (operation.operator) {
    case "&&":
    case "||":
      return evaluateLogic(operation, context);
    case "==":
    case "!=":
      return evaluateEquality(operation, context);
    default:
      return evaluateNumeric(operation, operation.operator, context);
  }
}

function evaluateOperand(operation: Binary | Unary, operand: Expression, wanted: Type, context: Context): Value {
  const value = context.evaluate(operand);
  return required(value, wanted) ?? refuseOperand(operation, operand, value, wanted, context);
}

function evaluateNumeric(operation: Binary, operator: NumericOperator, context: Context): Value {
  const left = evaluateOperand(operation, operation.left, NUMBER, context);
  const right = evaluateOperand(operation, operation.right, NUMBER, context);
  if (left.kind === "poisoned" || right.kind === "poisoned") return POISONED;
  const marks = mergeMarks(left.marks, right.marks);

  if (left.kind !== "number" || right.kind !== "number") {
    if (!isOrdering(operator))
      return withMarks(refinedUnknown(NUMBER, strongestReason([left, right]), "slightly"), marks);
    return withMarks(
      unknownComparison(left, right, boundsMaySettle(left, right) || boundsMaySettle(right, left)),
      marks,
    );
  }
  if (isOrdering(operator)) return withMarks(boolValue(ORDERINGS[operator](left.number, right.number)), marks);
  if (operator === "/" && left.number.mantissa === 0n && right.number.mantissa === 0n) {
    return context.fail({
      kind: "arithmetic",
      span: operation.span,
      operation,
      message: "zero cannot be divided by zero",
    });
  }
  const result = ARITHMETIC[operator](left.number, right.number);
  return withMarks(result ? numberValue(result) : unknown(NUMBER), marks);
}

function isOrdering(operator: NumericOperator): operator is keyof typeof ORDERINGS {
  return operator in ORDERINGS;
}

/** Whether what Terraform knows of an unknown number's bounds may decide how it compares with the other. */
function boundsMaySettle(value: Value, other: Value): boolean {
  if (!isAfterApply(value) || !value.refined) return false;
  if (value.refined === "closely" || isHidden(other)) return true;
  return other.kind === "number" && (other.number.negative || toFloat(other.number) > Number.MAX_SAFE_INTEGER);
}

function unknownComparison(left: Value, right: Value, mayBeSettled: boolean): Unknown {
  const reason = strongestReason([left, right]);
  return refinedUnknown(BOOL, mayBeSettled ? weakened(reason) : reason, "slightly");
}

function evaluateEquality(operation: Binary, context: Context): Value {
  const left = context.evaluate(operation.left);
  const right = context.evaluate(operation.right);
  if (hasPoison(left) || hasPoison(right)) return POISONED;
  context.run.budget.spendOnWalk(Math.min(contentsOf(left).size, contentsOf(right).size));

  const marks = mergeMarks(deepMarks(left), deepMarks(right));
  const verdict = equals(left, right);
  if (verdict !== undefined) return withMarks(boolValue(verdict === (operation.operator === "==")), marks);
  const isOpen = staysOpen(left, right) || staysOpen(right, left);
  return withMarks(unknownComparison(left, right, !isOpen), marks);
}

/** Whether Terraform surely cannot tell during a plan if the value equals the other. */
function staysOpen(value: Value, other: Value): boolean {
  if (!isAfterApply(value)) return false;
  if (isAfterApply(other)) return true;
  if (isHidden(other)) return !value.refined && other.type.kind === "string" && value.type.kind === "string";
  if (other.kind === "null") return !value.refined;
  // Terraform refines only values that have a type, and any part of a type can rule equality out.
  const isPartlyTyped = hasVagueType(value) && (value.type.kind !== "dynamic" || value.refined !== undefined);
  return !isPartlyTyped && !hasVagueType(other) && !boundsMaySettle(value, other);
}
