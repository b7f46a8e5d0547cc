import type { Span } from "../../findings/source.ts";
import { type Decimal, decimalOf } from "./decimal.ts";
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

/** A list, set or tuple. A set's items are distinct and in Terraform's order. */
export interface Sequence extends Typed {
  readonly kind: "sequence";
  readonly items: readonly Value[];
}

/** A map or object. Its entries are in no particular order. */
export interface Mapping extends Typed {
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
export const POISONED: Poisoned = { kind: "poisoned", type: DYNAMIC };
export const NULL: NullValue = { kind: "null", type: DYNAMIC };
export const TRUE: BoolValue = { kind: "bool", type: BOOL, truth: true };
export const FALSE: BoolValue = { kind: "bool", type: BOOL, truth: false };

export function stringValue(text: string): StringValue {
  return { kind: "string", type: STRING, text };
}

export function numberValue(number: Decimal): NumberValue {
  return { kind: "number", type: NUMBER, number };
}

export function integerValue(integer: number | bigint): NumberValue {
  return numberValue(decimalOf(integer));
}

export function boolValue(truth: boolean): BoolValue {
  return truth ? TRUE : FALSE;
}

export function nullValue(type: Type): NullValue {
  return { kind: "null", type };
}

export function unknown(type: Type = DYNAMIC, reason: UnknownReason = NOT_MODELLED): Unknown {
  return { kind: "unknown", type, reason };
}

/** What `false ? x : []` gives when we cannot tell the type of `x`. */
export function emptyUnknown(type: Type): Unknown {
  return { kind: "unknown", type, reason: NOT_MODELLED, isEmpty: true };
}

export function tupleValue(items: readonly Value[]): Sequence {
  return { kind: "sequence", type: tupleOf(items.map((item) => item.type)), items };
}

export function listValue(element: Type, items: readonly Value[]): Sequence {
  return { kind: "sequence", type: listOf(element), items };
}

export function objectValue(entries: ReadonlyMap<string, Value>): Mapping {
  const attributes = new Map<string, Type>();
  for (const [name, value] of entries) attributes.set(name, value.type);
  return { kind: "mapping", type: objectOf(attributes), entries };
}

export function mapValue(element: Type, entries: ReadonlyMap<string, Value>): Mapping {
  return { kind: "mapping", type: mapOf(element), entries };
}
