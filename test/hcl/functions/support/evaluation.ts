// Evaluates calls against a small set of files. Stand-ins turn a value into each kind of unknown:
// late(x) is known only after apply, and hidden(x) is known to Terraform alone. Those ending in "Any" have no type.
import { createHash } from "node:crypto";
import { posix } from "node:path";
import * as jsYaml from "js-yaml";
import * as re2js from "re2js";
import * as yaml from "yaml";
import { SourceFile } from "../../../../src/findings/source.ts";
import { evaluate } from "../../../../src/hcl/evaluation/evaluate.ts";
import type { Problem } from "../../../../src/hcl/evaluation/problem.ts";
import type { FunctionDefinition, Scope } from "../../../../src/hcl/evaluation/scope.ts";
import type { FunctionEnvironment } from "../../../../src/hcl/functions/environment.ts";
import { builtinFunctions } from "../../../../src/hcl/functions/index.ts";
import { parseExpression } from "../../../../src/hcl/syntax/parse.ts";
import { withMarks } from "../../../../src/hcl/values/marks.ts";
import { DYNAMIC } from "../../../../src/hcl/values/type.ts";
import { POISONED, unknown, type Value } from "../../../../src/hcl/values/value.ts";

export type Tool = FunctionEnvironment["tool"];

export const FILES: Record<string, string | Uint8Array> = {
  "f/hello.txt": "Hello\n",
  "f/empty.txt": "",
  "f/marked.txt": "\uFEFFa\r\nb",
  "f/binary.bin": Uint8Array.of(0xff, 0xfe, 0, 1),
  "f/.hidden": "",
  "f/sub/a.json": '{"a": [1, 2]}',
  "f/sub/deep/b.json": "{}",
  "f/sub/x+y (1).txt": "",
  "t/greeting.tpl": "Hello, ${name}!",
  "t/alone.tpl": "${a}",
  "t/loop.tpl": "%{ for k, v in items ~}\n${k}=${upper(v)}\n%{ endfor ~}\n",
  "t/choice.tpl": "%{ if on }${a}%{ else }no%{ endif }",
  "t/script.tpl": "#!/bin/sh\necho ${region} $${HOME}\necho ${USER} ${USER} ${PATH}\n",
  "t/broken.tpl": "one\n${1 +}\n",
  "t/attribute.tpl": "one\n${a.missing}\n",
  "t/nested.tpl": '<${templatefile("t/greeting.tpl", { name = name })}>',
  "t/recursive.tpl": '${n}%{ if n > 0 }${templatefile("t/recursive.tpl", { n = n - 1 })}%{ endif }',
  "t/reads.tpl": '<${file("f/hello.txt")}>',
  "t/marked.tpl": "\uFEFF${a}\r\n",
  "t/asks.tpl": "is ${issensitive(a)}",
};

/** What `local.NAME` stands for, since `templatestring` takes only a reference. */
export const LOCALS: Record<string, string> = {
  greeting: '"Hello, $${name}!"',
  alone: '"$${a}"',
  broken: '"$${1 +}"',
  reads: '"$${file(\\"f/hello.txt\\")}"',
  secret: 'sensitive("Hello, $${name}!")',
  list: '["$${a}"]',
};

const origin = { address: "terraform_data.a.output", span: new SourceFile("main.tf", "").span(0, 0) };

function standIn(make: (value: Value) => Value): FunctionDefinition {
  const parameter = { name: "value", type: DYNAMIC, allowsNull: true, allowsUnknown: true, allowsMarks: true };
  return { parameters: [parameter], returns: DYNAMIC, compute: ([value]) => make(value!) };
}

const STAND_INS = new Map([
  ["late", standIn(({ type }) => unknown(type, { kind: "after-apply", origin }))],
  ["lateAny", standIn(() => unknown(DYNAMIC, { kind: "after-apply", origin }))],
  ["hidden", standIn(({ type }) => unknown(type, { kind: "not-given", origin }))],
  ["hiddenAny", standIn(() => unknown(DYNAMIC))],
  ["ephemeral", standIn((value) => withMarks(value, { ephemeral: origin }))],
]);

function filesBelow(folder: string) {
  const lead = `${posix.normalize(folder)}/`.replace(/\/+$/, "/");
  return Object.keys(FILES)
    .filter((name) => name.startsWith(lead))
    .map((name) => name.slice(lead.length));
}

function readFile(written: string): ReturnType<FunctionEnvironment["readFile"]> {
  const path = posix.normalize(written);
  const content = FILES[path];
  if (/^[/~]|^\.\./.test(path)) return { kind: "off-limits" };
  if (content === undefined) return { kind: path === "." || filesBelow(path).length > 0 ? "directory" : "missing" };
  const bytes = Buffer.from(content);
  return {
    kind: "file",
    bytes: () => bytes,
    source: () => new SourceFile(path, bytes.toString(), typeof content === "string"),
  };
}

function functionsOf(tool: Tool): ReadonlyMap<string, FunctionDefinition> {
  return builtinFunctions({
    tool,
    libraries: { jsYaml: () => jsYaml, re2js: () => re2js, yaml: () => yaml },
    readFile,
    listFiles: (folder) => (/^[/~.]/.test(posix.normalize(folder)) ? undefined : filesBelow(folder)),
    hash: (algorithm, data) => createHash(algorithm).update(data).digest(),
    findFunction: (name) => FUNCTIONS[tool].get(name),
  });
}

export const FUNCTIONS = { terraform: functionsOf("terraform"), opentofu: functionsOf("opentofu") };

function scopeFor(tool: Tool): Scope {
  return {
    findFunction: (name) => FUNCTIONS[tool].get(name) ?? STAND_INS.get(name),
    resolve({ steps: [step] }) {
      const text = step?.kind === "attribute" ? LOCALS[step.name.text] : undefined;
      return { value: text ? evaluateText(text).value : POISONED, stepsUsed: step ? 1 : 0 };
    },
  };
}

export function parse(text: string) {
  const { expression, problems } = parseExpression(new SourceFile("main.tf", text));
  if (problems.length > 0) throw new Error(`${problems[0]!.title}: ${text}`);
  return expression;
}

/** Any reference other than a local above is poison. */
export function evaluateText(text: string, tool: Tool = "terraform"): { value: Value; problems: Problem[] } {
  const problems: Problem[] = [];
  const value = evaluate(parse(text), scopeFor(tool), (problem) => problems.push(problem));
  return { value, problems };
}
