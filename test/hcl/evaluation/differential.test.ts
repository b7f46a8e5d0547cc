import { expect } from "vitest";
import { folderWith, runProgram, testWith } from "../../support/real-programs.ts";
import { judge } from "./support/comparison.ts";
import { askConsole } from "./support/console.ts";
import { generateExpressions } from "./support/generator.ts";

function judgeAll(expressions: string[]) {
  const folder = folderWith();
  const verdicts = askConsole(expressions, folder, (input) =>
    runProgram("terraform", ["console", "-plan", "-no-color"], folder, input),
  );
  return expressions.map((text, index) => ({
    text,
    verdict: verdicts[index]!,
    outcome: judge(text, verdicts[index]!),
  }));
}

testWith("terraform")("generated expressions have Terraform's value, type, sensitivity and failure", () => {
  const results = judgeAll(generateExpressions(2, 1500));

  expect(results.filter(({ outcome }) => outcome.startsWith("differs"))).toEqual([]);
  // Neither answering "unknown" nor generating only failures may pass for agreement.
  expect(results.filter(({ outcome }) => outcome === "agrees").length).toBeGreaterThan(1350);
  expect(results.filter(({ verdict }) => verdict !== "fails").length).toBeGreaterThan(900);
});

testWith("terraform")("a branch that fails and is not taken gives the other its type, as in Terraform", () => {
  const failures = ["{}.a", "[][0]", "upper(null)", "[for item in null : item]", "[for item in {}.a : item]"];
  const expressions = failures.flatMap((failure) => [
    `false ? ${failure} : []`,
    `false ? [${failure}] : []`,
    `true ? [] : [(${failure}), 1]`,
    `false ? [{ a = ${failure}, b = 1 }] : []`,
    `false ? { a = ${failure} } : {}`,
    `false ? { a = ${failure}, b = "" } : { a = 1, b = 2 }`,
    `false ? [${failure}] : [1]`,
    `false ? [${failure}] : {}`,
    `concat(false ? [${failure}] : [], ["a"])`,
  ]);
  expect(judgeAll(expressions).filter(({ outcome }) => outcome !== "agrees")).toEqual([]);
});
