import { remembered } from "../../findings/remembered.ts";
import { WORTH_KEEPING } from "./last-results.ts";
import { collectionOf, isCollection, objectOf, type Type, tupleOf } from "./type.ts";

const NO_TYPES: readonly Type[] = [];

/** The types directly inside a type. */
export function partsOf(type: Type): readonly Type[] {
  if (isCollection(type)) return [type.element];
  if (type.kind === "tuple") return type.elements;
  return type.kind === "object" ? [...type.attributes.values()] : NO_TYPES;
}

const requiredTypes = new WeakMap<Type, Type>();

/** The type of the values that meet a constraint: they have every attribute. */
export function withoutOptional(type: Type): Type {
  return type.holdsOptional ? remembered(requiredTypes, type, withAllRequired) : type;
}

function withAllRequired(type: Type): Type {
  if (isCollection(type)) return collectionOf(type.kind, withoutOptional(type.element));
  if (type.kind === "tuple") return tupleOf(type.elements.map(withoutOptional));
  if (type.kind !== "object") return type;
  return objectOf(new Map([...type.attributes].map(([name, part]) => [name, withoutOptional(part)])));
}

/** The last type found equal to each type. Types share parts, and this keeps us from comparing a part twice. */
const twins = new WeakMap<Type, Type>();

/** Which attributes are optional makes no difference. */
export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind || a.size !== b.size) return false;
  if (isCollection(a) && isCollection(b)) return sameType(a.element, b.element);
  if (a.size < WORTH_KEEPING) return sameParts(a, b);
  if (twins.get(a) === b) return true;
  const same = sameParts(a, b);
  if (same) twins.set(a, b);
  return same;
}

function sameParts(a: Type, b: Type): boolean {
  if (a.kind === "object" && b.kind === "object") {
    if (a.attributes.size !== b.attributes.size) return false;
    for (const [name, part] of a.attributes) {
      const other = b.attributes.get(name);
      if (!other || !sameType(part, other)) return false;
    }
    return true;
  }
  const [parts, others] = [partsOf(a), partsOf(b)];
  return parts.length === others.length && parts.every((part, index) => sameType(part, others[index] ?? part));
}
