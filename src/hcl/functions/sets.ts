import { joined } from "../../findings/grouping.ts";
import { type CallContext, CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { sameType, setValue } from "../values/compare.ts";
import { hasVagueType, isAfterApply, isWhollyKnown } from "../values/known.ts";
import { DYNAMIC, isCollection, isSequence, listOf, setOf, type Type, tupleOf } from "../values/type.ts";
import { partsOf } from "../values/type-structure.ts";
import { unify } from "../values/unify.ts";
import { listValue, tupleValue, type Value } from "../values/value.ts";
import { asGiven, define, itemsIn, limitItems, NotModelled, value, wrongType } from "./define.ts";
import { convertedTo } from "./lists.ts";
import { hasShape, hasUnknownLength, inDoubt, markedLike, waitingFor, waitingWithin } from "./partial.ts";
import { identityOf } from "./searches.ts";

const ANY_SET = setOf(DYNAMIC);

function elementOf(type: Type): Type {
  return isCollection(type) ? type.element : DYNAMIC;
}

function sharedSetType(sets: readonly Value[]): Type {
  if (sets.some(hasVagueType)) return ANY_SET;
  const isBareEmpty = (set: Value): boolean =>
    set.kind === "sequence" && set.items.length === 0 && sameType(set.type, ANY_SET);
  const elements = sets.filter((set) => !isBareEmpty(set)).map((set) => elementOf(set.type));
  const element = elements.length > 0 ? unify(elements) : DYNAMIC;
  if (!element) throw new CallFailure("the elements of all the sets must have one type, or convert to one");
  return setOf(element);
}

function membersAs(type: Type, set: Value): readonly Value[] {
  const members = itemsIn(convertedTo(type, set));
  if (members.some((member) => !sameType(member.type, elementOf(type)))) throw new NotModelled();
  return members;
}

const setunion = define({
  parameters: [value("first_set", ANY_SET)],
  rest: value("other_sets", ANY_SET),
  returns: sharedSetType,
  compute(sets, { resultType }) {
    if (sets.some(hasVagueType)) return inDoubt(resultType, sets);
    const members = joined(sets.map((set) => membersAs(resultType, set)));
    return setValue(elementOf(resultType), members);
  },
});

/** Keeps those of the first set's members that are in all of the other sets, or in none. */
function filtering(keeps: "shared" | "unshared"): (sets: Value[], context: CallContext) => Value {
  return (sets, { resultType }) => {
    if (!sets.every(isWhollyKnown)) return waitingWithin(resultType, sets);
    const [first = [], ...others] = sets.map((set) => membersAs(resultType, set));
    const identities = others.map((members) => new Set(members.map(identityOf)));
    const kept = first.filter((member) => {
      const identity = identityOf(member);
      return identities.every((other) => other.has(identity) === (keeps === "shared"));
    });
    return setValue(elementOf(resultType), kept);
  };
}

/** The type that one argument's elements have in the product. Undefined when it depends on what we do not know. */
function factorType(factor: Value, index: number): Type | undefined {
  const { type } = factor;
  if (!isSequence(type)) throw wrongType("a list or a set", factor, index);
  if (hasVagueType(factor)) return undefined;
  const element = partsOf(type).length > 0 ? unify(partsOf(type)) : DYNAMIC;
  if (!element) throw new CallFailure("the elements must all have one type, or convert to one", index);
  return element;
}

/** Each row of a product is a new value with a type of its own, which costs far more than copying a member. */
const STEPS_PER_CELL = 2;

function productOf(factors: Value[], { spend }: CallContext): Value {
  if (factors.some((factor) => factor.type.kind === "dynamic")) return openProduct(DYNAMIC, factors);
  if (factors.length < 2) throw new CallFailure("it needs at least two lists or sets");
  const types = factors.map(factorType);
  const row = tupleOf(types.map((type) => type ?? DYNAMIC));
  const isSet = factors.some((factor) => factor.type.kind === "set");
  if (factors.some(hasUnknownLength) || types.includes(undefined))
    return openProduct(isSet ? setOf(row) : listOf(row), factors);

  const columns = factors.map((factor, index) =>
    itemsIn(factor).map((item) => convertedTo(types[index] ?? DYNAMIC, item)),
  );
  const count = columns.reduce((total, column) => total * column.length, 1);
  limitItems(count * columns.length);
  spend(count * columns.length * STEPS_PER_CELL);
  const rows = Array.from({ length: count }, (_, number) => tupleValue(combination(columns, number)));
  if (rows.some((made) => !sameType(made.type, row))) throw new NotModelled();
  return isSet ? setValue(row, rows) : listValue(row, rows);
}

/** Counts through the columns like an odometer, the last one fastest. */
function combination(columns: Value[][], number: number): Value[] {
  let rest = number;
  const picks = columns.toReversed().map((column) => {
    const pick = column[rest % column.length] as Value;
    rest = Math.floor(rest / column.length);
    return pick;
  });
  return picks.reverse();
}

/** Terraform works out bounds for the product's length, unless it has none for one of the factors. */
function openProduct(type: Type, factors: Value[]): Value {
  const isUnbounded = (factor: Value): boolean =>
    isAfterApply(factor) && factor.refined !== "closely" && !hasShape(factor.type);
  return factors.some(isUnbounded) ? waitingFor(type, factors) : inDoubt(type, factors);
}

export const SET_FUNCTIONS: Record<string, EagerFunction> = {
  setintersection: define({
    parameters: [value("first_set", ANY_SET)],
    rest: value("other_sets", ANY_SET),
    returns: sharedSetType,
    compute: filtering("shared"),
  }),
  setproduct: define({
    parameters: [],
    rest: asGiven("sets"),
    returns: DYNAMIC,
    compute: (factors, context) => markedLike(factors, productOf(factors, context)),
  }),
  setsubtract: define({
    parameters: [value("a", ANY_SET), value("b", ANY_SET)],
    returns: sharedSetType,
    compute: filtering("unshared"),
  }),
  setunion,
};
