import { remembered } from "../../findings/remembered.ts";
import type { Span } from "../../findings/source.ts";
import type { Attribute, Block, Body, Call, Expression, Reference, Step } from "./tree.ts";

const NO_CHILDREN: readonly Expression[] = [];

/** The expressions directly inside one, in source order. */
export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "literal":
    case "number":
    case "unreadable":
      return NO_CHILDREN;
    case "template":
      return expression.parts;
    case "template-if":
      return present(expression.condition, expression.whenTrue, expression.whenFalse);
    case "template-for":
      return [expression.collection, expression.body];
    case "reference":
      return expression.steps.some(isIndex) ? keysOf(expression.steps) : NO_CHILDREN;
    case "access":
      return [expression.source, ...keysOf(expression.steps)];
    case "call":
      return expression.arguments;
    case "tuple":
      return expression.items;
    case "object":
      return partsOf(expression.items);
    case "for":
      return present(expression.collection, expression.key, expression.value, expression.condition);
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "binary":
      return [expression.left, expression.right];
    case "unary":
      return [expression.operand];
    case "parenthesised":
      return [expression.inner];
  }
}

function present(...expressions: (Expression | undefined)[]): Expression[] {
  return expressions.filter((expression) => expression !== undefined);
}

function partsOf(items: { key: Expression; value: Expression }[]): Expression[] {
  const parts: Expression[] = [];
  for (const { key, value } of items) parts.push(key, value);
  return parts;
}

function isIndex(step: Step): boolean {
  return step.kind === "index";
}

function keysOf(steps: Step[]): Expression[] {
  const keys: Expression[] = [];
  for (const step of steps) if (step.kind === "index") keys.push(step.key);
  return keys;
}

/** Visits an expression and all that is inside it, outermost first. */
export function visit(expression: Expression, visitor: (expression: Expression) => void): void {
  visitor(expression);
  for (const child of childrenOf(expression)) visit(child, visitor);
}

/** What an expression needs from outside itself. */
export interface Needs {
  /** Those that no `for` inside the expression binds, in source order. */
  references: Reference[];
  /** Outermost first. */
  calls: Call[];
}

export function needsOf(expression: Expression): Needs {
  const needs: Needs = { references: [], calls: [] };
  collectNeeds(expression, [], needs);
  return needs;
}

export function freeReferences(expression: Expression): Reference[] {
  return needsOf(expression).references;
}

function collectNeeds(expression: Expression, bound: string[], needs: Needs): void {
  const { kind } = expression;
  if (kind === "literal" || kind === "number") return;
  if (kind === "reference" && !bound.includes(expression.root.text)) needs.references.push(expression);
  if (kind === "call") needs.calls.push(expression);
  const isLoop = kind === "for" || kind === "template-for";
  for (const child of childrenOf(expression)) {
    collectNeeds(child, isLoop ? [...bound, ...namesBoundIn(child, expression)] : bound, needs);
  }
}

/** The names that a loop gives to one of its parts. Its collection gets none. */
export function namesBoundIn(child: Expression, parent: Expression): string[] {
  if (parent.kind !== "for" && parent.kind !== "template-for") return [];
  if (child === parent.collection) return [];
  return parent.keyName ? [parent.keyName.text, parent.valueName.text] : [parent.valueName.text];
}

/** An object lists its parts anew on each call, and may have thousands. */
const keptChildren = new WeakMap<Expression, readonly Expression[]>();

/** The children that cover a span, found by halving, since each of thousands may have an error that asks for them. */
export function childrenAround({ start, end }: Span, parent: Expression): Expression[] {
  const children = parent.kind === "object" ? remembered(keptChildren, parent, childrenOf) : childrenOf(parent);
  const firstWhere = (holds: (span: Span) => boolean): number => {
    let [low, high] = [0, children.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds((children[middle] as Expression).span)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const first = firstWhere((span) => span.end >= end);
  const afterLast = firstWhere((span) => span.start > start);
  return children.slice(first, afterLast);
}

/** The expressions around `inner`, innermost first, up to and including `outer`. */
export function ancestorsOf(inner: Expression, outer: Expression): Expression[] {
  if (inner === outer) return [];
  for (const child of childrenAround(inner.span, outer)) {
    if (child === inner) return [outer];
    const ancestors = ancestorsOf(inner, child);
    if (ancestors.length > 0) return [...ancestors, outer];
  }
  return [];
}

/** Looks through parentheses and `"${ }"`, which change nothing. */
export function unwrap(expression: Expression): Expression {
  if (expression.kind === "parenthesised") return unwrap(expression.inner);
  if (expression.kind === "template" && expression.passesThrough && expression.parts[0]) {
    return unwrap(expression.parts[0]);
  }
  return expression;
}

/** The text of a string without interpolation. */
export function literalText(expression: Expression | undefined): string | undefined {
  return expression?.kind === "literal" && typeof expression.value === "string" ? expression.value : undefined;
}

/** The names that a reference starts with, up to its first index or splat: ["var", "zones"]. */
export function leadingNames(reference: Reference): string[] {
  const names = [reference.root.text];
  for (const step of reference.steps) {
    if (step.kind !== "attribute") break;
    names.push(step.name.text);
  }
  return names;
}

/** Whether a step can be taken without evaluating anything: `.name`, `[0]` or `["key"]`. */
export function isLiteralStep(step: Step): boolean {
  if (step.kind === "index") return step.key.kind === "number" || step.key.kind === "literal";
  return step.kind === "attribute";
}

export function findAttribute(body: Body, name: string): Attribute | undefined {
  for (const attribute of body.attributes) if (attribute.name.text === name) return attribute;
  return undefined;
}

export function findBlocks(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type.text === type);
}
