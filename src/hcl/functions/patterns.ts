import type { RE2JS } from "re2js";
import { remembered } from "../../findings/remembered.ts";
import { type CallContext, CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { DYNAMIC, listOf, objectOf, STRING, type Type, tupleOf } from "../values/type.ts";
import { listValue, nullValue, objectValue, textValue, tupleValue, type Value } from "../values/value.ts";
import { define, limitItems, limitLength, NotModelled, text } from "./define.ts";
import type { Libraries } from "./environment.ts";
import { joinWith, splitAt } from "./strings.ts";

/** The text of the whole match and then of each group. A group that took no part has none. */
type Match = (string | undefined)[];

const MOST_KEPT_PATTERNS = 2000;
const compiled = new Map<string, RE2JS>();

/** Undefined for a pattern that Go accepts and the library does not. */
export function compilePattern(libraries: Libraries, source: string, index: number): RE2JS | undefined {
  const { RE2JS, RE2JSSyntaxException } = libraries.re2js();
  try {
    if (compiled.size >= MOST_KEPT_PATTERNS && !compiled.has(source)) compiled.clear();
    return remembered(compiled, source, () => RE2JS.compile(source));
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    const fault = error.getDescription();
    if (fault.includes("duplicate") || /\\p/i.test(source)) return undefined;
    const hint = /\(\?<?[=!]/.test(source) ? "its dialect, RE2, has no lookahead or lookbehind" : fault;
    throw new CallFailure(`the regular expression is not valid: ${hint}`, index);
  }
}

/** How many of a pattern's instructions can be tried on one character in the time of one step. */
const INSTRUCTIONS_PER_STEP = 64;
/** A name checked against `[a-z]{1,255}` uses few of its many instructions, and may be checked for every instance. */
const SHORT_SEARCH = { characters: 2000, stepsForEach: 1 / 16 };
const STEPS_TO_COMPILE = 100;
const paidFor = new WeakSet<RE2JS>();

/**
 * RE2 never backtracks, but the search for each match may read all the rest of the text, with every instruction.
 * The library has no bound on that, so each character that it reads is counted here.
 */
function findBounds(pattern: RE2JS, subject: string, most: number, { spend }: CallContext): number[][] {
  const engine = pattern.re2();
  const cost = pattern.programSize() / INSTRUCTIONS_PER_STEP;
  if (!paidFor.has(pattern)) spend(STEPS_TO_COMPILE + pattern.programSize());
  paidFor.add(pattern);
  let reads = 0;
  function allMatches(input: { step(position: number): number }, count: number): number[][] {
    const read = input.step.bind(input);
    input.step = (position) => {
      spend(++reads > SHORT_SEARCH.characters ? cost : SHORT_SEARCH.stepsForEach);
      return read(position);
    };
    return engine.allMatches(input, count);
  }
  const found = engine.findAllSubmatchIndex.call({ allMatches }, subject, most) ?? [];
  spend(found.length);
  return found;
}

function findMatches(pattern: RE2JS, subject: string, context: CallContext, most = -1): Match[] {
  const found = findBounds(pattern, subject, most, context);
  limitItems(found.length);
  return found.map((bounds) => groupsOf(bounds, subject));
}

function groupsOf(bounds: number[], subject: string): Match {
  const groups: Match = [];
  for (let index = 0; index < bounds.length; index += 2) {
    const [start = -1, end] = bounds.slice(index, index + 2);
    groups.push(start < 0 ? undefined : subject.slice(start, end));
  }
  return groups;
}

/** A match is its text, a tuple of its unnamed groups, or an object of its named ones. */
function matchType(pattern: RE2JS | undefined): Type {
  if (!pattern) return DYNAMIC;
  const names = Object.keys(pattern.namedGroups());
  if (pattern.groupCount() === 0) return STRING;
  if (names.length === 0) return tupleOf(Array(pattern.groupCount()).fill(STRING));
  if (names.length < pattern.groupCount()) throw new CallFailure("the pattern mixes named and unnamed groups", 0);
  return objectOf(new Map(names.map((name) => [name, STRING])));
}

function matchValue(pattern: RE2JS, match: Match): Value {
  const groupValue = (group: string | undefined): Value => (group === undefined ? nullValue(STRING) : textValue(group));
  const named = Object.entries(pattern.namedGroups());
  if (named.length > 0) return objectValue(new Map(named.map(([name, index]) => [name, groupValue(match[index])])));
  return match.length === 1 ? groupValue(match[0]) : tupleValue(match.slice(1).map(groupValue));
}

/** `$1`, `$name` and `${name}` stand for a group, or for nothing when there is no such group. */
const GROUP_REFERENCE = /\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu;

function replaceMatches(pattern: RE2JS, subject: string, replacement: string, context: CallContext): string {
  const named = new Map(Object.entries(pattern.namedGroups()));
  let result = "";
  let position = 0;
  for (const bounds of findBounds(pattern, subject, -1, context)) {
    const match = groupsOf(bounds, subject);
    let length = result.length;
    const expanded = replacement.replace(GROUP_REFERENCE, (_, bare?: string, braced?: string) => {
      const name = bare ?? braced;
      if (name === undefined) return "$";
      const group = match[/^(0|[1-9]\d*)$/.test(name) ? Number(name) : (named.get(name) ?? -1)] ?? "";
      length += group.length;
      limitLength(length);
      return group;
    });
    result += subject.slice(position, bounds[0]) + expanded;
    limitLength(result.length);
    position = bounds[1] ?? position;
  }
  return result + subject.slice(position);
}

export function patternFunctions(libraries: Libraries): Record<string, EagerFunction> {
  function typeFor([source]: readonly Value[]): Type {
    return source?.kind === "string" ? matchType(compilePattern(libraries, source.text, 0)) : DYNAMIC;
  }

  function compile(source: string, index: number): RE2JS {
    const pattern = compilePattern(libraries, source, index);
    if (!pattern) throw new NotModelled();
    return pattern;
  }

  const regex = define({
    parameters: [text("pattern"), text("string")],
    returns: typeFor,
    compute([source, subject], context) {
      const pattern = compile(source, 0);
      const [match] = findMatches(pattern, subject, context, 1);
      if (!match) throw new CallFailure("the pattern matches no part of the string");
      return matchValue(pattern, match);
    },
  });

  const regexall = define({
    parameters: [text("pattern"), text("string")],
    returns: (args) => listOf(typeFor(args)),
    compute([source, subject], context) {
      const pattern = compile(source, 0);
      const matches = findMatches(pattern, subject, context).map((match) => matchValue(pattern, match));
      return listValue(matchType(pattern), matches);
    },
  });

  const replace = define({
    parameters: [text("str"), text("substr"), text("replace")],
    returns: STRING,
    compute([str, search, replacement], context) {
      const isPattern = search.length > 1 && search.startsWith("/") && search.endsWith("/");
      if (isPattern) return textValue(replaceMatches(compile(search.slice(1, -1), 1), str, replacement, context));
      return textValue(joinWith(replacement, search === "" ? ["", ...str, ""] : splitAt(search, str)));
    },
  });

  return { regex, regexall, replace };
}
