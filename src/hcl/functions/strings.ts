import { joined } from "../../findings/grouping.ts";
import { CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { isWhollyKnown, unknownFrom } from "../values/known.ts";
import { BOOL, listOf, STRING } from "../values/type.ts";
import { boolValue, listValue, TRUE, textValue, type Value } from "../values/value.ts";
import { define, integer, itemsIn, limitItems, limitLength, text, textFunction, textIn, value } from "./define.ts";
import { waitingWithin } from "./partial.ts";
import { charactersOf, toLower, toTitle, toUpper } from "./unicode.ts";

function predicate(name: string, holds: (str: string, part: string) => boolean): EagerFunction {
  return define({
    parameters: [text("str"), text(name)],
    returns: BOOL,
    compute: ([str, part]) => boolValue(holds(str, part)),
  });
}

function trimmed(str: string, isUnwanted: (character: string) => boolean): string {
  const characters = [...str];
  const isKept = (character: string): boolean => !isUnwanted(character);
  return characters.slice(Math.max(characters.findIndex(isKept), 0), characters.findLastIndex(isKept) + 1).join("");
}

function chomp(str: string): string {
  let end = str.length;
  while (str[end - 1] === "\n" || str[end - 1] === "\r") end--;
  return str.slice(0, end);
}

function trim(str: string, cutset: string): string {
  const unwanted = new Set(cutset);
  return trimmed(str, (character) => unwanted.has(character));
}

/** An empty separator stands between each two code points. */
export function splitAt(separator: string, str: string): string[] {
  return separator === "" ? [...str] : str.split(separator);
}

export function joinWith(separator: string, pieces: readonly string[]): string {
  limitLength(pieces.reduce((length, piece) => length + piece.length + separator.length, 0));
  return pieces.join(separator);
}

const indent = define({
  parameters: [integer("spaces"), text("str")],
  returns: STRING,
  compute([spaces, str]) {
    if (spaces < 0) throw new CallFailure(`the number of spaces cannot be negative, but is ${spaces}`, 0);
    limitLength(spaces);
    return textValue(joinWith(`\n${" ".repeat(spaces)}`, str.split("\n")));
  },
});

const join = define({
  parameters: [text("separator")],
  rest: value("lists", listOf(STRING)),
  returns: STRING,
  compute([separator, ...lists]) {
    if (lists.length === 0) throw new CallFailure("it needs a list after the separator");
    if (!lists.every(isWhollyKnown)) return waitingWithin(STRING, lists);
    const pieces = joined(lists.map((list, index) => textsIn(list, index + 1)));
    return textValue(joinWith(separator, pieces));
  },
});

/** The items of a wholly known list of strings, none of which may be null. */
export function textsIn(list: Value, index: number): string[] {
  return itemsIn(list).map((item, position) => {
    if (item.kind === "null") throw new CallFailure(`element ${position} of the list is null`, index);
    return textIn(item);
  });
}

const split = define({
  parameters: [text("separator"), text("str")],
  returns: listOf(STRING),
  compute([separator, str]) {
    const pieces = splitAt(separator, str);
    limitItems(pieces.length);
    return listValue(STRING, pieces.map(textValue));
  },
});

const startswith = define({
  // Terraform may know how an unknown string starts.
  parameters: [value("str", STRING, { allowsUnknown: true }), text("prefix")],
  returns: BOOL,
  compute([str, prefix]) {
    if (prefix === "") return TRUE;
    return str.kind === "string" ? boolValue(str.text.startsWith(prefix)) : unknownFrom(BOOL, [str]);
  },
});

const substr = define({
  parameters: [text("str"), integer("offset"), integer("length")],
  returns: STRING,
  compute([str, offset, length]) {
    const rest = charactersOf(str).slice(offset);
    // After a negative offset, Terraform takes a length of zero to mean "all" as well.
    const takesAll = length < 0 || (length === 0 && offset < 0);
    return textValue((takesAll ? rest : rest.slice(0, length)).join(""));
  },
});

export const STRING_FUNCTIONS = {
  chomp: textFunction(["str"], chomp),
  endswith: predicate("suffix", (str, suffix) => str.endsWith(suffix)),
  indent,
  join,
  lower: textFunction(["str"], toLower),
  split,
  startswith,
  strcontains: predicate("substr", (str, part) => str.includes(part)),
  strrev: textFunction(["str"], (str) => charactersOf(str).reverse().join("")),
  substr,
  title: textFunction(["str"], toTitle),
  trim: textFunction(["str", "cutset"], trim),
  trimprefix: textFunction(["str", "prefix"], (str, prefix) =>
    str.startsWith(prefix) ? str.slice(prefix.length) : str,
  ),
  trimspace: textFunction(["str"], (str) => trimmed(str, (character) => /\p{White_Space}/u.test(character))),
  trimsuffix: textFunction(["str", "suffix"], (str, suffix) =>
    str.endsWith(suffix) ? str.slice(0, str.length - suffix.length) : str,
  ),
  upper: textFunction(["str"], toUpper),
};
