// Terraform looks at the references in a dynamic block's content only when it generates a block from it. Maintained
// modules carry wrong ones there for years, and work for everyone who leaves that block out.
import { isError } from "../../findings/finding.ts";
import { contains, fileAndLine } from "../../findings/source.ts";
import type { Block } from "../../hcl/syntax/tree.ts";
import type { Walk } from "../evaluation/walk.ts";
import type { Outline } from "../outline/outline.ts";
import type { Mention } from "../outline/references.ts";
import { lineage, type Section } from "../outline/section.ts";
import type { Entry } from "./ledger.ts";
import { asWarning } from "./review-walk.ts";

export class DormantReferences {
  readonly #suspects: { mention: Mention; content: Section }[] = [];
  readonly #generated = new Set<Block>();

  addModule({ mentions }: Outline): void {
    for (const mention of mentions.values()) {
      const isFaulty = mention.fault !== undefined || mention.badStep !== undefined;
      const content = isFaulty ? lineage(mention.argument.section).find(({ role }) => role === "content") : undefined;
      if (content) this.#suspects.push({ mention, content });
    }
  }

  addWalk({ blocks }: Walk): void {
    if (this.#suspects.length === 0) return;
    for (const { section, frame } of blocks) {
      if (section.role === "content" && !frame.doubt) this.#generated.add(section.block);
    }
  }

  /** Makes a warning of an error about a reference that no walk has surely reached. Cycles count regardless. */
  judge(entry: Entry): Entry {
    const { rule, draft } = entry;
    if (!isError(draft) || rule.id.startsWith("graph/")) return entry;
    const content = this.#suspects.find(({ mention }) => contains(mention.reference.span, draft.span))?.content;
    if (!content || this.#generated.has(content.block)) return entry;
    const where = fileAndLine(content.name.span);
    const caveat = `This fails as soon as the dynamic ${content.name.text} block (${where}) has an element.`;
    return { ...entry, draft: { ...asWarning(draft, caveat), confidence: "likely" } };
  }
}
