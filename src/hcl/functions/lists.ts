// Functions that pick from or rearrange a list, and leave each element's marks on that element.
import { joined } from "../../findings/grouping.ts";
import { CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { sameType } from "../values/compare.ts";
import { convert } from "../values/convert.ts";
import { findUnknown, hasVagueType, isSurelyEmpty, unknownFrom } from "../values/known.ts";
import { DYNAMIC, isSequence, listOf, NUMBER, type Type, tupleOf } from "../values/type.ts";
import { unify } from "../values/unify.ts";
import { integerValue, listValue, sequenceValue, tupleValue, type Value } from "../values/value.ts";
import {
  asGiven,
  define,
  integerIn,
  itemsIn,
  limitItems,
  NotModelled,
  type TypedParameter,
  wrongType,
} from "./define.ts";
import {
  hasLostType,
  hasUnknownLength,
  inDoubt,
  isUnknown,
  markedLike,
  markedOnceKnown,
  waitingFor,
  waitingToJoin,
  waitingWithin,
} from "./partial.ts";
import { charactersOf } from "./unicode.ts";

export function requireOrdered(argument: Value, index: number): void {
  const { kind } = argument.type;
  if (kind === "set") throw new CallFailure("it needs a list or a tuple, and a set has no order; use tolist", index);
  if (kind !== "list" && kind !== "tuple" && !(kind === "dynamic" && isUnknown(argument))) {
    throw wrongType("a list or a tuple", argument, index);
  }
}

/** A tuple's type gives its length even when its elements are unknown. */
function knownLength(list: Value): number | undefined {
  if (list.type.kind === "tuple") return list.type.elements.length;
  return list.kind === "sequence" && !hasUnknownLength(list) ? list.items.length : undefined;
}

/** Some of a list's or tuple's elements, or its type's when it is unknown. */
function rearranged(list: Value, pick: <T>(parts: readonly T[]) => T[]): Value {
  const { type } = list;
  const isCollection = type.kind === "list" || type.kind === "set";
  if (list.kind === "sequence")
    return isCollection ? listValue(type.element, pick(list.items)) : tupleValue(pick(list.items));
  if (isCollection) return waitingFor(listOf(type.element), [list]);
  return waitingFor(type.kind === "tuple" ? tupleOf(pick(type.elements)) : DYNAMIC, [list]);
}

function lengthOf(subject: Value): Value {
  const { type } = subject;
  if (type.kind === "number" || type.kind === "bool") throw wrongType("a string or a collection", subject, 0);
  if (type.kind === "object") return integerValue(type.attributes.size);
  if (isSurelyEmpty(subject)) return integerValue(0);
  if (subject.kind === "string") return integerValue(charactersOf(subject.text).length);
  const length = subject.kind === "mapping" ? subject.entries.size : knownLength(subject);
  return length === undefined ? unknownFrom(NUMBER, [subject]) : integerValue(length);
}

function elementAt(list: Value, index: Value): Value {
  requireOrdered(list, 0);
  const { type } = list;
  const length = knownLength(list);
  if (isUnknown(index) || length === undefined) {
    return waitingFor(type.kind === "list" ? type.element : DYNAMIC, [list, index]);
  }
  const wanted = integerIn(index, "the index", 1);
  if (length === 0) throw new CallFailure("the list is empty, so it has no element to give", 0);
  const position = (Number(wanted % BigInt(length)) + length) % length;
  if (list.kind === "sequence") return list.items[position] as Value;
  return waitingFor((type.kind === "tuple" && type.elements[position]) || DYNAMIC, [list]);
}

function sliceOf(list: Value, from: Value, to: Value): Value {
  requireOrdered(list, 0);
  if (list.type.kind === "dynamic") return waitingFor(DYNAMIC, [list, from, to]);
  const length = knownLength(list);
  const start = readBound(from, "the start", 1, length);
  const end = readBound(to, "the end", 2, length);
  if (start === undefined || end === undefined) {
    return waitingFor(list.type.kind === "list" ? list.type : DYNAMIC, [list, from, to]);
  }
  if (start > end) throw new CallFailure(`the start, ${start}, lies after the end, ${end}`, 1);
  return rearranged(list, (parts) => parts.slice(start, end));
}

function readBound(bound: Value, name: string, index: number, length: number | undefined): number | undefined {
  if (isUnknown(bound)) return undefined;
  const position = Number(integerIn(bound, name, index));
  if (position < 0) throw new CallFailure(`${name} cannot be negative, but is ${position}`, index);
  if (length !== undefined && position > length) {
    throw new CallFailure(`${name} is ${position}, but the list's length is ${length}`, index);
  }
  return position;
}

function reversed(list: Value): Value {
  if (list.type.kind !== "dynamic" && !isSequence(list.type)) throw wrongType("a list or a tuple", list, 0);
  return rearranged(list, (parts) => parts.toReversed());
}

function chunked(list: Value, size: Value): Value {
  if (isUnknown(list) || isUnknown(size)) return waitingFor(listOf(list.type), [list, size]);
  const wanted = Number(integerIn(size, "the size", 1));
  if (wanted < 0) throw new CallFailure(`the size cannot be negative, but is ${wanted}`, 1);
  const all = itemsIn(list);
  const step = wanted || all.length;
  const chunks: Value[] = [];
  for (let start = 0; start < all.length; start += step) {
    chunks.push(sequenceValue(list.type, all.slice(start, start + step)));
  }
  return listValue(list.type, chunks);
}

function concatenated(lists: Value[]): Value {
  if (lists.length === 0) throw new CallFailure("it needs at least one list");
  if (lists.some((list) => list.type.kind === "dynamic")) return waitingToJoin(DYNAMIC, lists);
  lists.forEach(requireOrdered);

  const areLists = lists.every((list) => list.type.kind === "list");
  if (areLists && lists.length > 1 && lists.some(hasVagueType)) {
    return lists.some(isUnknown) ? waitingFor(DYNAMIC, lists) : inDoubt(DYNAMIC, lists);
  }
  const shared = areLists ? unify(lists.map((list) => list.type)) : undefined;
  if (lists.some(isUnknown)) return waitingToJoin(shared ?? concatenatedType(lists), lists);

  limitItems(lists.reduce((count, list) => count + itemsIn(list).length, 0));
  if (shared?.kind !== "list") return tupleValue(joined(lists.map(itemsIn)));
  const converted = lists.map((list) => convertedTo(shared, list));
  // A list of bare nulls has no element type to agree on.
  if (converted.some((list) => !sameType(list.type, shared))) throw new NotModelled();
  return listValue(shared.element, joined(converted.map(itemsIn)));
}

export function convertedTo(type: Type, argument: Value): Value {
  const conversion = convert(argument, type);
  if ("mismatch" in conversion || (isUnknown(conversion.value) && !isUnknown(argument))) throw new NotModelled();
  return conversion.value;
}

function concatenatedType(lists: Value[]): Type {
  const types: Type[][] = [];
  for (const list of lists) {
    if (list.kind === "sequence") types.push(list.items.map((item) => item.type));
    else if (list.type.kind === "tuple") types.push([...list.type.elements]);
    else return DYNAMIC;
  }
  return tupleOf(joined(types));
}

interface Flattening {
  leaves: Value[];
  /** The lists that were opened, whose marks pass to the result. */
  opened: Value[];
  /** The values that may stand for any number of leaves. */
  obstacles: Value[];
}

function collectLeaves(item: Value, found: Flattening): void {
  const mayBeList = isSequence(item.type) || item.type.kind === "dynamic";
  if (item.kind === "null" || !mayBeList) {
    limitItems(found.leaves.push(item));
  } else if (hasUnknownLength(item)) {
    found.obstacles.push(item);
  } else {
    found.opened.push(item);
    for (const inner of itemsIn(item)) collectLeaves(inner, found);
  }
}

function flattened(list: Value): Value {
  if (!isSequence(list.type) && list.type.kind !== "dynamic") {
    // Terraform checks the type only of an argument that is wholly known.
    if (findUnknown(list)) return inDoubt(DYNAMIC, [list]);
    throw wrongType("a list, set or tuple", list, 0);
  }
  const found: Flattening = { leaves: [], opened: [], obstacles: [] };
  collectLeaves(list, found);
  const { leaves, opened, obstacles } = found;
  if (obstacles.length === 0) return markedLike(opened, tupleValue(leaves));
  // Terraform takes a marked value without a type for a leaf.
  const sure = obstacles.filter((item) => item.type.kind !== "dynamic" || !(item.marks || hasLostType(item)));
  return markedLike(opened, sure.length > 0 ? waitingWithin(DYNAMIC, sure) : inDoubt(DYNAMIC, obstacles));
}

/** A function whose result takes the marks that sit on its arguments themselves. */
function structural(parameters: TypedParameter<Value>[], compute: (...args: Value[]) => Value): EagerFunction {
  return define({ parameters, returns: DYNAMIC, compute: (args) => markedOnceKnown(args, compute(...args)) });
}

export const LIST_FUNCTIONS = {
  chunklist: structural([asGiven("list", listOf(DYNAMIC)), asGiven("size", NUMBER)], chunked),
  concat: define({
    parameters: [],
    rest: asGiven("seqs"),
    returns: DYNAMIC,
    compute: (lists) => markedOnceKnown(lists, concatenated(lists)),
  }),
  element: structural([asGiven("list"), asGiven("index", NUMBER)], elementAt),
  flatten: structural([asGiven("list")], flattened),
  length: define({
    parameters: [asGiven("value")],
    returns: NUMBER,
    compute: ([subject]) => markedLike([subject], lengthOf(subject)),
  }),
  reverse: structural([asGiven("list")], reversed),
  slice: structural([asGiven("list"), asGiven("start_index", NUMBER), asGiven("end_index", NUMBER)], sliceOf),
};
