import { SourceFile, type Span, textOf } from "../../findings/source.ts";
import { parseExpression } from "../syntax/parse.ts";
import type { Call, Expression, ObjectExpression } from "../syntax/tree.ts";
import { convert } from "../values/convert.ts";
import { describeMismatch } from "../values/describe.ts";
import {
  BOOL,
  type CollectionType,
  collectionOf,
  DYNAMIC,
  listOf,
  mapOf,
  NUMBER,
  objectOf,
  STRING,
  type Type,
  tupleOf,
} from "../values/type.ts";
import { POISONED, type Value } from "../values/value.ts";
import { evaluate } from "./evaluate.ts";
import type { Scope } from "./scope.ts";
import { EVERY_ELEMENT, type TypeDefaults } from "./type-defaults.ts";
import { respellConstructor, respellKeyword } from "./type-spelling.ts";

export { applyDefaults, type TypeDefaults } from "./type-defaults.ts";

export interface TypeProblem {
  span: Span;
  /** One or two whole sentences. */
  message: string;
  /** The text for the span, when one repair is clearly meant. */
  replacement?: string;
}

interface Constraint {
  type: Type;
  defaults?: TypeDefaults;
}

const KEYWORDS = new Map<string, Type>([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOL],
  ["any", DYNAMIC],
]);

const EXAMPLES = new Map([
  ["list", "list(string)"],
  ["set", "set(string)"],
  ["map", "map(string)"],
  ["tuple", "tuple([string, number])"],
  ["object", "object({ name = string })"],
]);

/** Reads the `type` of a variable. A broken part becomes `any`, and the rest is kept. */
export function readTypeConstraint(expression: Expression): Constraint & { problems: TypeProblem[] } {
  const problems: TypeProblem[] = [];
  const word = wordOf(expression);
  if (word === "list" || word === "map") return { type: word === "list" ? listOf(DYNAMIC) : mapOf(DYNAMIC), problems };
  const { type, defaults } = read(expression, problems);
  return { type, defaults, problems };
}

function wordOf(expression: Expression): string | undefined {
  return expression.kind === "reference" && expression.steps.length === 0 ? expression.root.text : undefined;
}

function broken(problems: TypeProblem[], span: Span, message: string, replacement?: string): Constraint {
  problems.push(replacement === undefined ? { span, message } : { span, message, replacement });
  return { type: DYNAMIC };
}

function read(expression: Expression, problems: TypeProblem[]): Constraint {
  const { span } = expression;
  const word = wordOf(expression);
  if (word !== undefined) return readWord(word, span, problems);
  switch (expression.kind) {
    case "unreadable":
      return { type: DYNAMIC };
    case "call":
      return readConstructor(expression, problems);
    case "parenthesised":
      return broken(problems, span, "A type takes no parentheses around it.", ifValid(textOf(expression.inner.span)));
    case "object":
      return broken(problems, span, "An object type is written object({ ... }).", ifValid(`object(${textOf(span)})`));
    default:
      if (expression.kind === "literal" && typeof expression.value === "string") {
        return broken(problems, span, "A type is written without quotes.", unquoted(expression.value));
      }
      return broken(
        problems,
        span,
        "This is not a type. Write string, number, bool, any, or one such as list(string).",
      );
  }
}

/** In Terraform 0.11, "list" and "map" promised strings. */
function unquoted(text: string): string | undefined {
  return text === "list" || text === "map" ? `${text}(string)` : (ifValid(text) ?? respellKeyword(text));
}

function ifValid(text: string): string | undefined {
  const { expression, problems } = parseExpression(new SourceFile("type", text));
  if (problems.length > 0 || (expression.kind !== "call" && expression.kind !== "reference")) return undefined;
  return readTypeConstraint(expression).problems.length === 0 ? text : undefined;
}

function readWord(word: string, span: Span, problems: TypeProblem[]): Constraint {
  const type = KEYWORDS.get(word);
  if (type) return { type };
  const example = EXAMPLES.get(word);
  if (example) {
    const replacement = word === "tuple" || word === "object" ? undefined : `${word}(any)`;
    return broken(problems, span, `The type ${word} must say what it holds, as in ${example}.`, replacement);
  }
  const replacement = respellKeyword(word);
  const advice = replacement ? `It is written ${replacement}.` : "The simple types are string, number, bool and any.";
  return broken(problems, span, `There is no type called ${word}. ${advice}`, replacement);
}

function misplacedOptional(call: Call, problems: TypeProblem[]): Constraint {
  const message = "Only an attribute of object({ ... }) can be optional. A default makes a variable optional.";
  // A second argument is a default, which a repair must not lose.
  const [type, fallback] = call.arguments;
  if (!type || fallback) return broken(problems, call.name.span, message);
  return broken(problems, call.span, message, textOf(type.span));
}

