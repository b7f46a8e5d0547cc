// How messages name expressions and values. Literal text may be a secret, so names and types stand for it.
import { type Span, textOf } from "../../../../findings/source.ts";
import { listInWords } from "../../../../findings/wording.ts";
import type { Expression } from "../../../../hcl/syntax/tree.ts";
import { unwrap } from "../../../../hcl/syntax/walk.ts";
import { compareStrings } from "../../../../hcl/values/compare.ts";
import { describeType } from "../../../../hcl/values/describe.ts";
import { DYNAMIC, isCollection, isPrimitive, listOf, type Type } from "../../../../hcl/values/type.ts";
import { partsOf, sameType } from "../../../../hcl/values/type-structure.ts";
import { unknown, type Value } from "../../../../hcl/values/value.ts";
import { sourceOfType } from "../../../outline/object-types.ts";

const LONGEST_NAME = 100;

export function shortText(span: Span): string {
  const text = textOf(span).replace(/\s+/g, " ");
  return text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME - 3)}...` : text;
}

/** A reference as it is written, "the result of merge", or else the fallback. */
export function nameOf(expression: Expression, fallback = "this value"): string {
  const inner = unwrap(expression);
  if (inner.kind === "reference") return shortText(inner.span);
  return inner.kind === "call" ? `the result of ${inner.name.text}` : fallback;
}

/** "a list of strings", "null", "a whole aws_vpc object". Brackets make what people call a list, not a tuple. */
export function kindOf(value: Value): string {
  if (value.kind === "null") return "null";
  const { type } = value;
  const source = sourceOfType(type);
  if (source?.path.length === 0) return `a whole ${source.provider.type} object`;
  if (type.kind !== "tuple") return describeType(type);
  return type.elements.length === 0 ? "an empty list" : describeType(listOf(elementType(type)));
}

function elementType(type: Type): Type {
  const [first = DYNAMIC, ...others] = partsOf(type);
  const isShared = others.every((other) => other.kind === first.kind);
  if (first.kind === "tuple") return isShared ? listOf(DYNAMIC) : DYNAMIC;
  return isShared ? first : DYNAMIC;
}

/** A member that stands for all those of a collection. */
export function sampleOf(collection: Value): Value {
  const { type } = collection;
  if (collection.kind === "sequence" && collection.items[0]) return collection.items[0];
  const [first] = collection.kind === "mapping" ? collection.entries.values() : [];
  return first ?? unknown(isCollection(type) ? type.element : partsOf(type)[0]);
}

/** The keys or attribute names of a value, in order. Those of a marked value are as secret as its members. */
export function keysOf(value: Value): string[] {
  if (value.kind === "mapping") return value.marks ? [] : [...value.entries.keys()].sort(compareStrings);
  return value.type.kind === "object" ? [...value.type.attributes.keys()].sort(compareStrings) : [];
}

export function memberOf(value: Value, key: string): Value | undefined {
  if (value.kind === "mapping") return value.entries.get(key);
  const type = value.type.kind === "object" ? value.type.attributes.get(key) : undefined;
  return type && unknown(type);
}

/** Whether a map or object holds members of one type, as a collection does. */
export function isUniform({ type }: Value): boolean {
  const [first, ...others] = partsOf(type);
  return first !== undefined && others.every((other) => sameType(other, first));
}

export function isPrimitiveValue(value: Value): boolean {
  return value.kind !== "null" && isPrimitive(value.type);
}

export function quotedList(names: readonly string[], conjunction: "and" | "or" = "and"): string {
  return listInWords(
    names.map((name) => JSON.stringify(name.slice(0, LONGEST_NAME))),
    conjunction,
  );
}
