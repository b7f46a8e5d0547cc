import type { Draft } from "../findings/draft.ts";
import { isError } from "../findings/finding.ts";
import type { ParsedFile } from "../hcl/syntax/tree.ts";
import { DormantReferences } from "./diagnosis/dormant.ts";
import { Ledger, type Phase } from "./diagnosis/ledger.ts";
import { omissionsOf } from "./diagnosis/omissions.ts";
import { asWarning, reviewWalk } from "./diagnosis/review-walk.ts";
import { Secrets } from "./diagnosis/secrets.ts";
import { exampleCaveat, softInputsOf } from "./diagnosis/soft-inputs.ts";
import { UnusedProviders } from "./diagnosis/unused-providers.ts";
import { Functions } from "./evaluation/functions.ts";
import { plan, validate, type Walk } from "./evaluation/walk.ts";
import type { Outline } from "./outline/outline.ts";
import { Project } from "./project/project.ts";
import type { ModuleNode, Root } from "./project/root.ts";
import type { CheckReport, CheckRequest } from "./request.ts";
import { RULES } from "./rules/index.ts";
import type { Rule } from "./rules/rule.ts";

/** Finds every fault in the root modules of a request, and in the modules that they call. */
export function check(request: CheckRequest): CheckReport {
  return new Check(request).run();
}

const FILE_RULES = RULES.filter((rule) => rule.checkFile);
const MODULE_RULES = RULES.filter((rule) => rule.checkModule);
const ROOT_RULES = RULES.filter((rule) => rule.checkRoot);

class Check {
  readonly #ledger = new Ledger();
  readonly #secrets = new Secrets();
  readonly #dormant = new DormantReferences();
  readonly #unusedProviders = new UnusedProviders();
  readonly #seenOutlines = new Set<string>();
  readonly #seenFiles = new Set<ParsedFile>();
  readonly #plans: Walk[] = [];

  constructor(readonly request: CheckRequest) {}

  run(): CheckReport {
    const roots: CheckReport["roots"] = [];
    for (const root of new Project(this.request).roots()) {
      const moduleFolders = [...new Set(root.nodes.map(({ module }) => module.folder))];
      roots.push({ folder: root.folder, tool: root.tool, moduleFolders });
      this.#checkRoot(root);
    }
    return {
      findings: this.#ledger.findings((entry) => this.#unusedProviders.judge(this.#dormant.judge(entry))),
      skipped: this.#ledger.skipped(),
      roots,
      plans: this.#plans,
      parsedFiles: [...this.#seenFiles],
      secrets: this.#secrets.all(),
    };
  }

  #checkRoot(root: Root): void {
    const functions = new Functions(root, this.request.platform);
    this.#secrets.addInputs(root);
    this.#unusedProviders.addRoot(root);
    for (const node of root.nodes) this.#checkModule(node, root, functions);
    for (const file of root.inputs.loadedFiles) this.#checkFile(file, root.top.outline);
    if (root.lockFile) this.#checkFile(root.lockFile, root.top.outline);
    for (const file of root.inputs.otherFiles)
      this.#checkFile(file, root.top.outline, "The file counts only when -var-file names it.");
    this.#runRules(ROOT_RULES, "load", root.folder, (rule) => rule.checkRoot?.(root));
    this.#ledger.attempt(`the plan of ${root.folder}`, () => this.#checkPlan(root, functions));
    this.#ledger.skip([...omissionsOf(root), ...functions.skipped]);
  }

  #checkModule(node: ModuleNode, root: Root, functions: Functions): void {
    const { outline, outlineKey, module } = node;
    if (this.#seenOutlines.has(outlineKey)) return;
    this.#seenOutlines.add(outlineKey);
    this.request.onModule?.(this.#seenOutlines.size);
    this.#secrets.addModule(outline);
    this.#dormant.addModule(outline);
    for (const file of module.files) this.#checkFile(file, outline);
    this.#runRules(MODULE_RULES, "load", module.folder, (rule) => rule.checkModule?.(outline));
    this.#ledger.attempt(`the expressions in ${module.folder}`, () => {
      const walk = validate(node, root, functions);
      for (const entry of reviewWalk(walk, RULES, this.#ledger).values()) this.#ledger.add(entry);
      this.#dormant.addWalk(walk);
      this.#ledger.skip(walk.skipped);
    });
  }

  #checkFile(file: ParsedFile, outline: Outline, caveat?: string): void {
    if (this.#seenFiles.has(file) && caveat) return;
    this.#seenFiles.add(file);
    this.#runRules(FILE_RULES, "syntax", file.source.path, (rule) => {
      const drafts = [...(rule.checkFile?.(file, outline) ?? [])];
      return caveat ? drafts.map((draft) => asWarning(draft, caveat)) : drafts;
    });
  }

  #runRules(rules: Rule[], phase: Phase, where: string, draftsOf: (rule: Rule) => Iterable<Draft> | undefined): void {
    for (const rule of rules) {
      this.#ledger.attempt(`${rule.id} in ${where}`, () => {
        for (const draft of draftsOf(rule) ?? []) this.#ledger.add({ rule, draft, phase });
      });
    }
  }

  /** An error that goes away when the overridable inputs are unknown depends on them, and is only a warning. */
  #checkPlan(root: Root, functions: Functions): void {
    const { defersResources } = this.request;
    const walk = plan(root, functions, undefined, defersResources);
    if (this.request.keepsPlanOf?.(root)) this.#plans.push(walk);
    const entries = reviewWalk(walk, RULES, this.#ledger);
    this.#secrets.addWalk(walk);
    this.#dormant.addWalk(walk);
    this.#ledger.skip(walk.skipped);

    const soft = [...entries.values()].some(({ draft }) => isError(draft)) ? softInputsOf(root) : undefined;
    const regardless = soft?.names.size
      ? reviewWalk(plan(root, functions, soft.names, defersResources), RULES, this.#ledger)
      : entries;
    for (const [key, entry] of entries) {
      const other = regardless.get(key);
      const caveat = other && isError(other.draft) ? exampleCaveat(root, entry.draft.span) : soft?.caveat;
      this.#ledger.add(caveat && isError(entry.draft) ? { ...entry, draft: asWarning(entry.draft, caveat) } : entry);
    }
  }
}
