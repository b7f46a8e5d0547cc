import { joined } from "../../findings/grouping.ts";
import { LastResults } from "./last-results.ts";
import {
  type CollectionType,
  collectionOf,
  DYNAMIC,
  isCollection,
  isPrimitive,
  type ObjectType,
  objectOf,
  type TupleType,
  type Type,
  tupleOf,
} from "./type.ts";
import { partsOf, sameType } from "./type-structure.ts";

const unifications = new LastResults<Type, Type | undefined>();
const convertibility = new LastResults<Type, boolean>();

/**
 * The one type that Terraform converts all of these to, if there is one. `dynamic` is taken as Terraform takes it,
 * for a bare `null`: where the types come from values, `convertAlike` is the safe way.
 */
export function unify(all: readonly Type[]): Type | undefined {
  const [first] = all;
  if (!first || all.every((type) => sameType(type, first))) return first;
  const types = withoutRepeats(all);
  const size = types.reduce((sum, type) => sum + type.size, 0);
  return unifications.of(types, size, () => unifyDistinct(types));
}

function unifyDistinct(types: readonly Type[]): Type | undefined {
  const kinds = new Set(types.map((type) => type.kind));
  const hasDynamic = kinds.delete("dynamic");

  if (kinds.size === 1 && !types.some(isPrimitive)) return hasDynamic ? DYNAMIC : unifyAlike(types);
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  if (kinds.size === 2 && !hasDynamic) {
    if (kinds.has("list") && kinds.has("tuple")) return unifyLoosened(types, "tuple", "list") ?? pickOne(types);
    if (kinds.has("map") && kinds.has("object")) return unifyLoosened(types, "object", "map") ?? pickOne(types);
  }
  return pickOne(types);
}

/** Repeats are looked for among the first few only, which keeps a long tuple of unlike types from being quadratic. */
function withoutRepeats(types: readonly Type[]): Type[] {
  const first: Type[] = [];
  const rest = new Set<Type>();
  for (const type of types) {
    if (first.some((seen) => sameType(type, seen))) continue;
    if (first.length < 16) first.push(type);
    else rest.add(type);
  }
  return [...first, ...rest];
}

function unifyAlike(types: readonly Type[]): Type | undefined {
  const [first = DYNAMIC] = types;
  if (isCollection(first)) return collectionOfAll(types, first.kind);
  const isObject = first.kind === "object";
  const loosened = (): Type | undefined => collectionOfAll(types, isObject ? "map" : "list");
  if (!types.every((type) => sameShape(type, first))) return loosened();

  const keys = isObject ? [...first.attributes.keys()] : [...partsOf(first).keys()];
  const parts = new Map<string, Type>();
  for (const key of keys) {
    const part = unify(types.map((type) => partAt(type, key) ?? DYNAMIC));
    if (!part) return undefined;
    parts.set(String(key), part);
  }
  const unified = isObject ? objectOf(parts) : tupleOf([...parts.values()]);
  return types.every((type) => isConvertible(type, unified)) ? unified : loosened();
}

function sameShape(a: Type, b: Type): boolean {
  if (a.kind === "tuple" && b.kind === "tuple") return a.elements.length === b.elements.length;
  if (a.kind !== "object" || b.kind !== "object" || a.attributes.size !== b.attributes.size) return false;
  return [...a.attributes.keys()].every((name) => b.attributes.has(name));
}

/** The type of a member, by its name or position. */
export function partAt(type: Type, key: string | number): Type | undefined {
  if (isCollection(type)) return type.element;
  if (type.kind === "tuple") return type.elements[Number(key)];
  return type.kind === "object" ? type.attributes.get(String(key)) : undefined;
}

function collectionOfAll(types: readonly Type[], kind: "list" | "set" | "map"): Type | undefined {
  const element = unify(joined(types.map(partsOf)));
  if (!element) return undefined;
  const collection = collectionOf(kind, element);
  return types.every((type) => isConvertible(type, collection)) ? collection : undefined;
}

/** Turns the tuples into one list, or the objects into one map, and unifies that with the rest. */
function unifyLoosened(types: readonly Type[], strict: "tuple" | "object", loose: "list" | "map"): Type | undefined {
  const strictTypes = types.filter((type) => type.kind === strict);
  const collection = collectionOfAll(strictTypes, loose);
  return collection && unify(types.map((type) => (type.kind === strict ? collection : type)));
}

/** The most general of the types themselves that all the others convert to. */
function pickOne(types: readonly Type[]): Type | undefined {
  const fitting = types.filter((candidate) => types.every((type) => isConvertible(type, candidate)));
  return fitting.find((candidate) => !fitting.some((other) => generality(other, candidate) > 0)) ?? fitting[0];
}

const RANKS = { dynamic: 0, bool: 1, number: 1, set: 1, object: 1, string: 2, tuple: 2, map: 2, list: 3 };

/** Positive when Terraform prefers `a`, negative when it prefers `b`. */
function generality(a: Type, b: Type): number {
  if (a.kind !== b.kind) return Math.sign(RANKS[a.kind] - RANKS[b.kind]);
  if (isCollection(a) && isCollection(b)) return generality(a.element, b.element);
  if (!sameShape(a, b)) return 0;
  const parts = a.kind === "object" ? [...a.attributes] : [...partsOf(a).entries()];
  const leanings = parts.map(([key, part]) => generality(part, partAt(b, key) ?? part));
  return Number(leanings.includes(1)) - Number(leanings.includes(-1));
}

/** Whether some value of one type converts to the other. */
export function isConvertible(from: Type, to: Type): boolean {
  if (to.kind === "dynamic" || from.kind === "dynamic" || sameType(from, to)) return true;
  if (isPrimitive(to)) return isPrimitive(from) && (from.kind === "string" || to.kind === "string");
  return convertibility.of([from, to], from.size + to.size, () => isConvertibleToStructure(from, to));
}

function isConvertibleToStructure(from: Type, to: ObjectType | TupleType | CollectionType): boolean {
  if (to.kind === "object") return isConvertibleToObject(from, to);
  if (to.kind === "tuple") {
    return sameShape(from, to) && to.elements.every((part, index) => isConvertible(partAt(from, index) ?? part, part));
  }
  if (!mayBecome(from, to.kind)) return false;
  const element = elementFor(from, to.element);
  return element !== undefined && partsOf(from).every((part) => isConvertible(part, element));
}

export function mayBecome(from: Type, kind: "list" | "set" | "map"): boolean {
  if (kind === "map") return from.kind === "map" || from.kind === "object";
  return from.kind === "list" || from.kind === "set" || from.kind === "tuple";
}

/** The type that each member is converted to, when a value becomes a collection of `wanted`. */
export function elementFor(from: Type, wanted: Type): Type | undefined {
  if (wanted.kind !== "dynamic") return wanted;
  const parts = partsOf(from);
  if (parts.length === 0) return wanted;
  const element = unify(parts);
  const isUnsettled = element?.kind === "dynamic" && parts.some((part) => part.kind !== "dynamic");
  return isUnsettled && from.kind === "tuple" ? undefined : element;
}

function isConvertibleToObject(from: Type, to: ObjectType): boolean {
  if (from.kind !== "object" && from.kind !== "map") return false;
  for (const [name, wanted] of to.attributes) {
    const part = partAt(from, name);
    if (to.optional?.has(name) && (!part || from.kind === "map")) continue;
    if (!part || !isConvertible(part, wanted)) return false;
  }
  return true;
}
