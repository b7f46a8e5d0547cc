import { type Marks, TRUE, type Unknown, type Value } from "./value.ts";

/** What a value holds, however deep. Values share parts, so a large collection is walked only once. */
export interface Contents {
  marks: Marks | undefined;
  /** The first unknown that Terraform does not know either. */
  afterApply: Unknown | undefined;
  /** The first unknown that Terraform may know. */
  hidden: Unknown | undefined;
  poison: boolean;
  /** Some part's real type may be more exact than the one we have. */
  vagueType: boolean;
  /** A null or an empty collection with `dynamic` in its type, such as `null` or `tolist([])`. */
  bareDynamic: boolean;
  /** Terraform may know the prefix, bounds or length of some unknown part. */
  closelyRefined: boolean;
  /** In values, with a shared part counted at each use and a long string as several. */
  size: number;
  depth: number;
}

export const CHARACTERS_PER_VALUE = 8;

const PLAIN: Readonly<Contents> = leafContents(TRUE);
const NO_VALUES: readonly Value[] = [];

export function membersOf(value: Value): Iterable<Value> {
  if (value.kind === "sequence") return value.items;
  return value.kind === "mapping" ? value.entries.values() : NO_VALUES;
}

/** Its own members, and not theirs. A long string counts as several. */
export function memberCountOf(value: Value): number {
  if (value.kind === "sequence") return value.items.length;
  if (value.kind === "mapping") return value.entries.size;
  return value.kind === "string" ? value.text.length / CHARACTERS_PER_VALUE : 0;
}

export function contentsOf(value: Value): Readonly<Contents> {
  if (isPlain(value)) return PLAIN;
  if (value.kind !== "sequence" && value.kind !== "mapping") return leafContents(value);
  if (isEmpty(value)) return leafContents(value);
  value.memberContents ??= contentsOfMembers(value);
  const contents = value.memberContents;
  return value.marks ? { ...contents, marks: mergeMarks(value.marks, contents.marks) } : contents;
}

function contentsOfMembers(collection: Value): Contents {
  const contents = leafContents(TRUE);
  for (const member of membersOf(collection)) include(contents, contentsOf(member));
  return contents;
}

export function isEmpty(value: Value): boolean {
  return value.kind === "sequence" ? value.items.length === 0 : value.kind === "mapping" && value.entries.size === 0;
}

function isPlain(value: Value): boolean {
  if (value.marks) return false;
  return value.kind === "string"
    ? value.text.length < CHARACTERS_PER_VALUE
    : value.kind === "number" || value.kind === "bool";
}

function leafContents(value: Value): Contents {
  const open = value.kind === "unknown" ? value : undefined;
  const isAfterApply = open?.reason.kind === "after-apply";
  const openType = open?.type;
  return {
    marks: value.marks,
    afterApply: isAfterApply ? open : undefined,
    hidden: isAfterApply ? undefined : open,
    poison: value.kind === "poisoned",
    vagueType: openType?.holdsDynamic ?? value.kind === "poisoned",
    bareDynamic: (value.kind === "null" || isEmpty(value)) && value.type.holdsDynamic,
    closelyRefined: open?.refined === "closely" || open?.type.kind === "tuple" || open?.type.kind === "object",
    size: value.kind === "string" ? 1 + Math.floor(value.text.length / CHARACTERS_PER_VALUE) : (openType?.size ?? 1),
    depth: openType?.depth ?? 1,
  };
}

function include(whole: Contents, part: Contents): void {
  whole.marks = mergeMarks(whole.marks, part.marks);
  whole.afterApply ??= part.afterApply;
  whole.hidden ??= part.hidden;
  whole.poison ||= part.poison;
  whole.vagueType ||= part.vagueType;
  whole.bareDynamic ||= part.bareDynamic;
  whole.closelyRefined ||= part.closelyRefined;
  whole.size += part.size;
  whole.depth = Math.max(whole.depth, part.depth + 1);
}

export function mergeMarks(a: Marks | undefined, b: Marks | undefined): Marks | undefined {
  if (!a || !b) return a ?? b;
  if ((a.sensitive || !b.sensitive) && (a.ephemeral || !b.ephemeral)) return a;
  return { sensitive: a.sensitive ?? b.sensitive, ephemeral: a.ephemeral ?? b.ephemeral };
}
