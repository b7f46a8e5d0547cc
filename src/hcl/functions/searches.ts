// Functions that look at what a list's elements are. Any mark inside an argument passes to the whole result.
import { CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { compareStrings, equals } from "../values/compare.ts";
import { hasVagueType, isAfterApply, isHidden, isWhollyKnown, unknownFrom } from "../values/known.ts";
import { BOOL, DYNAMIC, isPrimitive, listOf, NUMBER, STRING, type Type } from "../values/type.ts";
import { unify } from "../values/unify.ts";
import {
  FALSE,
  integerValue,
  listValue,
  nullValue,
  sequenceValue,
  stringValue,
  TRUE,
  type Value,
} from "../values/value.ts";
import { define, items, itemsIn, value, wrongType } from "./define.ts";
import { encodeJson } from "./json.ts";
import { convertedTo, requireOrdered } from "./lists.ts";
import { hasUnknownLength, inDoubt, isUnknown, waitingFor, waitingToJoin, waitingWithin } from "./partial.ts";
import { textsIn } from "./strings.ts";

const STRINGS = listOf(STRING);
const ANY_LIST = listOf(DYNAMIC);

function typeOfFirst([first]: readonly Value[]): Type {
  return first?.type ?? DYNAMIC;
}

const alltrue = define({
  parameters: [items("list", listOf(BOOL))],
  returns: BOOL,
  compute([list]) {
    // Terraform gives up at the first element that it does not know, even when a later one is false.
    const stop = list.findIndex((item) => isAfterApply(item) || (!isUnknown(item) && !equals(item, TRUE)));
    if (stop >= 0 && !isUnknown(list[stop] as Value)) return FALSE;
    const seen = stop < 0 ? list : list.slice(0, stop + 1);
    return seen.some(isUnknown) ? unknownFrom(BOOL, seen) : TRUE;
  },
});

const anytrue = define({
  parameters: [items("list", listOf(BOOL))],
  returns: BOOL,
  compute([list]) {
    if (list.some((item) => equals(item, TRUE))) return TRUE;
    return list.some(isUnknown) ? unknownFrom(BOOL, list) : FALSE;
  },
});

/** Terraform may tell two collections apart by their known parts, where we leave the comparison open. */
function openComparison(type: Type, candidates: readonly Value[], wanted: Value): Value {
  const compared = [...candidates, wanted];
  return isPrimitive(wanted.type) ? unknownFrom(type, compared) : inDoubt(type, compared);
}

const contains = define({
  parameters: [value("list"), value("value")],
  returns: BOOL,
  compute([list, wanted]) {
    if (list.kind !== "sequence") throw wrongType("a list, set or tuple", list, 0);
    const candidates = list.items.filter((item) => equals(item, wanted) !== false);
    if (candidates.some((item) => equals(item, wanted))) return TRUE;
    return candidates.length > 0 ? openComparison(BOOL, candidates, wanted) : FALSE;
  },
});

const index = define({
  parameters: [value("list"), value("value")],
  returns: NUMBER,
  compute([list, wanted]) {
    requireOrdered(list, 0);
    for (const [position, item] of itemsIn(list).entries()) {
      const isEqual = equals(item, wanted);
      if (isEqual) return integerValue(position);
      if (isEqual === undefined) return openComparison(NUMBER, [item], wanted);
    }
    throw new CallFailure("the list does not hold the value", 1);
  },
});

const compact = define({
  parameters: [value("list", STRINGS)],
  returns: STRINGS,
  compute([list]) {
    if (!isWhollyKnown(list)) return waitingWithin(STRINGS, [list]);
    const kept = itemsIn(list).filter((item) => item.kind === "string" && item.text !== "");
    return listValue(STRING, kept);
  },
});

/** Equal for equal values of one type, both wholly known. */
export function identityOf(item: Value): string {
  const identity = encodeJson(item);
  return identity === "-0" ? "0" : identity;
}

const distinct = define({
  parameters: [value("list", ANY_LIST)],
  returns: typeOfFirst,
  compute([list]) {
    if (!isWhollyKnown(list)) return waitingWithin(list.type, [list]);
    const seen = new Set<string>();
    const firsts = itemsIn(list).filter((item) => seen.size < seen.add(identityOf(item)).size);
    return sequenceValue(list.type, firsts);
  },
});

const sort = define({
  parameters: [value("list", STRINGS, { allowsUnknown: true })],
  returns: STRINGS,
  compute([list]) {
    if (isUnknown(list)) return list;
    if (isWhollyKnown(list)) return listValue(STRING, textsIn(list, 0).sort(compareStrings).map(stringValue));
    // The length stays known, although no element's place is.
    return listValue(STRING, Array(itemsIn(list).length).fill(waitingWithin(STRING, [list])));
  },
});

const matchkeys = define({
  parameters: [value("values", ANY_LIST), value("keys", ANY_LIST), value("searchset", ANY_LIST)],
  returns: typeOfFirst,
  compute([values, keys, searchset]) {
    const lists = [values, keys, searchset];
    if (!lists.every(isWhollyKnown)) return inDoubt(values.type, lists);
    const shared = unify([keys.type, searchset.type]);
    if (!shared) throw new CallFailure("the keys and the search set must have one type", 2);
    const [valueCount, keyCount] = [values, keys].map((list) => itemsIn(list).length);
    if (valueCount !== keyCount) {
      throw new CallFailure(`the values and keys must be equally many, but are ${valueCount} and ${keyCount}`);
    }
    const wanted = new Set(itemsIn(convertedTo(shared, searchset)).map(identityOf));
    const areWanted = itemsIn(convertedTo(shared, keys)).map((key) => wanted.has(identityOf(key)));
    return sequenceValue(
      values.type,
      itemsIn(values).filter((_, position) => areWanted[position]),
    );
  },
});

function typeOfOnly([list]: readonly Value[]): Type {
  if (!list || list.type.kind === "dynamic") return DYNAMIC;
  const { type } = list;
  if (type.kind === "list" || type.kind === "set") return type.element;
  if (type.kind !== "tuple") throw wrongType("a list, set or tuple", list, 0);
  if (type.elements.length > 1) throw moreThanOne(type.elements.length);
  return type.elements[0] ?? DYNAMIC;
}

function moreThanOne(count: number): CallFailure {
  return new CallFailure(`the list may have at most one element, but has ${count}`, 0);
}

const one = define({
  parameters: [value("list")],
  returns: typeOfOnly,
  compute([list], { resultType }) {
    if (hasUnknownLength(list)) return waitingWithin(resultType, [list]);
    const all = itemsIn(list);
    if (all.length > 1) throw moreThanOne(all.length);
    return all[0] ?? nullValue(resultType);
  },
});

const CANDIDATES = value("vals", DYNAMIC, { allowsNull: true, allowsUnknown: true });

const coalesce = define({
  parameters: [],
  rest: CANDIDATES,
  returns: DYNAMIC,
  compute(candidates) {
    if (candidates.length === 0) throw new CallFailure("it needs at least one value");
    const types = candidates.map((candidate) => candidate.type);
    // Beside a string, a value of a type that we do not know either becomes a string too or fails.
    const areText =
      types.some((type) => type.kind === "string") &&
      types.every((type) => isPrimitive(type) || type.kind === "dynamic");
    const isUnsettled = !areText && candidates.length > 1 && candidates.some(hasVagueType);
    const type = isUnsettled ? DYNAMIC : unify(types);
    if (!type) throw new CallFailure("the values must all have one type, or convert to one");

    const first = candidates.find((item) => item.kind !== "null" && !(item.kind === "string" && item.text === ""));
    if (!first) throw new CallFailure("every value is null or an empty string");
    if (isUnsettled) return isUnknown(first) ? waitingToJoin(DYNAMIC, [first]) : inDoubt(DYNAMIC, candidates);
    const converted = convertedTo(type, first);
    if (!isUnknown(converted)) return converted;
    // A hidden value may be null, and then one of the others is taken, which need not have its type.
    return waitingFor(isHidden(first) ? type : converted.type, [converted]);
  },
});

const coalescelist = define({
  parameters: [],
  rest: CANDIDATES,
  returns: DYNAMIC,
  compute(lists) {
    // Terraform checks the arguments only up to the first that it does not know.
    const open = lists.findIndex(isUnknown);
    (open < 0 ? lists : lists.slice(0, open)).forEach(requireOrdered);
    const first = lists.find((list) => isUnknown(list) || (list.kind === "sequence" && list.items.length > 0));
    if (!first) throw new CallFailure("it needs a list that is neither empty nor null");
    return isUnknown(first) ? waitingFor(DYNAMIC, [first]) : first;
  },
});

/** `contains` as it is from Terraform 1.16. */
export const containsEvenNull: EagerFunction = {
  ...contains,
  parameters: [value("list"), value("value", DYNAMIC, { allowsNull: true })],
};

export const SEARCH_FUNCTIONS = {
  alltrue,
  anytrue,
  coalesce,
  coalescelist,
  compact,
  contains,
  distinct,
  index,
  matchkeys,
  one,
  sort,
};
