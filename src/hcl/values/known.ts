import { contentsOf, isEmpty } from "./contents.ts";
import type { Type } from "./type.ts";
import { NOT_MODELLED, refinedUnknown, type Unknown, type UnknownReason, unknown, type Value } from "./value.ts";

/** No unknown and no poison, however deep. */
export function isWhollyKnown(value: Value): boolean {
  const { afterApply, hidden, poison } = contentsOf(value);
  return !afterApply && !hidden && !poison;
}

export function hasPoison(value: Value): boolean {
  return value.kind === "sequence" || value.kind === "mapping" ? contentsOf(value).poison : value.kind === "poisoned";
}

/** An unknown at any depth, and one that is known only after apply if there is one. */
export function findUnknown(value: Value): Unknown | undefined {
  const { afterApply, hidden } = contentsOf(value);
  return afterApply ?? hidden;
}

export function isAfterApply(value: Value): value is Unknown & { reason: { kind: "after-apply" } } {
  return value.kind === "unknown" && value.reason.kind === "after-apply";
}

/** Unknown to us, though Terraform may know it. It may be anything of its type, null included. */
export function isHidden(value: Value): boolean {
  return value.kind === "unknown" && value.reason.kind !== "after-apply";
}

/** A collection without members, whether or not we know its type. */
export function isSurelyEmpty(value: Value): boolean {
  return value.kind === "unknown" ? value.isEmpty === true : isEmpty(value);
}

/**
 * Whether a `dynamic` in the value's type stands for a type that we do not know, rather than for a bare `null`.
 * Nothing may then be concluded from unifying that type with another: `X` beside `1` need not be a number.
 */
export function hasVagueType(value: Value): boolean {
  return contentsOf(value).vagueType;
}

/**
 * The result of an operation that needs the unknowns in its inputs. It is known only after apply when all of them are,
 * and when no refinement could settle it, as a prefix settles `startswith`. It carries no marks.
 */
export function unknownFrom(type: Type, inputs: readonly Value[]): Unknown {
  const all = inputs.map(contentsOf);
  const hidden = all.find((contents) => contents.hidden)?.hidden;
  if (hidden) return unknown(type, hidden.reason);
  const afterApply = all.find((contents) => contents.afterApply)?.afterApply;
  if (!afterApply || all.some((contents) => contents.poison)) return unknown(type);

  const isRefined = all.some((contents) => contents.closelyRefined);
  if (isRefined && (type.kind === "bool" || type.kind === "number")) return unknown(type);
  // A count of members that are there, as in a set of two unknown strings, has bounds.
  const isBounded = type.kind === "number" && inputs.some((input) => input.kind !== "unknown" && findUnknown(input));
  return refinedUnknown(type, afterApply.reason, isRefined || isBounded ? "closely" : "slightly");
}

/** The reason for a result that Terraform leaves unknown as soon as any one of these values is itself unknown. */
export function strongestReason(values: readonly Value[]): UnknownReason {
  const deciding = values.find(isAfterApply) ?? values.find((value) => value.kind === "unknown");
  return deciding?.reason ?? NOT_MODELLED;
}

/** For a result that Terraform may know although an input is known only after apply. */
export function weakened(reason: UnknownReason): UnknownReason {
  return reason.kind === "after-apply" ? NOT_MODELLED : reason;
}
