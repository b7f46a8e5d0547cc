import type { Expression, Literal, NumberLiteral, ObjectExpression, Reference, Tuple } from "../syntax/tree.ts";
import { parseDecimal } from "../values/decimal.ts";
import { strongestReason } from "../values/known.ts";
import { mergeMarks, withMarks } from "../values/marks.ts";
import { DYNAMIC, NUMBER } from "../values/type.ts";
import {
  boolValue,
  type Marks,
  NULL,
  numberValue,
  objectValue,
  POISONED,
  textValue,
  tupleValue,
  unknown,
  type Value,
} from "../values/value.ts";
import type { Context } from "./context.ts";
import { evaluateKey } from "./expectations.ts";

export function evaluateLiteral({ value }: Literal): Value {
  if (typeof value === "string") return textValue(value);
  return value === null ? NULL : boolValue(value);
}

const SMALL_NUMBER = /^\d{1,4}$/;
const smallNumbers = new Map<string, Value>();
const numbersByLiteral = new WeakMap<NumberLiteral, Value>();

export function evaluateNumber(literal: NumberLiteral): Value {
  const { digits } = literal;
  const known = smallNumbers.get(digits) ?? numbersByLiteral.get(literal);
  if (known) return known;
  const number = parseDecimal(digits);
  const value = number ? numberValue(number) : unknown(NUMBER);
  if (SMALL_NUMBER.test(digits)) smallNumbers.set(digits, value);
  else numbersByLiteral.set(literal, value);
  return value;
}

export function evaluateTuple({ items }: Tuple, context: Context): Value {
  return context.run.budget.admit(tupleValue(items.map((item) => context.evaluate(item))));
}

export function evaluateObject({ items }: ObjectExpression, context: Context): Value {
  const entries = new Map<string, Value>();
  const unsettledKeys: Value[] = [];
  let marks: Marks | undefined;
  for (const item of items) {
    const key = isAmbiguous(item.key)
      ? context.fail({ kind: "ambiguous-key", span: item.key.span, key: item.key })
      : evaluateKey(item.key, context);
    const value = context.evaluate(item.value);
    marks = mergeMarks(marks, key.marks);
    if (key.kind === "string") entries.set(key.text, value);
    else unsettledKeys.push(key);
  }
  if (unsettledKeys.length === 0) return context.run.budget.admit(withMarks(objectValue(entries), marks));
  if (unsettledKeys.some((key) => key.kind === "poisoned")) return POISONED;
  const reason = strongestReason(unsettledKeys);
  return withMarks(unknown(DYNAMIC, reason), reason.kind === "after-apply" ? undefined : marks);
}

/** `{ a.b = 1 }` could mean a name or a reference. With a computed step, as in `a[b]`, it can only be a reference. */
function isAmbiguous(key: Expression): key is Reference {
  if (key.kind !== "reference" || key.steps.length === 0) return false;
  return key.steps.every(
    (step) =>
      step.kind === "attribute" ||
      (step.kind === "index" && (step.key.kind === "literal" || step.key.kind === "number")),
  );
}
