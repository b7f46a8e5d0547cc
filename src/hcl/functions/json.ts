import { CallFailure } from "../evaluation/scope.ts";
import { sameType, sortedEntries } from "../values/compare.ts";
import { formatDecimal, parseDecimal } from "../values/decimal.ts";
import { isWhollyKnown } from "../values/known.ts";
import { DYNAMIC, STRING } from "../values/type.ts";
import { boolValue, NULL, numberValue, objectValue, textValue, tupleValue, type Value } from "../values/value.ts";
import { DecodedTexts } from "./decoded-texts.ts";
import { define, NotModelled, text, value } from "./define.ts";
import { waitingWithin } from "./partial.ts";

export const DEEPEST_DOCUMENT = 100;

/** For a wholly known value. */
export function encodeJson(data: Value): string {
  switch (data.kind) {
    case "string":
      return quote(data.text);
    case "number":
      return formatDecimal(data.number);
    case "bool":
      return String(data.truth);
    case "sequence":
      return `[${data.items.map(encodeJson).join(",")}]`;
    case "mapping": {
      const members = sortedEntries(data).map(([key, member]) => `${quote(key)}:${encodeJson(member)}`);
      return `{${members.join(",")}}`;
    }
    default:
      return "null";
  }
}

/** Terraform also escapes what would be unsafe in a web page. */
function quote(content: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(content).replace(/[<>&\u2028\u2029]/g, escaped);
}

export function numberFrom(numeral: string): Value {
  const number = parseDecimal(numeral);
  if (!number) throw new NotModelled();
  return numberValue(number);
}

export function lineAt(content: string, offset: number): number {
  return content.slice(0, offset).split("\n").length;
}

const TOKEN =
  /[ \t\r\n]*("[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[\s\S]|$)/y;

/** `JSON.parse` would round the numbers, and would hide a key that is there twice. */
class JsonReader {
  #token = "";
  #end = 0;

  constructor(readonly source: string) {
    this.#advance();
  }

  readDocument(): Value {
    const data = this.#readValue(0);
    // Terraform stops reading at a closing bracket too many.
    if (!["", "]", "}"].includes(this.#token)) throw this.#failure();
    return data;
  }

  #readValue(depth: number): Value {
    if (depth > DEEPEST_DOCUMENT) throw new NotModelled();
    if (this.#skip("[")) return this.#readArray(depth + 1);
    if (this.#skip("{")) return this.#readObject(depth + 1);
    if (this.#skip("null")) return NULL;
    if (this.#token === "true" || this.#token === "false") return boolValue(this.#advance() === "true");
    return /^-?\d/.test(this.#token) ? numberFrom(this.#advance()) : textValue(this.#readString());
  }

  #readArray(depth: number): Value {
    const items: Value[] = [];
    while (!this.#skip("]")) {
      if (items.length > 0) this.#expect(",");
      items.push(this.#readValue(depth));
    }
    return tupleValue(items);
  }

  #readObject(depth: number): Value {
    const entries = new Map<string, Value>();
    while (!this.#skip("}")) {
      if (entries.size > 0) this.#expect(",");
      const key = this.#readString().normalize();
      this.#expect(":");
      const member = this.#readValue(depth);
      if (!sameType(member.type, (entries.get(key) ?? member).type)) {
        throw this.#failure("a key is repeated with a value of another type");
      }
      entries.set(key, member);
    }
    return objectValue(entries);
  }

  #readString(): string {
    if (!this.#token.startsWith('"')) throw this.#failure();
    let content: string;
    try {
      content = JSON.parse(this.#token);
    } catch {
      throw this.#failure();
    }
    this.#advance();
    return content.replace(/\p{Surrogate}/gu, "\uFFFD");
  }

  #advance(): string {
    const passed = this.#token;
    TOKEN.lastIndex = this.#end;
    this.#token = TOKEN.exec(this.source)?.[1] ?? "";
    this.#end = TOKEN.lastIndex;
    return passed;
  }

  #skip(token: string): boolean {
    return this.#token === token && this.#advance() === token;
  }

  #expect(token: string): void {
    if (!this.#skip(token)) throw this.#failure();
  }

  #failure(fault = "the text is not valid JSON"): CallFailure {
    if (this.source.trim() === "") return new CallFailure("the text is empty, which is not valid JSON", 0);
    if (this.source.startsWith("\uFEFF")) return new CallFailure("JSON may not start with a byte order mark", 0);
    return new CallFailure(`${fault}, at its line ${lineAt(this.source, this.#end - this.#token.length)}`, 0);
  }
}

const decoded = new DecodedTexts();

export const JSON_FUNCTIONS = {
  jsondecode: define({
    parameters: [text("str")],
    returns: DYNAMIC,
    compute: ([str], context) => decoded.decode(str, context, () => new JsonReader(str).readDocument()),
  }),
  jsonencode: define({
    parameters: [value("val", DYNAMIC, { allowsNull: true, allowsUnknown: true })],
    returns: STRING,
    compute: ([data]) => (isWhollyKnown(data) ? textValue(encodeJson(data)) : waitingWithin(STRING, [data], "closely")),
  }),
};
