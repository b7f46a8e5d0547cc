import type { Expression, Template, TemplateFor, TemplateIf } from "../syntax/tree.ts";
import { isAfterApply, strongestReason } from "../values/known.ts";
import { mergeMarks, withMarks } from "../values/marks.ts";
import { STRING } from "../values/type.ts";
import { type Marks, POISONED, refinedUnknown, stringValue, textValue, unknown, type Value } from "../values/value.ts";
import { withBranchMarks } from "./conditionals.ts";
import type { Context, Trial } from "./context.ts";
import { evaluateCondition, required } from "./expectations.ts";
import { evaluateCollection, rounds } from "./loops.ts";

export function evaluateTemplate({ parts, passesThrough }: Template, context: Context): Value {
  if (passesThrough && parts[0]) return context.evaluate(parts[0]);
  return join(
    parts.map((part) => evaluatePart(part, context)),
    context,
  );
}

/** A part that is unknown but surely no string is reported now, though Terraform fails only once it has the value. */
function evaluatePart(part: Expression, context: Context): Value {
  const value = context.evaluate(part);
  return required(value, STRING) ?? context.fail({ kind: "interpolation", span: part.span, part, value });
}

function join(pieces: readonly Value[], context: Context): Value {
  const texts: string[] = [];
  let length = 0;
  let marks: Marks | undefined;
  for (const piece of pieces) {
    if (piece.kind === "poisoned") return POISONED;
    marks = mergeMarks(marks, piece.marks);
    if (piece.kind !== "string") continue;
    texts.push(piece.text);
    length += piece.text.length;
  }
  if (texts.length < pieces.length) {
    const first = pieces.find((piece) => piece.kind !== "string" || piece.text !== "");
    const mayHavePrefix = !(first && isAfterApply(first));
    return withMarks(refinedUnknown(STRING, strongestReason(pieces), mayHavePrefix ? "closely" : "slightly"), marks);
  }
  context.run.budget.admitLength(length);
  return withMarks(textValue(texts.join("")), marks);
}

const NO_TEXT: Trial = { value: stringValue(""), problems: [], doubtful: false };

export function evaluateTemplateIf(directive: TemplateIf, context: Context): Value {
  const condition = evaluateCondition(directive.condition, context);
  const whenTrue = context.attempt(directive.whenTrue);
  const whenFalse = directive.whenFalse ? context.attempt(directive.whenFalse) : NO_TEXT;
  if (condition.kind === "unknown") {
    return withBranchMarks(refinedUnknown(STRING, condition.reason, "slightly"), condition, whenTrue, whenFalse);
  }
  if (condition.kind !== "bool") return POISONED;
  const taken = condition.truth ? whenTrue : whenFalse;
  context.accept(taken);
  return withBranchMarks(taken.value, condition, whenTrue, whenFalse);
}

export function evaluateTemplateFor(loop: TemplateFor, context: Context): Value {
  const collection = evaluateCollection(loop.collection, context);
  if (collection.kind === "unknown") {
    return withMarks(unknown(STRING, collection.reason), isAfterApply(collection) ? undefined : collection.marks);
  }
  if (collection.kind !== "sequence" && collection.kind !== "mapping") return POISONED;
  const pieces = Array.from(rounds(loop, collection, context), (round) => evaluatePart(loop.body, round));
  const text = join(pieces, context);
  // While any piece is unknown, Terraform keeps only the collection's marks.
  return withMarks(isAfterApply(text) ? unknown(STRING, text.reason) : text, collection.marks);
}
