// Evaluates text in a scope where `local.NAME` is one of the given values.
import { createHash } from "node:crypto";
import * as jsYaml from "js-yaml";
import * as re2js from "re2js";
import * as yaml from "yaml";
import { SourceFile } from "../../../../src/findings/source.ts";
import { evaluate } from "../../../../src/hcl/evaluation/evaluate.ts";
import type { Problem } from "../../../../src/hcl/evaluation/problem.ts";
import type { Scope } from "../../../../src/hcl/evaluation/scope.ts";
import { builtinFunctions } from "../../../../src/hcl/functions/index.ts";
import { parseExpression } from "../../../../src/hcl/syntax/parse.ts";
import type { Type } from "../../../../src/hcl/values/type.ts";
import { type Origin, POISONED, unknown, type Value } from "../../../../src/hcl/values/value.ts";
import { INPUTS } from "./generator.ts";

export const ORIGIN: Origin = { address: "terraform_data.a.output", span: new SourceFile("main.tf", "").span(0, 0) };

export function afterApply(type: Type) {
  return unknown(type, { kind: "after-apply", origin: ORIGIN });
}

export function parse(text: string) {
  const { expression, problems } = parseExpression(new SourceFile("main.tf", text));
  if (problems.length > 0) throw new Error(`${problems[0]!.title}: ${text}`);
  return expression;
}

const library = builtinFunctions({
  tool: "terraform",
  libraries: { jsYaml: () => jsYaml, re2js: () => re2js, yaml: () => yaml },
  readFile: () => ({ kind: "missing" }),
  listFiles: () => undefined,
  hash: (algorithm, data) => createHash(algorithm).update(data).digest(),
  findFunction: () => undefined,
});

export function evaluateText(text: string, locals: Record<string, Value> = {}) {
  const problems: Problem[] = [];
  const scope: Scope = {
    resolve: ({ steps: [step] }) => ({
      value: (step?.kind === "attribute" && locals[step.name.text]) || POISONED,
      stepsUsed: 1,
    }),
    findFunction: (name) => library.get(name),
  };
  const value = evaluate(parse(text), scope, (problem) => problems.push(problem));
  return { value, problems };
}

export function valueOfText(text: string) {
  const { value, problems } = evaluateText(text);
  if (problems.length > 0) throw new Error(`${problems[0]!.kind}: ${text}`);
  return value;
}

/** The generator's inputs, as Terraform sees them once it has applied. */
export const APPLIED_INPUTS = Object.fromEntries(INPUTS.map(({ name, text }) => [name, valueOfText(text)]));

/** The same during a plan. */
export const PLANNED_INPUTS = Object.fromEntries(
  INPUTS.map(({ name, isAfterApply }) => [
    name,
    isAfterApply ? afterApply(APPLIED_INPUTS[name]!.type) : APPLIED_INPUTS[name]!,
  ]),
);

export function valuesIn(problem: Problem): Value[] {
  return Object.values(problem)
    .flat()
    .filter((field) => typeof field === "object" && "kind" in field && typeof field.type === "object");
}
