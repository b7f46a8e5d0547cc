import { contentsOf, membersOf } from "./contents.ts";
import { compareDecimals, formatDecimal, sameNumber, toFloat } from "./decimal.ts";
import { countWrittenOut } from "./effort.ts";
import { hasVagueType, isHidden, isWhollyKnown } from "./known.ts";
import { deepMarks, mergeMarks, withMarks, withoutDeepMarks } from "./marks.ts";
import { setOf, type Type } from "./type.ts";
import { sameType } from "./type-structure.ts";
import { type Mapping, type Marks, POISONED, type Sequence, sequenceValue, unknown, type Value } from "./value.ts";

export { sameType };

/** Terraform's `==`, which converts nothing and ignores marks. Undefined when we cannot tell. */
export function equals(a: Value, b: Value): boolean | undefined {
  if (a.kind === "poisoned" || b.kind === "poisoned") return undefined;
  if (a.kind === "unknown" || b.kind === "unknown") return couldEqual(a, b) ? undefined : false;
  if (a.kind === "null" || b.kind === "null") return a.kind === b.kind;
  if (a.kind === "string") return b.kind === "string" && a.text === b.text;
  if (a.kind === "number") return b.kind === "number" && sameNumber(a.number, b.number);
  if (a.kind === "bool") return b.kind === "bool" && a.truth === b.truth;
  return equalCollections(a, b);
}

function equalCollections(a: Sequence | Mapping, b: Value): boolean | undefined {
  if (a.type.kind !== b.type.kind) return false;
  if (hasVagueType(a) || hasVagueType(b)) return undefined;
  if (!sameType(a.type, b.type)) return contentsOf(a).hidden || contentsOf(b).hidden ? undefined : false;
  if (a === b && isWhollyKnown(a)) return true;
  if (a.kind === "sequence") return b.kind === "sequence" && equalItems(a, b);
  return b.kind === "mapping" && equalEntries(a, b);
}

/** A hidden value's type is no evidence: a conditional whose other branch fails leaves its result unconverted. */
function couldEqual(a: Value, b: Value): boolean {
  if (a.kind === b.kind || a.kind === "null" || b.kind === "null" || isHidden(a) || isHidden(b)) return true;
  return hasVagueType(a) || hasVagueType(b) || sameType(a.type, b.type);
}

function equalItems(a: Sequence, b: Sequence): boolean | undefined {
  if (a.type.kind === "set" && !(isWhollyKnown(a) && isWhollyKnown(b))) return undefined;
  return (
    a.items.length === b.items.length && allTrue(a.items.map((item, index) => equalsIfThere(item, b.items[index])))
  );
}

function equalEntries(a: Mapping, b: Mapping): boolean | undefined {
  if (a.entries.size !== b.entries.size) return false;
  return allTrue(Array.from(a.entries, ([key, member]) => equalsIfThere(member, b.entries.get(key))));
}

function equalsIfThere(a: Value, b: Value | undefined): boolean | undefined {
  return b !== undefined && equals(a, b);
}

function allTrue(verdicts: (boolean | undefined)[]): boolean | undefined {
  return verdicts.includes(undefined) ? undefined : !verdicts.includes(false);
}

/** The order of UTF-8 bytes. It differs from JavaScript's only in that surrogate pairs come last. */
export function compareStrings(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    const difference = unitRank(a.charCodeAt(index)) - unitRank(b.charCodeAt(index));
    if (difference !== 0) return Math.sign(difference);
  }
  return Math.sign(a.length - b.length);
}

function unitRank(unit: number): number {
  return unit >= 0xd800 && unit <= 0xdfff ? unit + 0x10000 : unit;
}

export function sortedEntries(mapping: Mapping): [string, Value][] {
  return [...mapping.entries].sort(([a], [b]) => compareStrings(a, b));
}

/** Ordering collections means writing each one out in full. A larger set of them is left unknown. */
const LARGEST_SET_OF_COLLECTIONS = 250_000;

/**
 * A set of items that already have the element type. Their marks move to the set.
 *
 * Items known only after apply stay, as in Terraform, so a set of several items has a known length only when it is
 * wholly known. Where Terraform knows an item and we do not, we know neither length nor order, and the set is unknown.
 */
