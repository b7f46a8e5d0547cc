import { toInteger } from "../values/decimal.ts";
import { isHidden, strongestReason } from "../values/known.ts";
import { withMarks } from "../values/marks.ts";
import {
  DYNAMIC,
  isCollection,
  isMapping,
  isPrimitive,
  isSequence,
  NUMBER,
  STRING,
  type Type,
} from "../values/type.ts";
import { partsOf, sameType } from "../values/type-structure.ts";
import { partAt } from "../values/unify.ts";
import { POISONED, refinedUnknown, type Unknown, type Value } from "../values/value.ts";
import { required } from "./expectations.ts";
import type { AccessFailure } from "./problem.ts";

/** `target.name` */
export function attributeOf(target: Value, name: string): Value | AccessFailure {
  if (target.kind === "poisoned") return POISONED;
  if (target.kind === "null") return "inside-null";
  if (isPrimitive(target.type)) return "inside-primitive";
  return isSequence(target.type) ? "attribute-of-sequence" : memberOf(target, name);
}

/** `target[key]` */
export function elementOf(target: Value, givenKey: Value): Value | AccessFailure {
  if (target.kind === "poisoned" || givenKey.kind === "poisoned") return POISONED;
  if (target.kind === "null") return "inside-null";
  if (isPrimitive(target.type)) return "inside-primitive";
  if (target.type.kind === "set") return "index-of-set";

  const key = required(givenKey, keyTypeOf(target.type));
  if (!key) return "unusable-key";
  if (key.kind === "unknown" || target.type.kind === "dynamic") return someMemberOf(target, key);
  const place = placeOf(key);
  const member = place === undefined ? "index-out-of-range" : memberOf(target, place);
  // Terraform passes a key's marks on only when it finds the member, and never for an object.
  const passesMarks = target.kind !== "unknown" && target.type.kind !== "object";
  return typeof member === "string" || !passesMarks ? member : withMarks(member, key.marks);
}

function keyTypeOf(type: Type): Type {
  if (isSequence(type)) return NUMBER;
  return isMapping(type) ? STRING : DYNAMIC;
}

function placeOf(key: Value): string | number | undefined {
  if (key.kind === "string") return key.text;
  const index = key.kind === "number" ? toInteger(key.number) : undefined;
  return index !== undefined && index >= 0 ? index : undefined;
}

function memberOf(target: Value, place: string | number): Value | AccessFailure {
  let member: Value | undefined;
  if (target.kind === "mapping") member = target.entries.get(String(place));
  else if (target.kind === "sequence") member = target.items[Number(place)];
  else if (target.kind === "unknown") {
    const type = target.type.kind === "dynamic" ? DYNAMIC : partAt(target.type, place);
    member = type && unknownMember(type, [target]);
  }
  if (member) return withMarks(member, target.marks);
  if (isSequence(target.type)) return "index-out-of-range";
  return target.type.kind === "object" ? "no-such-attribute" : "no-such-key";
}

/** An empty target is no failure here: an unknown key may belong to a block that has no instances. */
function someMemberOf(target: Value, key: Value): Value {
  const type = isCollection(target.type) || isHidden(key) ? typeOfEveryMember(target.type) : DYNAMIC;
  return withMarks(unknownMember(type, [target, key]), target.marks);
}

function unknownMember(type: Type, inputs: Value[]): Unknown {
  // Where we have lost a type that Terraform knows, that type may settle a comparison or a length.
  const mayBeTyped = (input: Value): boolean =>
    isHidden(input) || (input.kind === "unknown" && input.refined === "closely");
  const isLost = type.kind === "dynamic" && inputs.some(mayBeTyped);
  return refinedUnknown(type, strongestReason(inputs), isLost ? "closely" : undefined);
}

const memberTypes = new WeakMap<Type, Type>();

function typeOfEveryMember(type: Type): Type {
  let shared = memberTypes.get(type);
  if (!shared) {
    const [first = DYNAMIC, ...others] = partsOf(type);
    shared = others.every((other) => sameType(other, first)) ? first : DYNAMIC;
    memberTypes.set(type, shared);
  }
  return shared;
}
