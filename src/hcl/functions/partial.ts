// Results for arguments that are only partly known. Each is "after-apply" only where Terraform's own surely is unknown.
import {
  findUnknown,
  isAfterApply,
  isHidden,
  isWhollyKnown,
  strongestReason,
  unknownFrom,
  weakened,
} from "../values/known.ts";
import { mergeMarks, withMarks } from "../values/marks.ts";
import type { Type } from "../values/type.ts";
import { type Marks, type Refinement, refinedUnknown, type Unknown, unknown, type Value } from "../values/value.ts";

export function isUnknown(value: Value): value is Unknown {
  return value.kind === "unknown";
}

/** For a function that gives up as soon as one of these values is itself unknown. */
export function waitingFor(type: Type, values: readonly Value[]): Unknown {
  const isTypeLost = type.kind === "dynamic" && values.some((value) => isHidden(value) || hasLostType(value));
  return refinedUnknown(type, strongestReason(values), isTypeLost ? "closely" : "slightly");
}

/** Terraform does not know the value, but may know a type for it where we have none. */
export function hasLostType(value: Value): boolean {
  return isUnknown(value) && value.type.kind === "dynamic" && value.refined === "closely";
}

/** For a function that gives up on an unknown at any depth. */
export function waitingWithin(type: Type, values: readonly Value[], refined: Refinement = "slightly"): Unknown {
  const unknowns = values.flatMap((value) => findUnknown(value) ?? []);
  return refinedUnknown(type, strongestReason(unknowns), refined);
}

/** For a result that Terraform may know, even though a part of the input is known only after apply. */
export function inDoubt(type: Type, values: readonly Value[]): Unknown {
  return unknown(type, weakened(unknownFrom(type, values).reason));
}

/**
 * For a function that joins collections. Terraform knows the size of an unknown tuple or object, and so the size of
 * the result when the other arguments are hidden from us alone.
 */
export function waitingToJoin(type: Type, values: readonly Value[]): Unknown {
  const isShapeless = values.some((value) => isAfterApply(value) && !hasShape(value.type) && !hasLostType(value));
  const isExact = type.kind !== "dynamic" && !values.some(isHidden);
  return isShapeless || isExact ? waitingFor(type, values) : inDoubt(type, values);
}

export function hasShape(type: Type): boolean {
  return type.kind === "tuple" || type.kind === "object";
}

/** The unknown items of a set may turn out to be equal to the others. */
export function hasUnknownLength(value: Value): boolean {
  if (value.kind !== "sequence") return isUnknown(value);
  return value.type.kind === "set" && value.items.length > 1 && !isWhollyKnown(value);
}

/** Adds the marks that sit on the sources themselves, leaving those of their members where they are. */
export function markedLike(sources: readonly Value[], result: Value): Value {
  const marks = sources.reduce<Marks | undefined>((all, source) => mergeMarks(all, source.marks), undefined);
  return withMarks(result, marks);
}

/** For the functions that Terraform does not call at all while an argument is unknown, so that no mark passes yet. */
export function markedOnceKnown(sources: readonly Value[], result: Value): Value {
  return sources.some(isAfterApply) ? result : markedLike(sources, result);
}
