// Terraform drops a provider block that nothing uses before it looks inside, so a fault in one stops nothing yet.
import { isError } from "../../findings/finding.ts";
import { contains } from "../../findings/source.ts";
import { declarationsOf, type ProviderConfiguration } from "../model/module.ts";
import { findProviderConfiguration } from "../project/provider-passing.ts";
import type { Root } from "../project/root.ts";
import type { Entry } from "./ledger.ts";
import { asWarning } from "./review-walk.ts";

/** These are met while the files are loaded. */
const FAILS_REGARDLESS = /^(syntax|language|provider)\//;

export class UnusedProviders {
  readonly #all = new Set<ProviderConfiguration>();
  readonly #used = new Set<ProviderConfiguration | undefined>();

  addRoot({ nodes }: Root): void {
    for (const node of nodes) {
      for (const configuration of declarationsOf(node.module, "provider")) this.#all.add(configuration);
      for (const { provider } of declarationsOf(node.module, "resource")) {
        this.#used.add(findProviderConfiguration(node, provider)?.configuration);
      }
    }
  }

  judge(entry: Entry): Entry {
    const { rule, draft } = entry;
    if (!isError(draft) || FAILS_REGARDLESS.test(rule.id)) return entry;
    const holder = [...this.#all].find(({ block }) => contains(block.body.span, draft.span));
    if (!holder || this.#used.has(holder)) return entry;
    const caveat = "This fails as soon as a resource uses this provider block, which none that could be read does.";
    return { ...entry, draft: { ...asWarning(draft, caveat), confidence: "likely" } };
  }
}
