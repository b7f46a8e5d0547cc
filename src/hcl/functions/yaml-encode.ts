// Terraform's own layout, to the byte, since the text often ends up hashed or compared. No library writes it.
import { sortedEntries } from "../values/compare.ts";
import { isWhollyKnown } from "../values/known.ts";
import { DYNAMIC, STRING } from "../values/type.ts";
import { textValue, type Value } from "../values/value.ts";
import { define, NotModelled, value } from "./define.ts";
import { encodeJson } from "./json.ts";
import { waitingWithin } from "./partial.ts";

const LINE_WIDTH = 80;
const LONGEST_KEY = 128;
const NEEDS_RARE_ESCAPE = /[^\t\n\r -~\xa0-\ud7ff\ue000-\ufffd]|[\u2028\u2029\ufeff]/;

/** The text starts at the indent's column and ends with a line break. */
function encodeNode(data: Value, indent: number): string {
  const margin = " ".repeat(indent);
  if (data.kind === "sequence" && data.items.length > 0) {
    return data.items.map((item) => `- ${encodeNode(item, indent + 2)}`).join(margin);
  }
  if (data.kind === "mapping" && data.entries.size > 0) {
    const entries = sortedEntries(data).map(([key, member]) => encodeEntry(key, member, indent));
    return entries.join(margin);
  }
  return encodeScalar(data, Math.max(indent, 2), indent);
}

function encodeEntry(key: string, member: Value, indent: number): string {
  if (/[\r\n]/.test(key) || new TextEncoder().encode(key).length > LONGEST_KEY) throw new NotModelled();
  const label = `${quote(key)}:`;
  const below = (depth: number): string => `${label}\n${" ".repeat(depth)}${encodeNode(member, depth)}`;
  if (member.kind === "sequence" && member.items.length > 0) return below(indent);
  if (member.kind === "mapping" && member.entries.size > 0) return below(indent + 2);
  return `${label} ${encodeScalar(member, indent + 2, indent + label.length + 1)}`;
}

function encodeScalar(data: Value, indent: number, column: number): string {
  if (data.kind !== "string") return `${encodeJson(data)}\n`;
  const quoted = quote(data.text);
  const fitsBlock = data.text.includes("\n") && !/[\t\r]| \n| $/.test(data.text);
  return fitsBlock ? encodeBlock(data.text, indent) : `${fold(quoted, indent, column)}\n`;
}

function quote(content: string): string {
  if (NEEDS_RARE_ESCAPE.test(content)) throw new NotModelled();
  return JSON.stringify(content);
}

/** A line breaks at the first space past its width. A backslash keeps a second space from being lost. */
function fold(quoted: string, indent: number, firstColumn: number): string {
  let folded = "";
  let column = firstColumn;
  for (const [index, character] of [...quoted].entries()) {
    const isInner = index > 1 && index < quoted.length - 2;
    if (character === " " && column > LINE_WIDTH && isInner && quoted[index - 1] !== " ") {
      const lead = " ".repeat(indent) + (quoted[index + 1] === " " ? "\\" : "");
      folded += `\n${lead}`;
      column = lead.length;
    } else {
      folded += character;
      column++;
    }
  }
  return folded;
}

function encodeBlock(content: string, indent: number): string {
  const indentHint = /^[ \n]/.test(content) ? "2" : "";
  const keepsBreaks = content === "\n" || content.endsWith("\n\n");
  const endHint = content.endsWith("\n") ? "+".repeat(Number(keepsBreaks)) : "-";
  const lines = content.replace(/\n$/, "").split("\n");
  return `|${indentHint}${endHint}\n${lines.map((line) => `${line && " ".repeat(indent) + line}\n`).join("")}`;
}

export const yamlencode = define({
  parameters: [value("value", DYNAMIC, { allowsNull: true })],
  returns: STRING,
  compute([data]) {
    if (!isWhollyKnown(data)) return waitingWithin(STRING, [data]);
    const isBareWord = data.kind === "null" || data.kind === "number" || data.kind === "bool";
    return textValue(encodeNode(data, 0) + (isBareWord ? "...\n" : ""));
  },
});
