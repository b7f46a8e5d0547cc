import type { EagerFunction, LazyFunction, Report } from "../evaluation/scope.ts";
import { applyDefaults, readTypeConstraint } from "../evaluation/type-constraint.ts";
import type { Call, Expression } from "../syntax/tree.ts";
import { convert } from "../values/convert.ts";
import { hasPoison } from "../values/known.ts";
import { deepMarks, withMarks, withoutDeepMarks } from "../values/marks.ts";
import { BOOL, DYNAMIC, listOf, mapOf, NUMBER, STRING, setOf, type Type } from "../values/type.ts";
import { POISONED, unknown, type Value } from "../values/value.ts";
import { asGiven, define } from "./define.ts";
import { isUnknown, markedLike } from "./partial.ts";

function convertArgument(value: Value, type: Type, parameter: string, call: Call, report: Report): Value {
  const conversion = convert(value, type);
  if ("mismatch" in conversion) {
    const span = call.arguments[0]?.span ?? call.span;
    report({ kind: "argument-type", span, call, index: 0, parameter, value, mismatch: conversion.mismatch });
    return POISONED;
  }
  // These functions forget all that Terraform knew of an unknown value, its length included.
  return isUnknown(value) && !value.isEmpty
    ? markedLike([value], unknown(conversion.value.type, value.reason))
    : conversion.value;
}

function convertingTo(type: Type): EagerFunction {
  return define({
    parameters: [asGiven("v", DYNAMIC, { allowsNull: true })],
    returns: type,
    compute: ([value], { call, report }) => convertArgument(value, type, "v", call, report),
  });
}

/** Its second argument is a type, which is read rather than evaluated. */
const convertToConstraint: LazyFunction = {
  least: 2,
  most: 2,
  apply(call, attempt, report) {
    const [source, constraint] = call.arguments as [Expression, Expression];
    const { value, problems } = attempt(source);
    for (const problem of problems) report(problem);
    const { type, defaults, problems: faults } = readTypeConstraint(constraint);
    for (const { span, message } of faults) {
      const clause = `the type is not valid. ${message.replace(/\.$/, "")}`;
      report({ kind: "call-failed", span, call, arguments: [value], index: 1, message: clause });
    }
    if (hasPoison(value) || faults.length > 0) return POISONED;
    const converted = applyDefaults(convertArgument(value, type, "value", call, report), defaults);
    return withMarks(withoutDeepMarks(converted), deepMarks(value));
  },
};

export const CONVERSION_FUNCTIONS = {
  convert: convertToConstraint,
  tobool: convertingTo(BOOL),
  tolist: convertingTo(listOf(DYNAMIC)),
  tomap: convertingTo(mapOf(DYNAMIC)),
  tonumber: convertingTo(NUMBER),
  toset: convertingTo(setOf(DYNAMIC)),
  tostring: convertingTo(STRING),
};
