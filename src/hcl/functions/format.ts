import { CallFailure } from "../evaluation/scope.ts";
import { convert } from "../values/convert.ts";
import { toBigInt } from "../values/decimal.ts";
import { describeType } from "../values/describe.ts";
import { isWhollyKnown } from "../values/known.ts";
import { BOOL, isSequence, listOf, NUMBER, STRING, type Type } from "../values/type.ts";
import { listValue, textValue, type Value } from "../values/value.ts";
import { define, limitLength, NotModelled, numberIn, text, textIn, value } from "./define.ts";
import { formatCompactly, formatFloat, formatInteger, type Verb } from "./format-number.ts";
import { encodeJson } from "./json.ts";
import { hasLostType, hasUnknownLength, inDoubt, isUnknown, waitingWithin } from "./partial.ts";
import { charactersOf } from "./unicode.ts";

type Piece = string | Verb;

const PIECE = /[^%]+|%%|%([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([vtbdoxXeEfgGsq])/y;
const WIDEST_FIELD = 1_000_000;

function parseFormat(format: string, given: number): Piece[] {
  const pieces: Piece[] = [];
  let position = 0;
  let needed = 0;
  for (let offset = 0; offset < format.length; offset = PIECE.lastIndex) {
    PIECE.lastIndex = offset;
    const match = PIECE.exec(format);
    if (!match)
      throw new CallFailure(`the % at character ${offset + 1} starts no known verb; write %% for a % itself`, 0);
    const [whole, flags = "", width = "0", precision, chosen, letter] = match;
    if (letter === undefined) {
      pieces.push(whole === "%%" ? "%" : whole);
      continue;
    }
    position = chosen ? Number(chosen) : position + 1;
    needed = Math.max(needed, position);
    const places = precision === undefined ? undefined : Number(precision);
    pieces.push({ letter, flags, width: Number(width), precision: places, position });
  }
  if (needed !== given) {
    const message = `the format string uses ${needed} ${needed === 1 ? "value" : "values"}, but is followed by ${given}`;
    throw new CallFailure(message, needed < given ? needed + 1 : undefined);
  }
  return pieces;
}

function render(pieces: Piece[], args: readonly Value[]): Value {
  if (!args.every(isWhollyKnown)) return waitingWithin(STRING, args, "closely");
  let result = "";
  for (const piece of pieces) {
    result += typeof piece === "string" ? piece : renderVerb(piece, args[piece.position - 1] as Value);
    limitLength(result.length);
  }
  return textValue(result);
}

function renderVerb(verb: Verb, argument: Value): string {
  const size = Math.max(verb.width, verb.precision ?? 0);
  limitLength(size);
  if (size >= WIDEST_FIELD) throw new NotModelled();
  if (verb.letter === "v") return padText(verb, renderAnything(verb, argument));
  if (verb.letter === "t") return encodeJson(convertFor(verb, argument, BOOL));
  if (verb.letter === "s" || verb.letter === "q") return renderText(verb, textIn(convertFor(verb, argument, STRING)));

  const number = numberIn(convertFor(verb, argument, NUMBER));
  if ("eEfgG".includes(verb.letter)) return formatFloat(verb, number);
  const whole = toBigInt(number);
  if (whole === undefined) throw new CallFailure(`%${verb.letter} needs a whole number`, verb.position);
  return formatInteger(verb, whole);
}

function convertFor({ letter, position }: Verb, argument: Value, type: Type): Value {
  if (argument.kind === "null") throw new CallFailure(`%${letter} cannot print null`, position);
  const conversion = convert(argument, type);
  if ("mismatch" in conversion) {
    const found = argument.kind === "string" ? "text that is not one" : describeType(argument.type);
    throw new CallFailure(`%${letter} needs ${describeType(type)}, but was given ${found}`, position);
  }
  if (isUnknown(conversion.value)) throw new NotModelled();
  return conversion.value;
}

function renderAnything({ flags }: Verb, argument: Value): string {
  if (flags.includes("#")) return encodeJson(argument);
  if (argument.kind === "string") return argument.text;
  return argument.kind === "number" ? formatCompactly(argument.number) : encodeJson(argument);
}

function renderText(verb: Verb, whole: string): string {
  const shown = verb.precision ? charactersOf(whole).slice(0, verb.precision).join("") : whole;
  return padText(verb, verb.letter === "q" ? encodeJson(textValue(shown)) : shown);
}

function padText({ flags, width }: Verb, content: string): string {
  if (width === 0) return content;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(width - charactersOf(content).length, 0));
  return flags.includes("-") ? content + padding : padding + content;
}

const ARGUMENTS = value("args", undefined, { allowsNull: true, allowsUnknown: true });

const format = define({
  parameters: [text("format")],
  rest: ARGUMENTS,
  returns: STRING,
  compute: ([specification, ...args]) => render(parseFormat(specification, args.length), args),
});

const formatlist = define({
  parameters: [text("format")],
  rest: ARGUMENTS,
  returns: listOf(STRING),
  compute([specification, ...args]) {
    const count = sharedLength(args);
    const open = args.filter((arg) => hasUnknownLength(arg) && (isSequence(arg.type) || arg.type.kind === "dynamic"));
    if (open.some(hasLostType)) return inDoubt(listOf(STRING), open);
    if (open.length > 0) return waitingWithin(listOf(STRING), open);
    if (count === 0) return listValue(STRING, []);

    const pieces = parseFormat(specification, args.length);
    let length = 0;
    const lines = Array.from({ length: count }, (_, row) => {
      const cells = args.map((arg) => (arg.kind === "sequence" ? (arg.items[row] as Value) : arg));
      const line = render(pieces, cells);
      length += line.kind === "string" ? line.text.length : 0;
      limitLength(length);
      return line;
    });
    return listValue(STRING, lines);
  },
});

/** The length of all the lists among the arguments, or 1 when there are none. */
function sharedLength(args: readonly Value[]): number {
  let length: number | undefined;
  for (const [index, arg] of args.entries()) {
    if (arg.kind !== "sequence" || hasUnknownLength(arg)) continue;
    length ??= arg.items.length;
    if (arg.items.length !== length) {
      throw new CallFailure(
        `the lists must be equally long, but have ${length} and ${arg.items.length} elements`,
        index + 1,
      );
    }
  }
  return length ?? 1;
}

export const FORMAT_FUNCTIONS = { format, formatlist };
