import type { AliasEvent, Event, MappingEvent, ScalarEvent, SequenceEvent } from "js-yaml";
import { MOST_YAML_CHARACTERS, TooLarge } from "../evaluation/budget.ts";
import { CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { isNumeral } from "../values/decimal.ts";
import { DYNAMIC, STRING } from "../values/type.ts";
import {
  FALSE,
  integerValue,
  NULL,
  objectValue,
  TRUE,
  textValue,
  tupleValue,
  unknown,
  type Value,
} from "../values/value.ts";
import { DecodedTexts } from "./decoded-texts.ts";
import { define, limitItems, NotModelled, text } from "./define.ts";
import type { Libraries } from "./environment.ts";
import { DEEPEST_DOCUMENT, encodeJson, numberFrom } from "./json.ts";
import { isCalendarDate } from "./time.ts";

type Library = ReturnType<Libraries["jsYaml"]>;
type Node = AliasEvent | MappingEvent | ScalarEvent | SequenceEvent;

/** Terraform's parser follows YAML 1.1 and the library 1.2. They part over each of these. */
const DISPUTED_TEXTS = [
  // A directive, and text after the end of a document.
  /^%|^\.\.\.\s+\S/m,
  // Rare characters and line breaks.
  /[^\t\n\r -~\xa0-\u{10ffff}]|[\u2028\u2029\ufffe\uffff]|\r(?!\n)|[\s\S]\ufeff/u,
  // A tab in the indentation, and an escaped slash.
  /^[ ?:-]*\t|\\\//m,
];

/** Only the library takes the colon in `[a:]` for that of a pair. */
const BARE_COLON = /\s*:[,[\]{}]/y;

/** The value of a scalar without quotes. */
function resolvePlain(source: string): Value {
  if (/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(source)) return TRUE;
  if (/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(source)) return FALSE;
  if (/^(|~|null|Null|NULL)$/.test(source)) return NULL;
  if (/^[-+]?\.(inf|nan)$/i.test(source)) throw new NotModelled();
  if (/^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/.test(source)) return numberFrom(source);
  if (source.startsWith(".") && isNumeral(source)) return numberFrom(source);
  if (/^(0o[0-7]+|0x[\da-fA-F]+)$/.test(source)) {
    if (BigInt(source) >= 2n ** 64n) throw new NotModelled();
    return integerValue(BigInt(source));
  }
  return textValue(resolveDate(source));
}

/** Terraform rewrites a date as a full timestamp. */
function resolveDate(source: string): string {
  const [, year = "", month = "", day = "", time] = /^(\d{4})-(\d\d?)-(\d\d?)([Tt ]+\d\d?:.*)?$/.exec(source) ?? [];
  if (!isCalendarDate(Number(year), Number(month), Number(day))) return source;
  if (time !== undefined && !/^T\d\d:\d\d:\d\dZ$/.test(time)) throw new NotModelled();
  const rewritten = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}${time ?? "T00:00:00Z"}`;
  if (time !== undefined && rewritten !== source) throw new NotModelled();
  return rewritten;
}

/** Where the library puts an anchor or a tag that is not there. */
const NOWHERE = -1;

/** Reads the library's events in order: a collection is its own event, those of its members, and a closing one. */
class YamlReader {
  /** An alias shares its anchor's value, so nothing is expanded. */
  readonly #anchors = new Map<string, Value>();
  readonly #events: Iterator<Event, undefined>;
  #merged = 0;

  constructor(
    readonly yaml: Library,
    readonly document: string,
    events: Event[],
  ) {
    this.#events = events.values();
  }

  readNext(isInFlow: boolean): Value {
    const node = this.#nextMember();
    return node ? this.#read(node, isInFlow) : NULL;
  }

  /** Undefined at the end of the collection. */
  #nextMember(): Node | undefined {
    const { value: event } = this.#events.next();
    const { POP, DOCUMENT } = this.yaml.EVENT_ID;
    return event?.type === POP || event?.type === DOCUMENT ? undefined : event;
  }

  #read(node: Node, isInFlow: boolean): Value {
    const { ALIAS, SCALAR } = this.yaml.EVENT_ID;
    const anchor = this.#anchorOf(node);
    if (node.type === ALIAS) return this.#readAlias(anchor);
    if (node.tagStart !== NOWHERE) throw new NotModelled();
    if (anchor) this.#anchors.delete(anchor);
    const data = node.type === SCALAR ? this.#readScalar(node, isInFlow) : this.#readCollection(node, isInFlow);
    if (anchor) this.#anchors.set(anchor, data);
    return data;
  }

  #anchorOf({ anchorStart, anchorEnd }: Node): string {
    if (anchorStart === NOWHERE) return "";
    const anchor = this.document.slice(anchorStart, anchorEnd);
    if (!/^[\w-]+$/.test(anchor)) throw new NotModelled();
    return anchor;
  }

  #readAlias(anchor: string): Value {
    const data = this.#anchors.get(anchor);
    if (!data) throw new NotModelled();
    return data;
  }

  #readCollection({ type, style }: MappingEvent | SequenceEvent, isOuterInFlow: boolean): Value {
    const isInFlow = isOuterInFlow || style === this.yaml.COLLECTION_STYLE.FLOW;
    if (type === this.yaml.EVENT_ID.SEQUENCE) {
      const items: Value[] = [];
      for (let item = this.#nextMember(); item; item = this.#nextMember()) items.push(this.#read(item, isInFlow));
      return tupleValue(items);
    }
    const entries = new Map<string, Value>();
    for (let key = this.#nextMember(); key; key = this.#nextMember()) this.#readPair(key, isInFlow, entries);
    return objectValue(entries);
  }

  #readPair(key: Node, isInFlow: boolean, entries: Map<string, Value>): void {
    if (key.type !== this.yaml.EVENT_ID.SCALAR || key.anchorStart !== NOWHERE) throw new NotModelled();
    if (key.style === this.yaml.SCALAR_STYLE.PLAIN && this.yaml.getScalarValue(this.document, key) === "<<") {
      this.#merge(this.readNext(isInFlow), entries);
      return;
    }
    const name = this.#read(key, isInFlow);
    if (name.kind === "null") throw new CallFailure("a key in the YAML is null", 0);
    if (name.kind === "unknown") throw new NotModelled();
    entries.set(name.kind === "string" ? name.text : encodeJson(name), this.readNext(isInFlow));
  }

  #merge(merged: Value, entries: Map<string, Value>): void {
    if (merged.kind !== "mapping") throw new NotModelled();
    this.#merged += merged.entries.size;
    limitItems(this.#merged);
    for (const [name, member] of merged.entries) entries.set(name, member);
  }

  #readScalar(scalar: ScalarEvent, isInFlow: boolean): Value {
    const { document, yaml } = this;
    const { SINGLE_QUOTED, DOUBLE_QUOTED } = yaml.SCALAR_STYLE;
    const source = yaml.getScalarValue(document, scalar);
    if (source === "<<" || /\p{Surrogate}/u.test(source)) throw new NotModelled();
    if (scalar.style === SINGLE_QUOTED || scalar.style === DOUBLE_QUOTED) return textValue(source);
    BARE_COLON.lastIndex = scalar.valueEnd;
    if (isInFlow && (/^:|\?/.test(source) || BARE_COLON.test(document))) throw new NotModelled();
    const resolved = resolvePlain(source);
    if (!isBlockOfText(yaml, scalar)) return resolved;

    // Terraform resolves a block of text too, and turns the outcome back into a string.
    // The two parsers also disagree about a block whose last line has no line break.
    const isCutShort = !document.endsWith("\n") && scalar.valueEnd >= document.trimEnd().length;
    return resolved.kind === "string" && !isCutShort ? resolved : unknown(STRING);
  }
}

function isBlockOfText({ SCALAR_STYLE }: Library, { style }: ScalarEvent): boolean {
  return style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK;
}

function parse(yaml: Library, src: string): Event[] {
  try {
    return yaml.parseEvents(src, { maxDepth: DEEPEST_DOCUMENT });
  } catch (error) {
    // Terraform accepts some text that the library refuses.
    throw error instanceof yaml.YAMLException ? new NotModelled() : error;
  }
}

const decoded = new DecodedTexts();

export function yamlDecoder(libraries: Libraries): EagerFunction {
  return define({
    parameters: [text("src")],
    returns: DYNAMIC,
    compute: ([src], context) => decoded.decode(src, context, () => decodeYaml(src, libraries)),
  });
}

function decodeYaml(src: string, libraries: Libraries): Value {
  if (src.length > MOST_YAML_CHARACTERS) throw new TooLarge(MOST_YAML_CHARACTERS);
  if (DISPUTED_TEXTS.some((pattern) => pattern.test(src))) throw new NotModelled();
  const yaml = libraries.jsYaml();
  const events = parse(yaml, src);
  const documents = events.filter((event) => event.type === yaml.EVENT_ID.DOCUMENT);
  if (documents.length === 0) throw new CallFailure("the text holds no YAML document", 0);
  // The library takes an indented `---` for the start of a document too.
  const marked = documents.filter(({ explicitStart }) => explicitStart);
  if (marked.length !== (src.match(/^\ufeff?---(?!\S)/gm) ?? []).length) throw new NotModelled();
  if (documents.length > 1) {
    if (documents.slice(1).some((later) => !later.explicitStart)) throw new NotModelled();
    throw new CallFailure(`it reads one YAML document, but the text holds ${documents.length}`, 0);
  }
  const [, top] = events;
  // The two parsers indent a block of text differently when it is the whole document.
  if (top?.type === yaml.EVENT_ID.SCALAR && isBlockOfText(yaml, top)) throw new NotModelled();
  return new YamlReader(yaml, src, events.slice(1)).readNext(false);
}
