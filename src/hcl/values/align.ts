import { contentsOf, membersOf } from "./contents.ts";
import { hasVagueType, isAfterApply, isSurelyEmpty, weakened } from "./known.ts";
import { LastResults } from "./last-results.ts";
import { withMarks } from "./marks.ts";
import { DYNAMIC, isMapping, isPrimitive, isSequence, listOf, mapOf, type Type } from "./type.ts";
import { sameType } from "./type-structure.ts";
import { unify } from "./unify.ts";
import {
  emptyUnknown,
  listValue,
  mapValue,
  objectValue,
  refinedUnknown,
  tupleValue,
  unknown,
  type Value,
} from "./value.ts";

/** Conversion and alignment call each other, so the one is handed to the other. */
type Convert = (value: Value, type: Type) => { value: Value } | { mismatch: unknown };

const alignments = new LastResults<Value, readonly Value[] | undefined>();

/**
 * Brings values to one type, or gives undefined if they surely have none. One value's real type can change all the
 * others, so where a type is vague we keep only what would hold for every real type.
 */
export function align(values: readonly Value[], convert: Convert): readonly Value[] | undefined {
  // Values of one type stay as they are, except that a bare `dynamic` takes on the real type of an unknown beside it.
  if (haveOneType(values) && !values.some((value) => contentsOf(value).bareDynamic)) return values;
  if (values.length === 1) return values;
  const size = values.reduce((sum, value) => sum + contentsOf(value).size, 0);
  return alignments.of(values, size, () => alignUnlike(values, convert));
}

function alignUnlike(values: readonly Value[], convert: Convert): readonly Value[] | undefined {
  if (!values.some(hasVagueType)) {
    const converted = convertAll(values, unify(values.map((value) => value.type)), convert);
    // A `dynamic` in the shared type leaves them unlike, and what Terraform does next differs from place to place.
    return converted && !haveOneType(converted) ? values.map(blurred) : converted;
  }

  const absorbing = values.find((value) => absorbsOthers(value.type));
  const absorbed = absorbing && convertAll(values, absorbing.type, convert);
  if (absorbed) return absorbed;

  const types = values.map((value) => value.type);
  if (types.some((type) => type.kind === "dynamic")) return values.map(blurred);
  if (![isPrimitive, isSequence, isMapping].some((isOfFamily) => types.every(isOfFamily))) return undefined;
  const areOpen = values.every((value) => value.kind === "sequence" || value.kind === "mapping");
  if (!areOpen || types.some((type) => type.kind === "set")) return values.map(blurred);
  return haveOneShape(values) ? alignByPlace(values, convert) : alignAllMembers(values, convert);
}

/** The type of all the values if they have the same, and otherwise `dynamic`. */
export function sharedType(values: readonly Value[]): Type {
  return values[0] && haveOneType(values) ? values[0].type : DYNAMIC;
}

function haveOneType(values: readonly Value[]): boolean {
  return values.every((value) => sameType(value.type, (values[0] ?? value).type));
}

/** Whatever unifies with one of these takes its type. */
function absorbsOthers(type: Type): boolean {
  return type.kind === "string" || ((type.kind === "list" || type.kind === "map") && type.element.kind === "string");
}

function convertAll(values: readonly Value[], type: Type | undefined, convert: Convert): Value[] | undefined {
  if (!type) return undefined;
  const converted: Value[] = [];
  for (const value of values) {
    const result = convert(value, type);
    if (!("value" in result)) return undefined;
    converted.push(result.value);
  }
  return converted;
}

/** All that is sure of a value that is converted to a type that we do not know. */
export function blurred(value: Value): Value {
  if (value.kind === "poisoned") return value;
  if (isSurelyEmpty(value)) return withMarks(emptyUnknown(DYNAMIC), value.marks);
  if (value.kind !== "unknown") return withMarks(unknown(), value.marks);
  // An unknown tuple that becomes a list is known to have that many elements.
  const showsLength = isAfterApply(value) && (value.type.kind === "tuple" || value.type.kind === "object");
  return withMarks(
    refinedUnknown(DYNAMIC, showsLength ? weakened(value.reason) : value.reason, "closely"),
    value.marks,
  );
}

function placesOf(value: Value | undefined): (string | number)[] {
  if (value?.kind === "sequence") return [...value.items.keys()];
  return value?.kind === "mapping" ? [...value.entries.keys()] : [];
}

function memberAt(value: Value, place: string | number): Value | undefined {
  if (value.kind === "sequence") return value.items[Number(place)];
  return value.kind === "mapping" ? value.entries.get(String(place)) : undefined;
}

function haveOneShape(values: readonly Value[]): boolean {
  const places = placesOf(values[0]);
  return values.every(
    (value) =>
      (value.type.kind === "tuple" || value.type.kind === "object") &&
      placesOf(value).length === places.length &&
      places.every((place) => memberAt(value, place)),
  );
}

/** Objects with the same attributes stay objects, and tuples of one length stay tuples. */
function alignByPlace(values: readonly Value[], convert: Convert): Value[] | undefined {
  const columns = new Map<string, readonly Value[]>();
  for (const place of placesOf(values[0])) {
    const column = align(
      values.map((value) => memberAt(value, place) ?? unknown()),
      convert,
    );
    if (!column) return undefined;
    columns.set(String(place), column);
  }
  return values.map((value, row) => {
    const entries = new Map([...columns].map(([place, column]) => [place, column[row] ?? unknown()]));
    return withMarks(value.kind === "sequence" ? tupleValue([...entries.values()]) : objectValue(entries), value.marks);
  });
}

/** Any other sequences become lists, and mappings become maps. */
function alignAllMembers(values: readonly Value[], convert: Convert): Value[] | undefined {
  // An empty list or map has no member to speak for its element type, so an unknown one stands in.
  const standIns = values.flatMap(({ type }) =>
    type.kind === "list" || type.kind === "map" ? unknown(type.element) : [],
  );
  const members = align([...values.flatMap((value) => [...membersOf(value)]), ...standIns], convert);
  if (!members) return values.map(blurred);
  const element = sharedType(members);
  let taken = 0;
  return values.map((value) => {
    const places = placesOf(value);
    const own = members.slice(taken, taken + places.length);
    taken += places.length;
    return withMarks(rebuilt(value, element, places, own), value.marks);
  });
}

function rebuilt(value: Value, element: Type, places: (string | number)[], members: Value[]): Value {
  const isList = value.kind === "sequence";
  // With no vague member left in it, the collection would pass for one whose element type is really `dynamic`.
  if (element.holdsDynamic && !members.some(hasVagueType)) {
    const type = isList ? listOf(element) : mapOf(element);
    return members.length === 0 ? emptyUnknown(type) : unknown(type);
  }
  if (isList) return listValue(element, members);
  return mapValue(element, new Map(members.map((member, index) => [String(places[index]), member])));
}
