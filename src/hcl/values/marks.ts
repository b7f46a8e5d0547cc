import { contentsOf, mergeMarks } from "./contents.ts";
import { type Marks, mappingValue, remarked, sequenceValue, type Value } from "./value.ts";

export { mergeMarks };

/** Adds to the marks that the value has. */
export function withMarks<V extends Value>(value: V, marks: Marks | undefined): V {
  if (!marks?.sensitive && !marks?.ephemeral) return value;
  const merged = mergeMarks(value.marks, marks);
  return merged === value.marks ? value : (remarked(value, merged) as V);
}

export function deepMarks(value: Value): Marks | undefined {
  return value.kind === "sequence" || value.kind === "mapping" ? contentsOf(value).marks : value.marks;
}

export function withoutMarks<V extends Value>(value: V): V {
  return value.marks ? (remarked(value, undefined) as V) : value;
}

const bareByValue = new WeakMap<Value, Value>();

export function withoutDeepMarks(value: Value): Value {
  if (value.kind !== "sequence" && value.kind !== "mapping") return withoutMarks(value);
  if (!deepMarks(value)) return value;
  let bare = bareByValue.get(value);
  if (bare) return bare;
  if (value.kind === "sequence") {
    bare = sequenceValue(value.type, value.items.map(withoutDeepMarks));
  } else {
    const entries = new Map([...value.entries].map(([key, member]) => [key, withoutDeepMarks(member)]));
    bare = mappingValue(value.type, entries);
  }
  bareByValue.set(value, bare);
  return bare;
}
