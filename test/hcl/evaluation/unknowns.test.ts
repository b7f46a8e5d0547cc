import { expect, test } from "vitest";
import { formatValue } from "../../../src/hcl/values/describe.ts";
import { withMarks } from "../../../src/hcl/values/marks.ts";
import { listOf, STRING } from "../../../src/hcl/values/type.ts";
import { unknown } from "../../../src/hcl/values/value.ts";
import { afterApply, evaluateText, ORIGIN } from "./support/evaluation.ts";
import { generateExpressions, seededRandom } from "./support/generator.ts";
import { changeFromHiding, hideSome } from "./support/hiding.ts";

const LOCALS = { id: afterApply(STRING), ids: afterApply(listOf(STRING)), any: unknown(), name: unknown(STRING) };

test.each([
  'local.id != ""',
  "local.id == null",
  'local.id != "" ? 1 : 0',
  '"x-${local.id}"',
  '"${local.name}-${local.id}"',
  'upper("x-${local.id}")',
  "length(local.ids) > 0 ? 1 : 0",
  'length(local.id == "" ? ["a"] : [])',
  "{ for id in local.ids : id => 1 }",
  "{ for id in [local.name, local.id] : id => 1 }",
  "toset(local.ids[*])",
])("%s is known only after apply", (text) => {
  expect(evaluateText(text, LOCALS).value).toMatchObject({ reason: { kind: "after-apply", origin: ORIGIN } });
});

test.each([
  '"x-${local.id}" != null',
  '"x-${local.id}" != ""',
  'format("x-%s", local.id) != ""',
  'local.id == "" ? 1 : 1',
  'local.id == "" ? 1 : local.any',
  '(local.id == "" ? 1 : 2) > 0',
  'startswith("x-${local.id}", "x")',
  'local.id == "" && local.any',
  "true ? [] : local.any",
  "true ? 1 : local.any",
  "true ? toset([]) : toset([local.any])",
  "tolist([1, local.any])[0]",
  '[for name in toset(["a", local.name]) : 1]',
  'try(local.any.a, "d")',
  "try([local.any.a, 1][1], 2)",
  'try("${local.id}${local.name}", "d")',
  "can(local.any.a)",
  "1 / 0",
  "1e999999999",
])("Terraform may know %s, and we do not", (text) => {
  expect(evaluateText(text, LOCALS).value).toMatchObject({ reason: { kind: "not-modelled" } });
});

test.each([
  ['true ? "a" : local.any', '"a"'],
  ["false ? [][0] : 1", "1"],
  ["local.any || true", "true"],
  ["keys(true ? { a = local.any, b = 1 } : {})", '["a", "b"]'],
  ["tolist([{ a = 1, b = local.any }, { a = 2, b = 3 }])[1].a", "2"],
  ["ceil(10 / 3)", "4"],
  ["length(false ? local.any : [])", "0"],
  ["length(toset(false ? [local.any] : []))", "0"],
  ["length(false ? { a = local.any } : {})", "0"],
  ["length(false ? [local.any] : false ? local.any : [])", "0"],
  ["[for item in (true ? [] : local.any) : item.a]", "[]"],
])("%s is %s whatever the unknowns are", (text, expected) => {
  expect(formatValue(evaluateText(text, LOCALS).value)).toBe(expected);
});

test.each([
  ['local.any ? sensitive("a") : "b"', true],
  ["local.any ? local.secret : null", true],
  ["local.any ? local.secret.a : local.secret.b", true],
  ["true ? local.secret.a : null", true],
  ['false && local.secret != ""', true],
  ['{ a = sensitive("a") } == null', true],
  // Where the secret is null, the lookup fails, is dropped, and leaves no mark.
  ["local.any ? local.secret.a : null", false],
  ['false ? local.secret.a : "b"', false],
  ["false && local.secret.a", false],
])("that %s is surely sensitive is %s", (text, isSensitive) => {
  const secret = withMarks(unknown(), { sensitive: ORIGIN });
  const { value } = evaluateText(text, { ...LOCALS, secret });
  expect(value.marks?.sensitive !== undefined).toBe(isSensitive);
  if (!isSensitive) expect(value.kind).toBe("unknown");
});

test("hiding inputs never gives a new problem, another value or a new mark", { timeout: 60_000 }, () => {
  const random = seededRandom(2);
  const changes = generateExpressions(2, 4000).flatMap((text) => {
    const change = changeFromHiding(text, hideSome(random));
    return change ? { text, change } : [];
  });
  expect(changes).toEqual([]);
});
