/** Terraform's types. `dynamic` is `any` in a constraint, and "not known" in a value. */
export type Type = PrimitiveType | DynamicType | CollectionType | TupleType | ObjectType;

/** What a type holds, however deep. Types share parts, so these are added up as a type is made and never by a walk. */
interface Measures {
  /** In types, with a shared part counted at each use. */
  readonly size: number;
  readonly depth: number;
  readonly holdsDynamic: boolean;
  readonly holdsOptional: boolean;
}

export interface PrimitiveType extends Measures {
  readonly kind: "string" | "number" | "bool";
}

export interface DynamicType extends Measures {
  readonly kind: "dynamic";
}

export interface CollectionType extends Measures {
  readonly kind: "list" | "set" | "map";
  readonly element: Type;
}

export interface TupleType extends Measures {
  readonly kind: "tuple";
  readonly elements: readonly Type[];
}

export interface ObjectType extends Measures {
  readonly kind: "object";
  readonly attributes: ReadonlyMap<string, Type>;
  /** In a constraint only: attributes that a value may leave out. */
  readonly optional?: ReadonlySet<string>;
}

export const STRING: PrimitiveType = simpleType("string");
export const NUMBER: PrimitiveType = simpleType("number");
export const BOOL: PrimitiveType = simpleType("bool");
export const DYNAMIC: DynamicType = simpleType("dynamic");

function simpleType<Kind extends Type["kind"]>(kind: Kind): Measures & { kind: Kind } {
  return { kind, size: 1, depth: 1, holdsDynamic: kind === "dynamic", holdsOptional: false };
}

export function collectionOf(kind: CollectionType["kind"], element: Type): CollectionType {
  const { size, depth, holdsDynamic, holdsOptional } = element;
  return { kind, size: size + 1, depth: depth + 1, holdsDynamic, holdsOptional, element };
}

export function listOf(element: Type): CollectionType {
  return collectionOf("list", element);
}

export function setOf(element: Type): CollectionType {
  return collectionOf("set", element);
}

export function mapOf(element: Type): CollectionType {
  return collectionOf("map", element);
}

export function tupleOf(elements: readonly Type[]): TupleType {
  const { size, depth, holdsDynamic, holdsOptional } = measure(elements, false);
  return { kind: "tuple", size, depth, holdsDynamic, holdsOptional, elements };
}

export function objectOf(attributes: ReadonlyMap<string, Type>, optional?: ReadonlySet<string>): ObjectType {
  const { size, depth, holdsDynamic, holdsOptional } = measure(attributes.values(), Boolean(optional?.size));
  return { kind: "object", size, depth, holdsDynamic, holdsOptional, attributes, optional };
}

function measure(parts: Iterable<Type>, hasOptional: boolean): Measures {
  const whole = { size: 1, depth: 1, holdsDynamic: false, holdsOptional: hasOptional };
  for (const part of parts) {
    whole.size += part.size;
    whole.depth = Math.max(whole.depth, part.depth + 1);
    whole.holdsDynamic ||= part.holdsDynamic;
    whole.holdsOptional ||= part.holdsOptional;
  }
  return whole;
}

export function isPrimitive(type: Type): type is PrimitiveType {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}

export function isCollection(type: Type): type is CollectionType {
  return type.kind === "list" || type.kind === "set" || type.kind === "map";
}

export function isSequence(type: Type): boolean {
  return type.kind === "list" || type.kind === "set" || type.kind === "tuple";
}

export function isMapping(type: Type): boolean {
  return type.kind === "map" || type.kind === "object";
}
