import { blurred } from "../values/align.ts";
import { convert } from "../values/convert.ts";
import { isAfterApply, isHidden } from "../values/known.ts";
import { withMarks } from "../values/marks.ts";
import { collectionOf, DYNAMIC, isCollection, type Type } from "../values/type.ts";
import { partsOf, sameType } from "../values/type-structure.ts";
import { partAt } from "../values/unify.ts";
import { type Mapping, objectValue, refinedUnknown, tupleValue, type Value } from "../values/value.ts";

/** The defaults of a constraint's optional attributes. */
export interface TypeDefaults {
  type: Type;
  /** An object's own, by attribute. */
  values: ReadonlyMap<string, Value>;
  /** Those further in, by attribute or tuple position. A collection's are under `EVERY_ELEMENT`. */
  inner: ReadonlyMap<string, TypeDefaults>;
}

export const EVERY_ELEMENT = "*";

/** Fills in the attributes that are absent or null. It converts nothing to the constraint. */
export function applyDefaults(value: Value, defaults: TypeDefaults | undefined): Value {
  if (!defaults || (value.kind !== "mapping" && value.kind !== "sequence")) return value;
  const filled =
    value.kind === "mapping"
      ? applyToMapping(value, defaults)
      : tupleValue(value.items.map((item, index) => applyDefaults(item, innerAt(defaults, String(index)))));
  if (!isCollection(value.type)) return withMarks(filled, value.marks);
  if (partsOf(filled.type).length === 0) return value;

  // A collection stays one if its members still have a type in common.
  const conversion = convert(filled, collectionOf(value.type.kind, DYNAMIC));
  return withMarks("value" in conversion ? conversion.value : filled, value.marks);
}

function innerAt({ inner }: TypeDefaults, place: string): TypeDefaults | undefined {
  return inner.get(place) ?? inner.get(EVERY_ELEMENT);
}

function applyToMapping(value: Mapping, defaults: TypeDefaults): Value {
  const entries = new Map(value.entries);
  for (const [name, fallback] of defaults.values) {
    const given = entries.get(name);
    entries.set(name, given ? orDefault(given, fallback, partAt(defaults.type, name) ?? fallback.type) : fallback);
  }
  for (const [name, member] of entries) entries.set(name, applyDefaults(member, innerAt(defaults, name)));
  return objectValue(entries);
}

function orDefault(given: Value, fallback: Value, wanted: Type): Value {
  if (given.kind === "null") return fallback;
  // Terraform knows that the attribute will not be null.
  if (isAfterApply(given))
    return withMarks(refinedUnknown(given.type, given.reason, given.refined ?? "slightly"), given.marks);
  const mayChangeType = isHidden(given) && wanted.holdsDynamic && !sameType(given.type, fallback.type);
  return mayChangeType ? blurred(given) : given;
}
