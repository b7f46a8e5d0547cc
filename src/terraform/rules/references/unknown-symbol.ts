import { advice, type Draft, type DraftFix, insertAfter, replace } from "../../../findings/draft.ts";
import { isTypoOf } from "../../../findings/spelling.ts";
import { listInWords } from "../../../findings/wording.ts";
import { leadingNames } from "../../../hcl/syntax/walk.ts";
import { isPrimitive, STRING, type Type } from "../../../hcl/values/type.ts";
import type { Frame } from "../../evaluation/frame.ts";
import { faultsOf } from "../../outline/outline.ts";
import { declarationOf, type FaultyMention } from "../../outline/references.ts";
import { splatInForEach, withoutToset } from "../../outline/type-splat.ts";
import type { Rule } from "../rule.ts";
import { guessHyphen } from "./guess-text.ts";
import { namesSpan } from "./surroundings.ts";
import { stepsAfterSplat } from "./type-splat.ts";

type Mention = FaultyMention<"unknown-symbol">;

export const unknownSymbol: Rule = {
  id: "reference/unknown-symbol",
  summary: "`each`, `count`, `path` or `terraform` has no such part",
  explanation:
    "`each` has only `key` and `value`, and `count` only `index`. An attribute of the current element is read from " +
    "`each.value`. The repair looks at the elements of `for_each` to choose between `each.value` and `each.value.NAME`.",
  example: {
    broken: `
      resource "terraform_data" "node" {
        for_each = { web = "sg-1", db = "sg-2" }

        input = each.id
      }`,
    fixed: `
      resource "terraform_data" "node" {
        for_each = { web = "sg-1", db = "sg-2" }

        input = each.value
      }`,
  },

  *checkWalk({ stage, modules }) {
    for (const module of stage === "validate" ? modules : []) {
      for (const mention of faultsOf(module.node.outline, "unknown-symbol")) {
        const [frame] = module.expansionOf(mention.argument.section.owner).frames;
        if (frame) yield { ...describe(mention, frame), place: { frame } };
      }
    }
  },
};

/** Names from old releases, and from habit. */
const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ["terraform.env", "workspace"],
  ["each.index", "key"],
  ["each.item", "value"],
  ["each.val", "value"],
  ["path.dir", "module"],
]);

function describe(mention: Mention, frame: Frame): Draft {
  const { reference, fault } = mention;
  const [root = "", part] = leadingNames(reference);
  const symbols = listInWords(fault.valid.map((name) => `${root}.${name}`));
  return {
    title: part === undefined ? `${root} is not a value by itself` : `${root} has no ${part}`,
    cause: `There ${fault.valid.length === 1 ? "is" : "are"} only ${symbols}.`,
    span: namesSpan(reference, part === undefined ? 1 : 2),
    fix:
      guessHyphen(mention, frame.module.node.module)?.fix ??
      repair(mention, frame) ??
      advice(`use ${symbols.replace(" and ", " or ")}`),
  };
}

function repair(mention: Mention, frame: Frame): DraftFix | undefined {
  const { reference, fault } = mention;
  const [root = "", part] = leadingNames(reference);
  const write = (name: string): DraftFix => {
    const edit =
      part === undefined
        ? insertAfter(reference.root.span, `.${name}`)
        : replace(namesSpan(reference, 2), `${root}.${name}`);
    return { summary: `write ${root}.${name}`, safety: "review", edits: [edit] };
  };
  if (root === "count") return write("index");
  if (part === undefined) return root === "each" ? write("value") : undefined;

  const element = root === "each" ? elementType(frame) : undefined;
  if (element?.kind === "object" && element.attributes.has(part)) return write(`value.${part}`);
  const meant = OTHER_WORDS.get(`${root}.${part}`) ?? fault.valid.find((name) => isTypoOf(part, name));
  if (meant !== undefined) return write(meant);
  if (root !== "each") return undefined;
  if (element && isPrimitive(element)) return write(part === "name" ? "key" : "value");
  return element?.kind === "object" && part === "name" ? write("key") : write(`value.${part}`);
}

/** The type of the elements of `for_each`, as far as a declaration, a default or even a broken splat shows it. */
function elementType(frame: Frame): Type | undefined {
  const forEach = frame.owner.repetition?.attribute.value;
  if (!forEach) return undefined;
  const { outline } = frame.module.node;
  const splat = splatInForEach(frame.owner, outline);
  if (splat) return stepsAfterSplat(splat.reference) === "" ? undefined : STRING;
  const source = withoutToset(forEach);
  if (source !== forEach) return STRING;

  const mention = source.kind === "reference" ? outline.mentions.get(source) : undefined;
  const declaration = mention && declarationOf(mention);
  const isUntyped = declaration?.kind === "variable" && declaration.type.kind === "dynamic";
  const { type } = frame.peek((isUntyped && declaration.default?.value) || forEach);
  if ("element" in type) return type.element;
  if (type.kind === "object") return [...type.attributes.values()][0];
  if (type.kind === "tuple") return type.elements[0];
  // What `{ for ... : key => x.id }` gives is already the id.
  const endsInId = source.kind === "for" && source.value.kind === "reference" && source.value.steps.length > 0;
  return endsInId ? STRING : undefined;
}
