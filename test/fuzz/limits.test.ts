// Input that would run for hours without its guard, so that a lost guard shows as a test that never ends.
import { expect, test } from "vitest";
import { KnownValues } from "../../src/findings/redaction/values.ts";
import { checked, summarise } from "../support/checking.ts";
import { explained } from "../support/explaining.ts";

const output = (value: string) => `output "a" {\n  value = ${value}\n}\n`;
const loopOverRows = (value: string) =>
  `[for rows in [[for n in range(1000) : { n = n }]] : [for a in range(5) : [for round in range(a * 1000, a * 1000 + 1000) : length(${value})]]]`;

test.each([
  ["regexall", `regexall("(?: *x{1000})? ", format("%500000s", ""))`],
  ["replace", `replace(format("%500000s", ""), "/(?: *x{1000})? /", "")`],
  ["yamldecode", `yamldecode(join("", [for row in range(1000) : format("- %5000s\\n", row)]))`],
  ["range in a loop", "[for a in range(1000) : [for b in range(10) : length(range(1000))]]"],
  ["setproduct in a loop", "[for a in range(20) : length(setproduct(range(1000), range(100)))]"],
  ["a new pattern in each round", `[for a in range(1000) : [for b in range(50) : regexall("\${a}-\${b}", "")]]`],
  ["sort in a loop", "[for a in [range(1000)] : [for b in a : [for c in range(6) : length(sort(concat(a, [b])))]]]"],
  ["sets of objects in a loop", loopOverRows("toset(concat(rows, [{ n = round }]))")],
  ["chunklist in a loop", loopOverRows("chunklist(concat(rows, [{ n = round }]), 1)")],
  ["... in a loop", "[for a in [range(1000)] : [for b in a : [for c in range(4) : max(a...)]]]"],
])("%s stops at the limit", async (_, call) => {
  const { findings } = await checked(output(call));
  expect(summarise(findings)).toEqual(["error expression/too-large main.tf:2"]);
});

test("a pattern with many matches in a long text stays below the limit", async () => {
  const { findings } = await checked(output(`["a"][length(regexall(" ", format("%50000s", ""))) - 50000]`));
  expect(findings).toEqual([]);
});

test("a product of 300,000 rows, and a range in each of 1,000 rounds, stay below the limit", async () => {
  const value = "[length(setproduct(range(1000), range(300))), [for a in range(1000) : length(range(1000))]]";
  expect((await checked(output(value))).findings).toEqual([]);
});

test("the keys of one large map can be read again for each of its entries", async () => {
  const zones = '{ for pair in setproduct(range(1000), range(4)) : join(".", pair) => true }';
  const { findings } = await checked(
    `locals {\n  zones = ${zones}\n}\n${output("[for zone in local.zones : keys(local.zones)[0]]")}`,
  );
  expect(findings).toEqual([]);
});

test("a large list can be converted again in each round of a loop over it", async () => {
  const names = 'flatten([for a in range(3) : [for b in range(1000) : "${a}-${b}"]])';
  const rounds = "[for name in local.names : length(toset(local.names))]";
  expect((await checked(`locals {\n  names = ${names}\n}\n${output(rounds)}`)).findings).toEqual([]);
});

test("a .gitignore pattern with many ** ignores nothing", async () => {
  const path = `${"a/".repeat(50)}main.tf`;
  const { findings } = await checked({ ".gitignore": `${"**/a/".repeat(15)}b\n`, [path]: output("var.a") });
  expect(summarise(findings)).toEqual([`error reference/undeclared ${path}:2`]);
});

test("the advice for a list in a template reads any number of flags before it", async () => {
  const { findings } = await checked(output(`"install ${"--a ".repeat(60)}x \${["a"]}"`));
  expect(summarise(findings)).toEqual(["error template/not-a-string main.tf:2"]);
});

test("long gaps in a log's lines do not hide its cause", () => {
  const gap = " ".repeat(15_000);
  const { ids } = explained(`Error: The platform image${gap}x multiple${gap}x: no space left on device\n`);
  expect(ids).toEqual(explained("Error: x: no space left on device\n").ids);
});

test("instances cannot multiply the work of an expression without end", async () => {
  const input = 'format("%900000s%d", "", count.index) == ""';
  const { findings } = await checked(`resource "terraform_data" "a" {\n  count = 100000\n  input = ${input}\n}\n`);
  expect(summarise(findings)).toEqual(["error instances/too-large main.tf:3"]);
  expect(findings[0]?.cause).toContain("20,000,000 steps");
});

const POD = "apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec: { command: [], configMap: {} }\n";
const aliases = Array.from({ length: 40 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`);

test.each([
  ["length", "pod.yaml", `${POD}# ${"a".repeat(8_000_000)}\n`],
  ["aliases", "pod.yaml", `${POD}a0: &a0 a\n${aliases.join("")}`],
  ["nesting", "pod.yaml", `${POD}a: ${"[".repeat(5000)}${"]".repeat(5000)}\n`],
  ["length", "Dockerfile", `FROM debian\nRUN ${"a ".repeat(100_000)}\n`],
])("the %s of %s past its limit is an error", async (_, name, text) => {
  expect(summarise((await checked({ [name]: text })).findings)).toEqual([`error file/unreadable ${name}:1`]);
});

test("a long secret that repeats itself is hidden whole", () => {
  const secret = "Zq81".repeat(100_000);
  const known = new KnownValues();
  known.add(secret);
  expect(known.findIn(`a ${secret} b`)).toMatchObject([{ start: 2, end: 2 + secret.length }]);
});

test("each of hundreds of misspelt references has its repair at once", async () => {
  const pair = (_, index) => `variable "setting_${index}" {}\noutput "o${index}" {\n  value = var.seting_${index}\n}\n`;
  const { findings } = await checked(Array.from({ length: 300 }, pair).join(""));
  expect(findings.map(({ fix }) => fix?.summary)).toEqual(
    Array.from({ length: 300 }, (_, index) => `write var.setting_${index}`),
  );
});
