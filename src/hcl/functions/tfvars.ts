// The functions of the built-in provider, terraform.io/builtin/terraform.
import { SourceFile } from "../../findings/source.ts";
import { CallFailure, type Scope } from "../evaluation/scope.ts";
import { quote } from "../syntax/layout.ts";
import { parseFile } from "../syntax/parse.ts";
import { sortedEntries } from "../values/compare.ts";
import { isWhollyKnown } from "../values/known.ts";
import { DYNAMIC, STRING } from "../values/type.ts";
import { objectValue, textValue, unknown, type Value } from "../values/value.ts";
import { define, NotModelled, text, value, wrongType } from "./define.ts";
import { encodeJson } from "./json.ts";
import { waitingWithin } from "./partial.ts";
import { isIdentifier } from "./templates.ts";
import { charactersOf } from "./unicode.ts";

function encodeExpression(data: Value, margin: string): string {
  if (data.kind === "string") return encodeString(data.text);
  if (data.kind === "mapping" && data.entries.size > 0) {
    return `{\n${encodeArguments(sortedEntries(data), `${margin}  `)}${margin}}`;
  }
  if (data.kind !== "sequence") return encodeJson(data);
  const encoded = data.items.map((item) => encodeExpression(item, margin));
  // The formatter indents the objects in a list by rules of its own.
  if (encoded.some((item) => item.includes("\n"))) throw new NotModelled();
  return `[${encoded.join(", ")}]`;
}

/** As `terraform fmt` lays them out: the equals signs line up across each run of one-line arguments. */
function encodeArguments(entries: [string, Value][], margin: string): string {
  const runs: [name: string, expression: string][][] = [[]];
  for (const [key, member] of entries) {
    const line: [string, string] = [isIdentifier(key) ? key : encodeString(key), encodeExpression(member, margin)];
    if (line[1].includes("\n")) runs.push([line], []);
    else runs.at(-1)?.push(line);
  }
  const lines = runs.flatMap((run) => {
    const width = run.reduce((widest, [name]) => Math.max(widest, charactersOf(name).length), 0);
    return run.map(([name, expression]) => {
      return `${margin}${name}${" ".repeat(width - charactersOf(name).length)} = ${expression}\n`;
    });
  });
  return lines.join("");
}

function encodeString(content: string): string {
  if (/[^\p{L}\p{M}\p{N}\p{P}\p{S} \t\r\n]/u.test(content)) throw new NotModelled();
  return quote(content);
}

const ANY_VALUE = value("value", DYNAMIC, { allowsUnknown: true });

const encodeExpr = define({
  parameters: [ANY_VALUE],
  returns: STRING,
  compute: ([data]) =>
    isWhollyKnown(data) ? textValue(encodeExpression(data, "")) : waitingWithin(STRING, [data], "closely"),
});

const encodeTfvars = define({
  parameters: [ANY_VALUE],
  returns: STRING,
  compute([data]) {
    if (!isWhollyKnown(data)) return waitingWithin(STRING, [data]);
    if (data.kind !== "mapping") throw wrongType("a map or an object", data, 0);
    if (![...data.entries.keys()].every(isIdentifier))
      throw new CallFailure("each key must be a valid variable name", 0);
    return textValue(encodeArguments(sortedEntries(data), ""));
  },
});

const decodeTfvars = define({
  parameters: [text("src")],
  returns: DYNAMIC,
  compute([src], { evaluate }) {
    const { body, problems } = parseFile(new SourceFile("variables", src));
    if (problems.length > 0 || body.blocks.length > 0)
      throw new CallFailure("the text is not a valid variable file", 0);
    const refuse = (): never => {
      throw new CallFailure("the values in a variable file must be constants", 0);
    };
    const nothing: Scope = { resolve: () => ({ value: unknown(), stepsUsed: 0 }), findFunction: () => undefined };
    return objectValue(
      new Map(body.attributes.map(({ name, value }) => [name.text, evaluate(value, nothing, refuse)])),
    );
  },
});

export const BUILTIN_PROVIDER_FUNCTIONS = {
  "provider::terraform::decode_tfvars": decodeTfvars,
  "provider::terraform::encode_expr": encodeExpr,
  "provider::terraform::encode_tfvars": encodeTfvars,
};
