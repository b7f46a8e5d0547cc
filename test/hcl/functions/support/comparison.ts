// Holds our result for a call against the real program's.
import { encodeJson } from "../../../../src/hcl/functions/json.ts";
import { sortedEntries } from "../../../../src/hcl/values/compare.ts";
import { contentsOf } from "../../../../src/hcl/values/contents.ts";
import { formatValue } from "../../../../src/hcl/values/describe.ts";
import { isAfterApply, isHidden, isWhollyKnown } from "../../../../src/hcl/values/known.ts";
import type { Type } from "../../../../src/hcl/values/type.ts";
import type { Value } from "../../../../src/hcl/values/value.ts";
import type { Shape, Verdict } from "./console.ts";
import { evaluateText, type Tool } from "./evaluation.ts";

export type Outcome = "agrees" | "unknown to us" | "fails after apply" | `differs: ${string}`;

export function judge(text: string, verdict: Verdict, tool: Tool): Outcome {
  const { value, problems } = evaluateText(text, tool);
  const [problem] = problems;
  if (problem) {
    if (verdict.fails) return "agrees";
    if (verdict.failsAfterApply) return "fails after apply";
    return `differs: we fail (${"message" in problem ? problem.message : problem.kind})`;
  }
  if (verdict.fails) {
    // A hidden value may be what fails, as when it is null.
    const isExcused = !isWhollyKnown(value) || text.includes("hidden");
    return isExcused ? "unknown to us" : `differs: it fails, but we give ${formatValue(value)}`;
  }

  const difference = shapeDifference(value, verdict.shape) ?? valueDifference(value, verdict);
  if (difference) return `differs: ${difference}`;
  return contentsOf(value).hidden ? "unknown to us" : "agrees";
}

function shapeDifference(ours: Value, theirs: Shape): string | undefined {
  const difference = `it is ${JSON.stringify(theirs)}, but we give ${formatValue(ours)}`;
  // The console does not show whether an unknown is sensitive.
  if (theirs === "unknown") return ours.kind === "unknown" ? undefined : difference;
  if (isAfterApply(ours)) return difference;
  if (ours.marks?.sensitive) return theirs === "sensitive" ? undefined : difference;
  if (isHidden(ours)) return undefined;

  const members = ours.kind === "mapping" ? sortedEntries(ours).map(([, member]) => member) : undefined;
  const parts = ours.kind === "sequence" ? ours.items : members;
  if (!parts) return theirs === "known" ? undefined : difference;
  if (!Array.isArray(theirs) || theirs.length !== parts.length) return difference;
  return parts.map((part, index) => shapeDifference(part, theirs[index]!)).find(Boolean);
}

function valueDifference(ours: Value, { json, type }: Verdict): string | undefined {
  const isKnown = isWhollyKnown(ours);
  if (isKnown && encodeJson(ours).normalize() !== json) return `it is ${json}, but we give ${encodeJson(ours)}`;
  const isComparable = isKnown || !(ours.type.holdsDynamic || type.includes("dynamic"));
  return isComparable && printType(ours.type) !== type ? `its type is ${type}, not ${printType(ours.type)}` : undefined;
}

function printType(type: Type): string {
  if (type.kind === "tuple") return `tuple([${type.elements.map(printType).join("")}])`;
  if (type.kind !== "object") return "element" in type ? `${type.kind}(${printType(type.element)})` : type.kind;
  const attributes = [...type.attributes].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return `object({${attributes.map(([name, part]) => `${name.replace(/[\s,]/g, "")}:${printType(part)}`).join("")}})`;
}
