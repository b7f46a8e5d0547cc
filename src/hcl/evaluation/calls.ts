import type { Span } from "../../findings/source.ts";
import type { Call, Expression } from "../syntax/tree.ts";
import { memberCountOf } from "../values/contents.ts";
import { convert, type Mismatch } from "../values/convert.ts";
import { membersMade } from "../values/effort.ts";
import { hasPoison, hasVagueType, isAfterApply, isHidden, strongestReason } from "../values/known.ts";
import { deepMarks, mergeMarks, withMarks, withoutDeepMarks } from "../values/marks.ts";
import { DYNAMIC, isSequence, listOf, type Type } from "../values/type.ts";
import { type Marks, POISONED, refinedUnknown, unknown, type Value } from "../values/value.ts";
import { Context } from "./context.ts";
import {
  type Attempt,
  type CallContext,
  CallFailure,
  type EagerFunction,
  type LazyFunction,
  type Parameter,
} from "./scope.ts";

export function evaluateCall(call: Call, context: Context): Value {
  const definition = context.scope.findFunction(call.name.text);
  if (!definition) return context.fail({ kind: "unknown-function", span: call.name.span, call });
  return "apply" in definition ? callLazily(call, definition, context) : callEagerly(call, definition, context);
}

function callLazily(call: Call, definition: LazyFunction, context: Context): Value {
  if (call.expandsLast) return unknown();
  const { least, most } = definition;
  const given = call.arguments.length;
  if (given < least || given > most) {
    return context.fail({
      kind: "argument-count",
      span: call.span,
      call,
      given,
      least,
      most,
      parameters: ["expression"],
    });
  }
  const attempt = (expression: Expression): Attempt => {
    const { value, problems, doubtful } = context.attempt(expression);
    // Even a known result is no success, if a value that we cannot see might have made some part fail.
    const mayHaveFailed = doubtful && problems.length === 0 && !isHidden(value) && !hasPoison(value);
    return { value: mayHaveFailed ? unknown() : value, problems };
  };
  return definition.apply(call, attempt, context.report);
}

function callEagerly(call: Call, definition: EagerFunction, context: Context): Value {
  const written = call.arguments.map((argument) => context.evaluate(argument));
  const given = call.expandsLast ? expandLast(call, definition, written, context) : written;
  if (!Array.isArray(given)) return written.some(hasPoison) ? POISONED : given;

  const least = definition.parameters.length;
  const most = definition.most ?? (definition.rest ? Number.POSITIVE_INFINITY : least);
  if (given.length < least || given.length > most) {
    const parameters = [...definition.parameters, ...(definition.rest ? [definition.rest] : [])].map(
      ({ name }) => name,
    );
    return context.fail({
      kind: "argument-count",
      span: call.span,
      call,
      given: given.length,
      least,
      most,
      parameters,
    });
  }

  const madeBefore = membersMade();
  const args = given.map((value, index) => convertArgument(call, definition, value, index, context));
  if (given.some(hasPoison) || args.some(hasPoison)) return POISONED;
  try {
    const result = compute(call, definition, args, context);
    context.run.budget.spendOnMadeSince(madeBefore, result);
    return result;
  } catch (error) {
    if (!(error instanceof CallFailure)) throw error;
    const { index, message } = error;
    return context.fail({
      kind: "call-failed",
      span: argumentSpan(call, index),
      call,
      arguments: args,
      index,
      message,
    });
  }
}

function parameterAt({ parameters, rest }: EagerFunction, index: number): Parameter {
  return parameters[index] ?? rest ?? { name: "argument", type: DYNAMIC };
}

/** The arguments that `...` makes all stand where it is written. */
function argumentSpan(call: Call, index: number | undefined): Span {
  if (index === undefined) return call.span;
  return (call.arguments[index] ?? (call.expandsLast ? call.arguments.at(-1) : undefined) ?? call).span;
}

/** All the arguments, or the call's result if they cannot be counted. */
function expandLast(call: Call, definition: EagerFunction, written: Value[], context: Context): Value[] | Value {
  const index = written.length - 1;
  const last = written[index] ?? POISONED;
  if (last.kind === "poisoned") return POISONED;
  if (last.kind === "sequence") {
    context.run.budget.spend(last.items.length);
    return [...written.slice(0, index), ...last.items.map((item) => withMarks(item, last.marks))];
  }
  if (last.kind === "unknown" && (last.type.kind === "dynamic" || isSequence(last.type)))
    return unknown(DYNAMIC, last.reason);
  return refuse(call, definition, last, index, { path: [], found: last, wanted: listOf(DYNAMIC) }, context);
}

function convertArgument(call: Call, definition: EagerFunction, value: Value, index: number, context: Context): Value {
  const { type, allowsNull } = parameterAt(definition, index);
  const isRefusedNull = value.kind === "null" && !allowsNull;
  const conversion = isRefusedNull ? { mismatch: { path: [], found: value, wanted: type } } : convert(value, type);
  return "value" in conversion
    ? conversion.value
    : refuse(call, definition, value, index, conversion.mismatch, context);
}

function refuse(
  call: Call,
  definition: EagerFunction,
  value: Value,
  index: number,
  mismatch: Mismatch,
  context: Context,
): Value {
  const parameter = parameterAt(definition, index).name;
  return context.fail({
    kind: "argument-type",
    span: argumentSpan(call, index),
    call,
    index,
    parameter,
    value,
    mismatch,
  });
}

function compute(call: Call, definition: EagerFunction, marked: Value[], context: Context): Value {
  let marks: Marks | undefined;
  const awaited: Value[] = [];
  const args = marked.map((given, index) => {
    const { allowsMarks, allowsUnknown } = parameterAt(definition, index);
    const own = allowsMarks ? undefined : deepMarks(given);
    const value = own ? withoutDeepMarks(given) : given;
    marks = mergeMarks(marks, own);
    if (value.kind === "unknown" && !allowsUnknown) awaited.push(value);
    return value;
  });
  const resultType = typeof definition.returns === "function" ? definition.returns(args) : definition.returns;

  if (awaited.length > 0) return withMarks(awaiting(awaited, args, resultType), marks);
  if (!definition.compute) return withMarks(unknown(resultType), marks);

  const result = definition.compute(args, callContext(call, resultType, context.concealing(marks)));
  const { budget } = context.run;
  budget.spendOnMembers(args.reduce((sum, value) => sum + widthOf(value), widthOf(result)));
  return withMarks(budget.admit(result), marks);
}

function awaiting(awaited: Value[], args: Value[], type: Type): Value {
  const reason = strongestReason(awaited);
  if (type.kind !== "dynamic") return refinedUnknown(type, reason, "slightly");
  // Terraform may know the type that we lack, unless an argument has none for it either.
  const isUntyped = awaited.some((value) => isAfterApply(value) && value.type.kind === "dynamic" && !value.refined);
  return refinedUnknown(
    type,
    reason,
    isUntyped && args.filter(hasVagueType).every(isAfterApply) ? undefined : "closely",
  );
}

function callContext(call: Call, resultType: Type, { run, report }: Context): CallContext {
  return {
    call,
    resultType,
    report,
    spend: (steps) => run.budget.spend(steps),
    evaluate: (expression, scope, reportInner) => new Context(run, scope, reportInner).evaluate(expression),
  };
}

/** Roughly how many members a function reads or writes. Most only look a key up in a mapping. */
function widthOf(value: Value): number {
  return value.kind === "mapping" ? memberCountOf(value) / 4 : memberCountOf(value);
}
