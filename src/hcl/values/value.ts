import type { Span } from "../../findings/source.ts";
import type { Contents } from "./contents.ts";
import { type Decimal, decimalOf } from "./decimal.ts";
import { countCollection } from "./effort.ts";
import { BOOL, DYNAMIC, listOf, mapOf, NUMBER, objectOf, STRING, type Type, tupleOf } from "./type.ts";

/**
 * A value is known, unknown or poisoned. Knowing less must never change an answer: an operation on an unknown gives
 * either the result that every possible value would give, or another unknown, and fails only if all of them would.
 */
export type Value = StringValue | NumberValue | BoolValue | NullValue | Sequence | Mapping | Unknown | Poisoned;

/** Where a mark or an unknown value came from: "random_password.admin.result", and its declaration. */
export interface Origin {
  readonly address: string;
  readonly span: Span;
}

/** Marks sit on the value that they were put on, which may be deep inside a collection. */
export interface Marks {
  readonly sensitive?: Origin;
  readonly ephemeral?: Origin;
}

interface Typed {
  readonly type: Type;
  readonly marks?: Marks;
}

export interface StringValue extends Typed {
  readonly kind: "string";
  readonly text: string;
}

export interface NumberValue extends Typed {
  readonly kind: "number";
  readonly number: Decimal;
}

export interface BoolValue extends Typed {
  readonly kind: "bool";
  readonly truth: boolean;
}

export interface NullValue extends Typed {
  readonly kind: "null";
}

interface Collection extends Typed {
  /** What `contentsOf` has found in the members, once it has looked. */
  memberContents?: Readonly<Contents>;
}

/** A list, set or tuple. A set's items are distinct and in Terraform's order. */
export interface Sequence extends Collection {
  readonly kind: "sequence";
  readonly items: readonly Value[];
}

/** A map or object. Its entries are in no particular order. */
export interface Mapping extends Collection {
  readonly kind: "mapping";
  readonly entries: ReadonlyMap<string, Value>;
}

export interface Unknown extends Typed {
  readonly kind: "unknown";
  readonly reason: UnknownReason;
  /** For "after-apply" only: the most that Terraform may know about the value all the same. Absent for nothing. */
  readonly refined?: Refinement;
  /** A collection that surely has no members, and is unknown only for want of its type. */
  readonly isEmpty?: true;
}

/** "slightly": that it is not null, or not negative. "closely": also its prefix, its bounds or its length. */
export type Refinement = "slightly" | "closely";

/** Belongs to a finding that is already reported, and silences all that depends on it. */
export interface Poisoned extends Typed {
  readonly kind: "poisoned";
}

/** Only "after-apply" means that Terraform does not know the value during a plan either. */
export type UnknownReason =
  | { readonly kind: "after-apply"; readonly origin: Origin }
  | { readonly kind: "not-given"; readonly origin: Origin }
  | { readonly kind: "not-modelled" };

export const NOT_MODELLED: UnknownReason = { kind: "not-modelled" };
export const POISONED: Poisoned = scalar("poisoned", DYNAMIC);
export const NULL: NullValue = nullValue(DYNAMIC);
export const TRUE: BoolValue = scalar("bool", BOOL, undefined, undefined, true);
export const FALSE: BoolValue = scalar("bool", BOOL, undefined, undefined, false);

// V8 reads a property fast only where it meets at most four layouts of object, and there are eight kinds of value.
// So each value is made by one of these three functions, and never by a literal or a spread.

function scalar<V extends Value>(
  kind: V["kind"],
  type: Type,
  text?: string,
  number?: Decimal,
  truth?: boolean,
  marks?: Marks,
): V {
  return { kind, type, marks, text, number, truth } as Value as V;
}

function collection<V extends Sequence | Mapping>(
  kind: V["kind"],
  type: Type,
  items: Sequence["items"] | undefined,
  entries: Mapping["entries"] | undefined,
  marks?: Marks,
  memberContents?: Collection["memberContents"],
): V {
  return { kind, type, marks, items, entries, memberContents } as Value as V;
}

function open(type: Type, reason: UnknownReason, refined?: Refinement, isEmpty?: true, marks?: Marks): Unknown {
  return { kind: "unknown", type, marks, reason, refined, isEmpty };
}

/** The same value with these marks instead of its own. */
export function remarked(value: Value, marks: Marks | undefined): Value {
  const { kind, type } = value;
  switch (kind) {
    case "string":
      return scalar(kind, type, value.text, undefined, undefined, marks);
    case "number":
      return scalar(kind, type, undefined, value.number, undefined, marks);
    case "bool":
      return scalar(kind, type, undefined, undefined, value.truth, marks);
    case "null":
      return scalar(kind, type, undefined, undefined, undefined, marks);
    case "sequence":
      return collection(kind, type, value.items, undefined, marks, value.memberContents);
    case "mapping":
      return collection(kind, type, undefined, value.entries, marks, value.memberContents);
    case "unknown":
      return open(type, value.reason, value.refined, value.isEmpty, marks);
    case "poisoned":
      return value;
  }
}

export function stringValue(text: string): StringValue {
  return scalar("string", STRING, text);
}

/** Terraform keeps every string in Unicode's composed form. */
export function textValue(text: string): StringValue {
  return stringValue(/[^\0-\u02ff]/.test(text) ? text.normalize("NFC") : text);
}

export function numberValue(number: Decimal): NumberValue {
  return scalar("number", NUMBER, undefined, number);
}

export function integerValue(integer: number | bigint): NumberValue {
  return numberValue(decimalOf(integer));
}

export function boolValue(truth: boolean): BoolValue {
  return truth ? TRUE : FALSE;
}

export function nullValue(type: Type): NullValue {
  return scalar("null", type);
}

export function unknown(type: Type = DYNAMIC, reason: UnknownReason = NOT_MODELLED): Unknown {
  return open(type, reason);
}

export function refinedUnknown(type: Type, reason: UnknownReason, refined: Refinement | undefined): Unknown {
  return open(type, reason, reason.kind === "after-apply" ? refined : undefined);
}

/** What `false ? x : []` gives when we cannot tell the type of `x`. */
export function emptyUnknown(type: Type): Unknown {
  return open(type, NOT_MODELLED, undefined, true);
}

/** The items must have the types that `type` gives them. */
export function sequenceValue(type: Type, items: readonly Value[]): Sequence {
  countCollection(items.length, 0);
  return collection("sequence", type, items, undefined);
}

/** The entries must have the types that `type` gives them. */
export function mappingValue(type: Type, entries: ReadonlyMap<string, Value>): Mapping {
  countCollection(0, entries.size);
  return collection("mapping", type, undefined, entries);
}

export function tupleValue(items: readonly Value[]): Sequence {
  return sequenceValue(tupleOf(items.map((item) => item.type)), items);
}

export function listValue(element: Type, items: readonly Value[]): Sequence {
  return sequenceValue(listOf(element), items);
}

export function objectValue(entries: ReadonlyMap<string, Value>): Mapping {
  const attributes = new Map<string, Type>();
  entries.forEach((value, name) => {
    attributes.set(name, value.type);
  });
  return mappingValue(objectOf(attributes), entries);
}

export function mapValue(element: Type, entries: ReadonlyMap<string, Value>): Mapping {
  return mappingValue(mapOf(element), entries);
}