export function setValue(element: Type, items: readonly Value[]): Value {
  const type = setOf(element);
  const marks = items.reduce<Marks | undefined>((all, item) => mergeMarks(all, deepMarks(item)), undefined);
  const { hidden, poison, size, depth } = contentsOf(sequenceValue(type, items));
  if (poison) return POISONED;
  if (items.length <= 1) return withMarks(sequenceValue(type, items.map(withoutDeepMarks)), marks);
  if (hidden || (depth > 2 && size > LARGEST_SET_OF_COLLECTIONS))
    return withMarks(unknown(type, hidden?.reason), marks);

  if (depth > 2) countWrittenOut(size);
  const seen = new Set<string>();
  const members: { item: Value; key: string }[] = [];
  for (const item of items.map(withoutDeepMarks)) {
    const identity = item.kind === "string" ? `"${item.text}` : outline(item, formatNumberExactly);
    if (seen.has(identity) && isWhollyKnown(item)) continue;
    seen.add(identity);
    members.push({
      item,
      key: item.kind === "sequence" || item.kind === "mapping" ? outline(item, formatRoughly) : "",
    });
  }
  members.sort((a, b) => compareMembers(a.item, b.item) || compareStrings(a.key, b.key));
  const ordered = members.map(({ item }) => item);
  return withMarks(sequenceValue(type, ordered), marks);
}

function compareMembers(a: Value, b: Value): number {
  if (a.kind === "string" && b.kind === "string") return compareStrings(a.text, b.text);
  if (a.kind === "number" && b.kind === "number") return compareDecimals(a.number, b.number);
  if (a.kind === "bool" && b.kind === "bool") return Number(a.truth) - Number(b.truth);
  return memberRank(a) - memberRank(b);
}

function memberRank(value: Value): number {
  if (value.kind === "null") return 2;
  return value.kind === "unknown" ? 1 : 0;
}

type NumberFormat = (value: Value & { kind: "number" }) => string;

const formatNumberExactly: NumberFormat = ({ number }) => formatDecimal(number);

/** Go's `%.10g`. */
const formatRoughly: NumberFormat = ({ number }) => {
  const [digits, power] = Math.abs(toFloat(number)).toExponential(9).split("e");
  const exponent = Number(power);
  const sign = number.negative ? "-" : "";
  if (exponent >= -4 && exponent < 10) return sign + Number(`${digits}e${power}`);
  return `${sign}${Number(digits)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
};

/** Terraform orders the collections in a set by this text. */
function outline(value: Value, formatNumber: NumberFormat): string {
  const inner = (member: Value): string => `${outline(member, formatNumber)};`;
  switch (value.kind) {
    case "string":
      return quoteAsGo(value.text);
    case "number":
      return formatNumber(value);
    case "bool":
      return value.truth ? "T" : "F";
    case "null":
      return "~";
    case "sequence": {
      const members = [...membersOf(value)].map(inner).join("");
      return value.type.kind === "tuple" ? `<${members}>` : `[${members}]`;
    }
    case "mapping": {
      const entries = sortedEntries(value);
      if (value.type.kind === "object") return `<${entries.map(([, member]) => inner(member)).join("")}>`;
      return `{${entries.map(([key, member]) => `${quoteAsGo(key)}:${inner(member)}`).join("")}}`;
    }
    default:
      return "?";
  }
}

const ESCAPED = '\x07\b\f\n\r\t\v"\\';
const ESCAPE_LETTERS = 'abfnrtv"\\';

function quoteAsGo(text: string): string {
  const escaped = text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    if (ESCAPED.includes(character)) return `\\${ESCAPE_LETTERS[ESCAPED.indexOf(character)]}`;
    const code = character.codePointAt(0) ?? 0;
    if (code < 0x80) return `\\x${code.toString(16).padStart(2, "0")}`;
    return code > 0xffff ? `\\U${code.toString(16).padStart(8, "0")}` : `\\u${code.toString(16).padStart(4, "0")}`;
  });
  return `"${escaped}"`;
}
