import { align, sharedType } from "./align.ts";
import { setValue } from "./compare.ts";
import { contentsOf, membersOf } from "./contents.ts";
import { formatDecimal, isNumeral, parseDecimal } from "./decimal.ts";
import { hasVagueType, isWhollyKnown, unknownFrom, weakened } from "./known.ts";
import { LastResults } from "./last-results.ts";
import { withMarks } from "./marks.ts";
import {
  type CollectionType,
  collectionOf,
  DYNAMIC,
  isCollection,
  listOf,
  NUMBER,
  type ObjectType,
  objectOf,
  type TupleType,
  type Type,
  tupleOf,
} from "./type.ts";
import { partsOf, sameType, withoutOptional } from "./type-structure.ts";
import { elementFor, isConvertible, mayBecome, partAt, unify } from "./unify.ts";
import {
  emptyUnknown,
  FALSE,
  listValue,
  type Mapping,
  type Marks,
  mapValue,
  nullValue,
  numberValue,
  objectValue,
  refinedUnknown,
  type Sequence,
  stringValue,
  TRUE,
  tupleValue,
  type Unknown,
  unknown,
  type Value,
} from "./value.ts";

/** Why a value cannot be converted: the innermost part that does not fit, and the way to it. */
export interface Mismatch {
  path: (string | number)[];
  /** It carries the marks of the collections around it too. */
  found: Value;
  wanted: Type;
  /** The required attributes that `found` lacks, when that is the trouble. */
  missing?: string[];
  /** Set when the trouble is that the members of `found` have no type in common. */
  unlikeMembers?: true;
}

export type Conversion = { value: Value } | { mismatch: Mismatch };

const conversions = new LastResults<Value | Type, Conversion>();

/** Terraform's conversion to a type or constraint. It fails only where every value behind an unknown would. */
export function convert(value: Value, type: Type): Conversion {
  if (type.kind === "dynamic" || value.kind === "poisoned" || sameType(value.type, type)) return { value };
  if (value.kind !== "sequence" && value.kind !== "mapping") return keepingMarks(value, convertLeaf(value, type));
  return convertCollection(value, type);
}

function convertCollection(value: Sequence | Mapping, type: Type): Conversion {
  const size = contentsOf(value).size + type.size;
  return conversions.of([value, type], size, () => keepingMarks(value, convertMembers(value, type)));
}

function keepingMarks({ marks }: Value, conversion: Conversion): Conversion {
  if (!marks) return conversion;
  if ("value" in conversion) return { value: withMarks(conversion.value, marks) };
  return { mismatch: markedMismatch(conversion.mismatch, marks) };
}

/** A mismatch inside a marked value, whose keys are as secret as its members. */
export function markedMismatch(inner: Mismatch, marks: Marks): Mismatch {
  const path = inner.path.map((step) => (typeof step === "string" ? "(hidden)" : step));
  return { ...inner, path, found: withMarks(inner.found, marks) };
}

function mismatch(found: Value, wanted: Type, detail?: Partial<Mismatch>): { mismatch: Mismatch } {
  return { mismatch: { path: [], found, wanted, ...detail } };
}

function convertLeaf(value: Value, type: Type): Conversion {
  if (value.kind === "unknown") return convertUnknown(value, type);
  if (value.kind === "null") {
    return isConvertible(value.type, type) ? { value: nullValue(filledIn(value.type, type)) } : mismatch(value, type);
  }
  const converted = convertPrimitive(value, type);
  return converted ? { value: converted } : mismatch(value, type);
}

function convertPrimitive(value: Value, type: Type): Value | undefined {
  if (type.kind === "string" && value.kind === "number") return stringValue(formatDecimal(value.number));
  if (type.kind === "string" && value.kind === "bool") return stringValue(String(value.truth));
  if (value.kind !== "string") return undefined;
  if (type.kind === "number" && isNumeral(value.text)) {
    const number = parseDecimal(value.text);
    return number ? numberValue(number) : unknown(NUMBER);
  }
  if (type.kind !== "bool") return undefined;
  if (value.text === "true" || value.text === "1") return TRUE;
  return value.text === "false" || value.text === "0" ? FALSE : undefined;
}

function convertUnknown(value: Unknown, type: Type): Conversion {
  // Where both hold `dynamic`, the real types may unify although ours do not, and to another type.
  const isOpen = value.type.holdsDynamic && type.holdsDynamic;
  if (!isConvertible(value.type, type) && !(isOpen && isCollection(type) && mayBecome(value.type, type.kind))) {
    return isOpen && value.type.kind === type.kind ? { value: unknown(withoutOptional(type)) } : mismatch(value, type);
  }
  const converted = isOpen ? withoutOptional(type) : filledIn(value.type, type);
  if (value.isEmpty && isCollection(type)) return { value: emptyUnknown(converted) };
  // A tuple's or an object's type gives away its length, which can make the collection known.
  const showsLength = isCollection(type) && (value.type.kind === "tuple" || value.type.kind === "object");
  return { value: refinedUnknown(converted, showsLength ? weakened(value.reason) : value.reason, value.refined) };
}

/** The constraint, with each `any` replaced by what the given type has in its place. */
function filledIn(given: Type | undefined, wanted: Type): Type {
  if (!given || given.kind === "dynamic" || !wanted.holdsDynamic) return withoutOptional(wanted);
  if (isCollection(wanted)) return collectionOf(wanted.kind, filledIn(unify(partsOf(given)), wanted.element));
  if (wanted.kind === "tuple") return tupleOf(wanted.elements.map((part, at) => filledIn(partAt(given, at), part)));
  if (wanted.kind !== "object") return given;
  return objectOf(new Map([...wanted.attributes].map(([name, part]) => [name, filledIn(partAt(given, name), part)])));
}

