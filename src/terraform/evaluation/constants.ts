import type { Call, Expression, Reference } from "../../hcl/syntax/tree.ts";
import { needsOf } from "../../hcl/syntax/walk.ts";

/** The references and calls that keep an expression from being a constant, in source order. */
export function nonConstantParts(expression: Expression): (Reference | Call)[] {
  if (expression.kind === "literal" || expression.kind === "number") return [];
  const { references, calls } = needsOf(expression);
  return [...references, ...calls].sort((a, b) => a.span.start - b.span.start);
}

export function isConstant(expression: Expression): boolean {
  return nonConstantParts(expression).length === 0;
}
