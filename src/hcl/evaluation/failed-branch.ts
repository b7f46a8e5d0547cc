// A branch that is not taken may fail, as in `x != null ? [x.id] : []`. Its type still shapes the result.
import { contains } from "../../findings/source.ts";
import type { Expression, ObjectExpression, ObjectItem } from "../syntax/tree.ts";
import { type Mapping, NULL, objectValue, tupleValue, type Value } from "../values/value.ts";
import type { Problem } from "./problem.ts";

/** The branch's value, with a bare `null` for each failed part that has no type in Terraform either. */
export function withUntypedFailures(expression: Expression, value: Value, problems: readonly Problem[]): Value {
  if (problems.length === 0) return value;
  if (failsWithoutType(expression, problems)) return NULL;
  if (expression.kind === "parenthesised") return withUntypedFailures(expression.inner, value, problems);
  if (expression.kind === "tuple" && value.kind === "sequence") {
    const { items } = expression;
    return tupleValue(items.map((item, index) => withUntypedFailures(item, value.items[index] as Value, problems)));
  }
  if (expression.kind === "object" && value.kind === "mapping") return inObject(expression, value, problems);
  return value;
}

function inObject({ items }: ObjectExpression, object: Mapping, problems: readonly Problem[]): Value {
  // With a key given twice, the items no longer line up with the entries.
  if (items.length !== object.entries.size) return object;
  const entries = [...object.entries].map(([key, member], index): [string, Value] => {
    const { value: expression } = items[index] as ObjectItem;
    return [key, withUntypedFailures(expression, member, problems)];
  });
  return objectValue(new Map(entries));
}

/** A failed call or lookup has no type, nor has a loop that cannot start. Other failures keep one. */
function failsWithoutType(expression: Expression, problems: readonly Problem[]): boolean {
  switch (expression.kind) {
    case "parenthesised":
      return failsWithoutType(expression.inner, problems);
    case "call":
      // A problem in another file lies in a template that was called for.
      return problems.some(({ span }) => span.file !== expression.span.file || contains(expression.span, span));
    case "for": {
      const { collection } = expression;
      const isRefused = problems.some(
        (problem) => problem.kind === "not-iterable" && problem.collection === collection,
      );
      return isRefused || failsWithoutType(collection, problems);
    }
    case "reference":
    case "access":
      if (expression.steps.some((step) => step.kind === "splat")) return false;
      return problems.some((problem) => problem.kind === "access" && problem.traversal === expression);
    default:
      return false;
  }
}
