import { applyDefaults } from "../../hcl/evaluation/type-constraint.ts";
import { sortedEntries } from "../../hcl/values/compare.ts";
import { convert } from "../../hcl/values/convert.ts";
import { isSurelyEmpty, isWhollyKnown } from "../../hcl/values/known.ts";
import { withMarks } from "../../hcl/values/marks.ts";
import { isPrimitive, type Type } from "../../hcl/values/type.ts";
import { integerValue, objectValue, POISONED, stringValue, unknown, type Value } from "../../hcl/values/value.ts";
import type { Variable } from "../model/module.ts";
import { type Argument, type Evaluated, findArgument, isConstantArgument, type Section } from "../outline/section.ts";
import type { Fault, Place } from "./failure.ts";
import type { Frame } from "./frame.ts";
import { claimInstances } from "./limits.ts";

/** An argument that is asked for while it is being evaluated is in a cycle, which the graph reports. */
const IN_PROGRESS: Evaluated = { written: POISONED, converted: POISONED };

const NO_BLOCKS: readonly EvaluatedBlock[] = [];

/** One instance of a block. Each part is evaluated when it is first asked for, and only once. */
export class EvaluatedBlock {
  /** By the index of the argument. */
  #evaluated: (Evaluated | undefined)[] | undefined;
  #children: readonly EvaluatedBlock[] | undefined;

  constructor(
    readonly section: Section,
    readonly frame: Frame,
    readonly parent?: EvaluatedBlock,
    /** True when it stands in for the unknown number of blocks that a `dynamic` block generates. */
    readonly isStandIn: boolean = false,
  ) {}

  /** An argument's value as written. Undefined when the argument is not set. */
  value(name: string): Value | undefined {
    const argument = findArgument(this.section, name);
    return argument && this.evaluate(argument).written;
  }

  /** An argument's value, converted to the argument's type. Poison when it does not fit. */
  converted(name: string): Value | undefined {
    const argument = findArgument(this.section, name);
    return argument && this.evaluate(argument).converted;
  }

  placeOf(name: string): Place {
    return { frame: this.frame, argument: findArgument(this.section, name) };
  }

  /** Nested blocks. In place of a `dynamic` block are the `content` blocks that it generates. */
  get children(): readonly EvaluatedBlock[] {
    if (this.section.children.length === 0) return NO_BLOCKS;
    if (this.#children) return this.#children;
    const children: EvaluatedBlock[] = [];
    for (const section of this.section.children) {
      if (section.role !== "dynamic") children.push(new EvaluatedBlock(section, this.frame, this));
      else for (const generated of this.#generate(section)) children.push(generated);
    }
    this.#children = children;
    return children;
  }

  childrenNamed(name: string): EvaluatedBlock[] {
    return this.children.filter(({ section }) => section.name.text === name);
  }

  /** Takes one of the block's own arguments. */
  evaluate(argument: Argument): Evaluated {
    const known = argument.settled ?? this.#evaluated?.[argument.index];
    if (known) return known;
    const { failures } = this.frame.module.walk;
    const failedBefore = failures.length;
    this.#evaluated ??= new Array(this.section.arguments.length);
    this.#evaluated[argument.index] = IN_PROGRESS;
    const written = this.#evaluateAsUsed(argument);
    const evaluated = { written, converted: this.#convert(written, argument) };
    this.#evaluated[argument.index] = evaluated;
    // Each instance has to record its own failure.
    const isSameEverywhere = argument.use !== "value" || isConstantArgument(argument);
    if (isSameEverywhere && failures.length === failedBefore) argument.settled = evaluated;
    return evaluated;
  }

  #evaluateAsUsed(argument: Argument): Value {
    const { use, attribute } = argument;
    if (use === "bare" || use === "addresses") return unknown();
    if (use === "value" || isConstantArgument(argument)) return this.frame.evaluate(attribute.value, argument);
    return use === "constant" ? POISONED : unknown();
  }

  #convert(value: Value, argument: Argument): Value {
    const { owner } = argument.section;
    const isDefault = owner.kind === "variable" && argument.attribute === owner.default;
    const variable = isDefault ? owner : argument.variable;
    const isResult = owner.kind === "output" && !this.parent && argument.name === "value";
    const type = variable?.type ?? (isResult ? owner.type : argument.type);
    if (!type) return value;
    const { value: expression } = argument.attribute;
    return fit(value, type, variable, (fault) =>
      this.frame.fail({ ...fault, span: expression.span, expression }, argument),
    );
  }

  #generate(section: Section): EvaluatedBlock[] {
    const content = section.children.find(({ role }) => role === "content");
    const forEach = findArgument(section, "for_each");
    if (!content || !forEach) return [];
    const expression = forEach.attribute.value;
    const value = this.frame.evaluate(expression, forEach);
    if (value.kind === "null" || isPrimitive(value.type)) {
      this.frame.fail({ kind: "dynamic-collection", span: expression.span, expression, value }, forEach);
    }

    const pairs = pairsOf(value);
    if (pairs && claimInstances(this.frame.module.walk, pairs.length, expression.span)) {
      return pairs.map(([key, element]) => {
        const iterator = withMarks(iteratorOf(key, element), value.marks);
        return new EvaluatedBlock(content, this.frame.withIterator(section, iterator), this);
      });
    }
    const element = "element" in value.type ? unknown(value.type.element) : unknown();
    const doubt = { condition: `the dynamic ${section.name.text} block has any elements`, span: expression.span };
    const frame = this.frame.withIterator(section, iteratorOf(unknown(), element), doubt);
    return [new EvaluatedBlock(content, frame, this, true)];
  }
}

function iteratorOf(key: Value, value: Value): Value {
  return objectValue(new Map<string, Value>().set("key", key).set("value", value));
}

/** The keys and elements of a collection, if it is known how many there are. */
export function pairsOf(collection: Value): [Value, Value][] | undefined {
  if (isSurelyEmpty(collection)) return [];
  if (collection.kind === "mapping") return sortedEntries(collection).map(([key, value]) => [stringValue(key), value]);
  if (collection.kind !== "sequence") return undefined;
  if (collection.type.kind !== "set") return collection.items.map((item, index) => [integerValue(index), item]);
  return collection.items.length <= 1 || isWhollyKnown(collection)
    ? collection.items.map((item) => [item, item])
    : undefined;
}

type Misfit = Omit<Extract<Fault, { kind: "wrong-type" }>, "span">;

/** Converts a value for an argument or a variable, whose type may give defaults to optional attributes. */
export function fit(
  value: Value,
  wanted: Type,
  variable: Variable | undefined,
  fail: (misfit: Misfit) => Value,
): Value {
  if (wanted.kind === "dynamic") return value;
  const completed = variable?.typeDefaults ? applyDefaults(value, variable.typeDefaults) : value;
  const conversion = convert(completed, wanted);
  if ("value" in conversion) return conversion.value;
  return fail({ kind: "wrong-type", value, wanted, variable, mismatch: conversion.mismatch });
}