function convertMembers(value: Sequence | Mapping, type: Type): Conversion {
  if (isCollection(type) && mayBecome(value.type, type.kind)) return toCollection(value, type);
  if (type.kind === "object" && value.kind === "mapping") return toObject(value, type);
  if (type.kind === "tuple" && value.kind === "sequence") return toTuple(value, type);
  return mismatch(value, type);
}

type Members = { members: Value[] } | { mismatch: Mismatch };

function convertEach(
  members: readonly Value[],
  keys: readonly string[] | undefined,
  typeAt: (index: number) => Type,
): Members {
  const converted: Value[] = [];
  for (const [index, member] of members.entries()) {
    const result = convert(member, typeAt(index));
    if ("value" in result) converted.push(result.value);
    else return { mismatch: { ...result.mismatch, path: [keys?.[index] ?? index, ...result.mismatch.path] } };
  }
  return { members: converted };
}

function toTuple(value: Sequence, type: TupleType): Conversion {
  if (value.type.kind !== "tuple" || value.items.length !== type.elements.length) return mismatch(value, type);
  const result = convertEach(value.items, undefined, (index) => type.elements[index] ?? DYNAMIC);
  return "members" in result ? { value: tupleValue(result.members) } : result;
}

function toObject(value: Mapping, type: ObjectType): Conversion {
  const names = [...type.attributes.keys()];
  const missing = names.filter((name) => !value.entries.has(name) && !type.optional?.has(name));
  if (missing.length > 0) return mismatch(value, type, { missing });
  const types = [...type.attributes.values()];
  const given = [...type.attributes].map(([name, part]) => value.entries.get(name) ?? nullValue(withoutOptional(part)));
  const result = convertEach(given, names, (index) => types[index] ?? DYNAMIC);
  return "members" in result ? { value: objectValue(zip(names, result.members)) } : result;
}

function zip(keys: readonly string[], members: readonly Value[]): Map<string, Value> {
  return new Map(members.map((member, index) => [keys[index] ?? "", member]));
}

function toCollection(value: Sequence | Mapping, type: CollectionType): Conversion {
  const given = [...membersOf(value)];
  const keys = value.kind === "mapping" ? [...value.entries.keys()] : undefined;
  if (given.length === 0) {
    if (!isConvertible(value.type, type)) return mismatch(value, type);
    return { value: collect(type, withoutOptional(elementFor(value.type, type.element) ?? DYNAMIC), keys, []) };
  }

  const isOpen = type.element.holdsDynamic;
  const wanted = isOpen && hasVagueType(value) ? type.element : elementFor(value.type, type.element);
  if (!wanted) return mismatch(value, type, { unlikeMembers: true });
  const result = convertEach(given, keys, () => wanted);
  if ("mismatch" in result) return result;
  const settled = isOpen
    ? settleElement(result.members, type, value.type)
    : { element: withoutOptional(wanted), members: result.members };
  if (!settled) return mismatch(value, type, { unlikeMembers: true });

  if (value.type.kind === "set" && type.kind === "list" && given.length > 1 && !isWhollyKnown(value)) {
    const { reason } = unknownFrom(type, [value]);
    // Terraform leaves the set's own element type on the unknown list.
    const element = sameType(settled.element, given[0]?.type ?? DYNAMIC) ? settled.element : DYNAMIC;
    return { value: unknown(listOf(element), reason) };
  }
  return { value: collect(type, settled.element, keys, settled.members) };
}

function collect(type: CollectionType, element: Type, keys: string[] | undefined, members: Value[]): Value {
  if (keys) return mapValue(element, zip(keys, members));
  return type.kind === "set" ? setValue(element, members) : listValue(element, members);
}

interface Settled {
  element: Type;
  members: Value[];
}

/** Gives one type to members that have each met a constraint with `any` in it. */
function settleElement(members: Value[], type: CollectionType, from: Type): Settled | undefined {
  if (members.length > 1 && members.some(hasVagueType)) {
    const aligned = align(members, convert);
    return aligned && { element: sharedType(aligned), members: [...aligned] };
  }
  const types = members.map((member) => member.type);
  const [first = DYNAMIC] = types;
  if (types.every((other) => sameType(other, first))) return { element: first, members };

  const unifiesAgain =
    type.kind === "map" ? type.element.kind !== "tuple" : type.kind === "list" && from.kind === "tuple";
  const unified = unifiesAgain ? unify(types) : DYNAMIC;
  const result = unified && convertEach(members, undefined, () => unified);
  if (!result || "mismatch" in result) return undefined;
  const element = result.members.find((member) => member.type.kind !== "dynamic")?.type ?? DYNAMIC;
  const areAlike = result.members.every((member) => member.type.kind === "dynamic" || sameType(member.type, element));
  const retyped = result.members.map((member) =>
    member.kind === "null" ? withMarks(nullValue(element), member.marks) : member,
  );
  return areAlike ? { element, members: retyped } : undefined;
}

/**
 * The values, converted to the one type that suits them all, or undefined if there surely is none. Where a type is
 * vague, the parts that its real type could change come back unknown.
 */
export function convertAlike(values: readonly Value[]): readonly Value[] | undefined {
  return align(values, convert);
}
