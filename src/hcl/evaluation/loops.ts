import type { Expression, ForExpression, TemplateFor } from "../syntax/tree.ts";
import { sortedEntries } from "../values/compare.ts";
import { isAfterApply, isHidden, isSurelyEmpty, strongestReason } from "../values/known.ts";
import { mergeMarks, withMarks } from "../values/marks.ts";
import { DYNAMIC, isPrimitive } from "../values/type.ts";
import {
  integerValue,
  type Mapping,
  type Marks,
  objectValue,
  POISONED,
  type Sequence,
  stringValue,
  tupleValue,
  unknown,
  type Value,
} from "../values/value.ts";
import type { Context } from "./context.ts";
import { evaluateCondition, evaluateKey } from "./expectations.ts";

/** A sequence, a mapping, an unknown or poison. */
export function evaluateCollection(collection: Expression, context: Context): Value {
  const value = context.evaluate(collection);
  if (value.kind !== "null" && !isPrimitive(value.type)) return value;
  return context.fail({ kind: "not-iterable", span: collection.span, collection, value });
}

/** The context of the loop's body for each element, in Terraform's order. The elements lack the collection's marks. */
export function* rounds(
  { keyName, valueName }: ForExpression | TemplateFor,
  collection: Sequence | Mapping,
  outer: Context,
): Generator<Context> {
  const context = outer.concealing(collection.marks);
  const entries = collection.kind === "mapping" ? sortedEntries(collection) : collection.items.entries();
  for (const [place, value] of entries) {
    const keyed = keyName ? context.binding(keyName.text, keyOf(collection, place, value)) : context;
    yield keyed.binding(valueName.text, value);
  }
}

function keyOf(collection: Value, place: string | number, value: Value): Value {
  if (typeof place === "string") return stringValue(place);
  return collection.type.kind === "set" ? value : integerValue(place);
}

/** What a loop gives when it cannot start. Terraform drops the marks of an unknown collection of unknown type. */
function unknownLoop(collection: Value): Value {
  if (collection.kind !== "unknown") return POISONED;
  const losesMarks = isAfterApply(collection) && collection.type.kind === "dynamic";
  return withMarks(unknown(DYNAMIC, collection.reason), losesMarks ? undefined : collection.marks);
}

export function evaluateFor(loop: ForExpression, context: Context): Value {
  const collection = evaluateCollection(loop.collection, context);
  const isKnown = collection.kind === "sequence" || collection.kind === "mapping";
  const isEmpty = isSurelyEmpty(collection);
  if (isKnown && !isEmpty) return context.run.budget.admit(runLoop(loop, collection, context));

  const condition = collection.type.kind === "dynamic" && !isEmpty ? undefined : probeCondition(loop, context);
  if (condition?.kind === "poisoned") return POISONED;
  if (isEmpty) return withMarks(loop.key ? objectValue(new Map()) : tupleValue([]), collection.marks);
  return withMarks(unknownLoop(collection), isAfterApply(collection) ? condition?.marks : undefined);
}

/** Terraform tries the condition once on unknown elements, so it can fail although the body never runs. */
function probeCondition({ keyName, valueName, condition }: ForExpression, context: Context): Value | undefined {
  if (!condition) return undefined;
  const { hiddenResults } = context.run;
  const keyed = keyName ? context.binding(keyName.text, unknown()) : context;
  const value = evaluateCondition(condition, keyed.binding(valueName.text, unknown()));
  // The stand-ins are as unknown to Terraform as to us.
  context.run.hiddenResults = hiddenResults;
  return value;
}

interface Harvest {
  /** By key, for an object. A tuple's values are all under "". */
  groups: Map<string, Value[]>;
  /** Conditions and keys that are unknown or poisoned. */
  unsettled: Value[];
  marks: Marks | undefined;
}

function runLoop(loop: ForExpression, collection: Sequence | Mapping, context: Context): Value {
  const harvest: Harvest = { groups: new Map(), unsettled: [], marks: collection.marks };
  for (const round of rounds(loop, collection, context)) runRound(loop, round, harvest);
  const { groups, unsettled, marks } = harvest;

  if (unsettled.some((value) => value.kind === "poisoned")) return POISONED;
  if (unsettled.length > 0) return withMarks(unknown(DYNAMIC, strongestReason(unsettled)), marks);
  if (!loop.key) return withMarks(tupleValue(groups.get("") ?? []), marks);
  const entries = new Map<string, Value>();
  for (const [key, values] of groups) entries.set(key, loop.groups ? tupleValue(values) : onlyValue(values));
  return withMarks(objectValue(entries), marks);
}

/** We cannot tell which value of a duplicate key was meant. */
function onlyValue(values: Value[]): Value {
  return (values.length === 1 && values[0]) || POISONED;
}

function runRound(loop: ForExpression, round: Context, harvest: Harvest): void {
  if (loop.condition) {
    const condition = evaluateCondition(loop.condition, round);
    harvest.marks = mergeMarks(harvest.marks, condition.marks);
    if (condition.kind !== "bool") harvest.unsettled.push(condition);
    if (condition.kind !== "bool" || !condition.truth) return;
  }

  const key = loop.key ? evaluateKey(loop.key, round) : stringValue("");
  harvest.marks = mergeMarks(harvest.marks, key.marks);
  if (key.kind !== "string") {
    harvest.unsettled.push(key);
    // The value's own faults do not depend on which key it gets.
    if (isHidden(key) || key.kind === "poisoned") round.evaluate(loop.value);
    return;
  }

  const value = round.evaluate(loop.value);
  const group = harvest.groups.get(key.text);
  if (group) group.push(value);
  else harvest.groups.set(key.text, [value]);
  if (group && loop.key && !loop.groups) round.report({ kind: "duplicate-key", span: loop.key.span, loop, key });
}
