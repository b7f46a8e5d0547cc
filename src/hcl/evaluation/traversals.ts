import type { Access, AttributeStep, IndexStep, Reference, Step, Traversal } from "../syntax/tree.ts";
import { sharedType } from "../values/align.ts";
import { hasVagueType, isHidden, weakened } from "../values/known.ts";
import { withMarks } from "../values/marks.ts";
import { DYNAMIC, isSequence, listOf, type Type, tupleOf } from "../values/type.ts";
import { partsOf } from "../values/type-structure.ts";
import {
  listValue,
  POISONED,
  refinedUnknown,
  type Sequence,
  stringValue,
  tupleValue,
  type Unknown,
  unknown,
  type Value,
} from "../values/value.ts";
import type { Context } from "./context.ts";
import { attributeOf, elementOf } from "./members.ts";

/** The steps of a traversal from `start` up to `end`. */
interface Stretch {
  traversal: Traversal;
  start: number;
  end: number;
}

export function evaluateReference(traversal: Reference, context: Context): Value {
  const bound = context.bound(traversal.root.text);
  const end = traversal.steps.length;
  if (bound) return end === 0 ? bound : follow(bound, { traversal, start: 0, end }, context);
  const { value, stepsUsed } = context.scope.resolve(traversal);
  return stepsUsed === end ? value : follow(value, { traversal, start: stepsUsed, end }, context);
}

export function evaluateAccess(traversal: Access, context: Context): Value {
  return follow(context.evaluate(traversal.source), { traversal, start: 0, end: traversal.steps.length }, context);
}

function follow(source: Value, { traversal, start, end }: Stretch, context: Context): Value {
  let value = source;
  let next = start;
  for (let step = traversal.steps[next]; step && next < end; step = traversal.steps[next]) {
    if (step.kind === "splat") {
      const mapped = { traversal, start: next + 1, end: step.dotted ? endOfDotted(traversal.steps, next + 1) : end };
      value = withMarks(splat(value, mapped, context.concealing(value.marks)), value.marks);
      next = mapped.end;
    } else {
      value = takeStep(value, step, traversal, next, context);
      next++;
    }
  }
  return value;
}

function endOfDotted(steps: readonly Step[], start: number): number {
  const isDotted = (step: Step): boolean => step.kind === "attribute" || (step.kind === "index" && step.dotted);
  const end = steps.findIndex((step, index) => index >= start && !isDotted(step));
  return end === -1 ? steps.length : end;
}

function takeStep(
  target: Value,
  step: AttributeStep | IndexStep,
  traversal: Traversal,
  stepIndex: number,
  context: Context,
): Value {
  const given = step.kind === "index" ? context.evaluate(step.key) : step.name.text;
  const member = typeof given === "string" ? attributeOf(target, given) : elementOf(target, given);
  if (typeof member !== "string") return member;
  const key = typeof given === "string" ? stringValue(given) : given;
  return context.fail({ kind: "access", span: step.span, reason: member, traversal, stepIndex, target, key });
}

function splat(source: Value, mapped: Stretch, context: Context): Value {
  if (source.kind === "poisoned") return POISONED;
  if (source.kind === "unknown") return splatUnknown(source, mapped, context);
  if (source.kind === "sequence") return context.run.budget.admit(splatSequence(source, mapped, context));
  if (source.kind !== "null") return tupleValue([follow(source, mapped, context)]);
  if (!isSequence(source.type)) return tupleValue([]);

  const { traversal } = mapped;
  const stepIndex = mapped.start - 1;
  const span = traversal.steps[stepIndex]?.span ?? traversal.span;
  const key = stringValue("*");
  return context.fail({ kind: "access", span, reason: "inside-null", traversal, stepIndex, target: source, key });
}

function splatSequence(source: Sequence, mapped: Stretch, context: Context): Value {
  context.run.budget.spend(source.items.length);
  const items = source.items.map((item) => follow(item, mapped, context));
  if (source.type.kind === "tuple") return tupleValue(items);
  if (items.length === 0) {
    // Terraform tries the steps on the element type, so they can fail on an empty list too.
    const [element] = mappedTypes(source.type, mapped, context) ?? [];
    return element ? listValue(element, []) : POISONED;
  }
  const element = sharedType(items);
  return element.kind === "dynamic" && !items.every((item) => item.type === DYNAMIC || hasVagueType(item))
    ? unknown()
    : listValue(element, items);
}

function splatUnknown(source: Unknown, mapped: Stretch, context: Context): Value {
  const { type, reason, refined } = source;
  if (isSequence(type)) {
    const types = mappedTypes(type, mapped, context);
    if (!types) return POISONED;
    const resultType = type.kind === "tuple" ? tupleOf(types) : listOf(types[0] ?? DYNAMIC);
    // A set of one known length would make a known list.
    const mayBeKnown = type.kind === "set" && refined === "closely";
    return refinedUnknown(resultType, mayBeKnown ? weakened(reason) : reason, refined ?? "slightly");
  }
  // A single value makes an empty tuple if it is null, and then the steps are not taken. Otherwise it makes a known one.
  if (type.kind !== "dynamic" && !isHidden(source) && follow(source, mapped, context).kind === "poisoned") {
    return POISONED;
  }
  return unknown(DYNAMIC, refined ? weakened(reason) : reason);
}

/** The type that the steps give for each member type. Undefined when they fail. */
function mappedTypes(sequence: Type, mapped: Stretch, context: Context): Type[] | undefined {
  const results = partsOf(sequence).map((part) => follow(unknown(part), mapped, context));
  return results.some((result) => result.kind === "poisoned") ? undefined : results.map((result) => result.type);
}