function readConstructor(call: Call, problems: TypeProblem[]): Constraint {
  const name = call.name.text;
  const [argument, ...extra] = call.arguments;
  if (KEYWORDS.has(name))
    return broken(problems, call.span, `The type ${name} takes no arguments.`, argument ? undefined : name);
  if (name === "optional") return misplacedOptional(call, problems);
  const example = EXAMPLES.get(name);
  if (!example) {
    const replacement = respellConstructor(name);
    const advice = replacement
      ? `It is written ${replacement}.`
      : "Those with arguments are list, set, map, tuple and object.";
    return broken(problems, call.name.span, `There is no type called ${name}. ${advice}`, replacement);
  }
  if (!argument || extra.length > 0) {
    const namesKeyType = name === "map" && argument && wordOf(argument) === "string" && extra.length === 1 && extra[0];
    const replacement = namesKeyType ? ifValid(`map(${textOf(namesKeyType.span)})`) : undefined;
    return broken(problems, call.span, `The type ${name} takes one argument, as in ${example}.`, replacement);
  }

  if (name === "list" || name === "set" || name === "map") return readCollection(name, argument, problems);
  if (name === "object" && argument.kind === "object") return readObject(argument, problems);
  if (name === "tuple" && argument.kind === "tuple") {
    const parts = new Map(argument.items.map((item, index) => [String(index), read(item, problems)]));
    return withDefaults(tupleOf([...parts.values()].map((part) => part.type)), parts);
  }
  if (argument.kind === "unreadable") return { type: DYNAMIC };
  return broken(problems, argument.span, `The type ${name} must list its members, as in ${example}.`);
}

function readCollection(kind: CollectionType["kind"], argument: Expression, problems: TypeProblem[]): Constraint {
  const element = read(argument, problems);
  const type = collectionOf(kind, element.type);
  return element.defaults ? withDefaults(type, new Map([[EVERY_ELEMENT, element]])) : { type };
}

function withDefaults(type: Type, parts: Map<string, Constraint>, values = new Map<string, Value>()): Constraint {
  const inner = new Map<string, TypeDefaults>();
  for (const [place, { defaults }] of parts) if (defaults) inner.set(place, defaults);
  return inner.size > 0 || values.size > 0 ? { type, defaults: { type, values, inner } } : { type };
}

function readObject({ items }: ObjectExpression, problems: TypeProblem[]): Constraint {
  const parts = new Map<string, Constraint>();
  const optional = new Set<string>();
  const values = new Map<string, Value>();
  let isComplete = true;
  for (const { key, value } of items) {
    const name = readAttributeName(key, problems);
    if (name === undefined) isComplete = false;
    else if (parts.has(name))
      broken(problems, key.span, `The attribute ${name} is declared twice in this object type.`);
    else if (value.kind === "call" && value.name.text === "optional") {
      const part = readOptional(value, problems);
      parts.set(name, part);
      optional.add(name);
      if (part.fallback) values.set(name, part.fallback);
    } else parts.set(name, read(value, problems));
  }
  // Without one of its attributes, the type would make every use of that attribute look wrong.
  if (!isComplete) return { type: DYNAMIC };
  const attributes = new Map<string, Type>();
  for (const [name, { type }] of parts) attributes.set(name, type);
  return withDefaults(objectOf(attributes, optional), parts, values);
}

function readAttributeName(key: Expression, problems: TypeProblem[]): string | undefined {
  if (key.kind === "unreadable") return undefined;
  const name = key.kind === "literal" ? String(key.value) : undefined;
  if (name === textOf(key.span)) return name;
  const replacement = name !== undefined && /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name) ? name : undefined;
  broken(problems, key.span, "An attribute of an object type is named by a bare word, without quotes.", replacement);
  return replacement;
}

function readOptional(call: Call, problems: TypeProblem[]): Constraint & { fallback?: Value } {
  const [typeExpression, defaultExpression] = call.arguments;
  if (!typeExpression || call.arguments.length > 2) {
    return broken(
      problems,
      call.span,
      'The modifier optional takes a type and at most a default, as in optional(string, "a").',
    );
  }
  const { type, defaults } = read(typeExpression, problems);
  return { type, defaults, fallback: defaultExpression && readDefault(defaultExpression, type, problems) };
}

function readDefault(expression: Expression, type: Type, problems: TypeProblem[]): Value {
  const refuse = (span: Span, message: string): Value => {
    broken(problems, span, message);
    return POISONED;
  };
  const nothing: Scope = {
    resolve: ({ span, steps }) => ({
      value: refuse(span, "The default of an optional attribute cannot refer to other values."),
      stepsUsed: steps.length,
    }),
    findFunction: () => undefined,
  };
  const value = evaluate(expression, nothing, ({ kind, span }) => {
    const fault = kind === "unknown-function" ? "cannot call a function" : "cannot be evaluated";
    refuse(span, `The default of an optional attribute ${fault}.`);
  });
  const conversion = convert(value, type);
  if ("value" in conversion) return conversion.value;
  return refuse(
    expression.span,
    `The default does not suit the attribute's type: ${describeMismatch(conversion.mismatch)}.`,
  );
}
