// Every call pays for copying its members. Some functions take far longer than that over each one, and a loop around
// them would run for half a minute before it met the limit on steps.
import type { EagerFunction, FunctionDefinition } from "../evaluation/scope.ts";
import { memberCountOf } from "../values/contents.ts";
import { LastResults } from "../values/last-results.ts";
import type { Value } from "../values/value.ts";

const SORTS_OR_HASHES = 1 / 4;
const READS_EACH_CHARACTER = 1 / 4;
const BUILDS_VALUES = 1;

/** For each member of the arguments and the result. These depend on their arguments alone, and report nothing. */
const STEPS_PER_MEMBER: Readonly<Record<string, number>> = {
  base64encode: READS_EACH_CHARACTER,
  csvdecode: BUILDS_VALUES,
  distinct: SORTS_OR_HASHES,
  format: READS_EACH_CHARACTER,
  formatlist: SORTS_OR_HASHES,
  jsonencode: SORTS_OR_HASHES,
  keys: SORTS_OR_HASHES,
  matchkeys: SORTS_OR_HASHES,
  merge: SORTS_OR_HASHES,
  setintersection: SORTS_OR_HASHES,
  setsubtract: SORTS_OR_HASHES,
  setunion: SORTS_OR_HASHES,
  sort: SORTS_OR_HASHES,
  strrev: READS_EACH_CHARACTER,
  substr: READS_EACH_CHARACTER,
  title: READS_EACH_CHARACTER,
  toset: SORTS_OR_HASHES,
  transpose: BUILDS_VALUES,
  trim: READS_EACH_CHARACTER,
  values: SORTS_OR_HASHES,
  yamlencode: BUILDS_VALUES,
  zipmap: SORTS_OR_HASHES,
};

/** A costly function pays for its work. It repeats none, so `keys(local.map)[count.index]` costs no more than a copy. */
export function withCost(name: string, definition: FunctionDefinition): FunctionDefinition {
  const stepsPerMember = STEPS_PER_MEMBER[name];
  if (!stepsPerMember || "apply" in definition || !definition.compute) return definition;
  const { compute } = definition;
  const results = new LastResults<Value, Value>();
  const paying: EagerFunction["compute"] = (args, context) => {
    const given = args.reduce((sum, argument) => sum + memberCountOf(argument), 0);
    const work = (): Value => {
      const result = compute(args, context);
      context.spend((given + memberCountOf(result)) * stepsPerMember);
      return result;
    };
    return results.of(args, given, work);
  };
  return { ...definition, compute: paying };
}
