import { advice, type Draft, type SpanEdit, toFinding } from "../../findings/draft.ts";
import { type Finding, isError, SEVERITIES, type Skipped, skippedForBug } from "../../findings/finding.ts";
import { type Span, textOf } from "../../findings/source.ts";
import type { Rule } from "../rules/rule.ts";

/** In the order in which Terraform meets faults, which puts causes before their effects. */
const PHASES = ["syntax", "load", "validate", "plan"] as const;

export type Phase = (typeof PHASES)[number];

export interface Entry {
  rule: Rule;
  draft: Draft;
  phase: Phase;
}

export function keyOf(rule: Rule, { file, start, end }: Span): string {
  return `${rule.id} ${start} ${end} ${file.path}`;
}

/** Gathers findings, each once however many instances, callers or roots lead to it. */
export class Ledger {
  readonly #entries = new Map<string, Entry>();
  readonly #skipped = new Map<string, Skipped>();

  add(entry: Entry): void {
    // Several drafts of one static rule may share a span, as two missing arguments do. A walk's differ only in values.
    const isFromWalk = entry.phase === "validate" || entry.phase === "plan";
    const key = keyOf(entry.rule, entry.draft.span);
    const known = this.#entries.get(key);
    if (!known || severityRank(entry) < severityRank(known)) this.#entries.set(key, entry);
    else if (!isFromWalk && known.draft.title !== entry.draft.title)
      this.#entries.set(`${key} ${entry.draft.title}`, entry);
  }

  hasError(rule: Rule, span: Span): boolean {
    const known = this.#entries.get(keyOf(rule, span));
    return known !== undefined && isError(known.draft);
  }

  skip(entries: Iterable<Skipped>): void {
    for (const skipped of entries) this.#skipped.set(`${skipped.what}\n${skipped.why}`, skipped);
  }

  /** A bug of ours costs only the work that it happened in, and is reported as not checked. */
  attempt<Result>(what: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.skip([skippedForBug(what, error)]);
      return undefined;
    }
  }

  /** `revise` has the last word on each entry, once everything has been seen. */
  findings(revise: (entry: Entry) => Entry): Finding[] {
    const entries = [...this.#entries.values()].map(revise);
    const covering = entries.filter(({ draft }) => draft.covers?.length && isError(draft));
    // Of two that cover each other, the first has to stay.
    const prevails = (entry: Entry, cause: Entry): boolean =>
      isError(entry.draft) && isEchoOf(entry, cause) && covering.indexOf(entry) < covering.indexOf(cause);
    return entries
      .filter((entry) => !covering.some((cause) => isEchoOf(cause, entry) && !prevails(entry, cause)))
      .filter(({ draft }) => isError(draft) || !isInstalledCopy(draft.span))
      .sort(rootCausesFirst)
      .map(({ rule, draft }) => toFinding(withJsonSafeFix(draft, rule), rule.id, rule.layer ?? "language"));
  }

  skipped(): Skipped[] {
    return [...this.#skipped.values()];
  }
}

/** Rules write native syntax. In JSON, only a change of one name for another means the same. */
function withJsonSafeFix(draft: Draft, { id }: Rule): Draft {
  const isName = (text: string): boolean => /^[\w.-]+$/.test(text);
  const isSafe = ({ span, text }: SpanEdit): boolean =>
    !span.file.path.endsWith(".json") || (isName(textOf(span)) && isName(text));
  const { fix } = draft;
  return !fix?.edits || id.startsWith("syntax/") || fix.edits.every(isSafe)
    ? draft
    : { ...draft, fix: advice(fix.summary) };
}

function isEchoOf(cause: Entry, { rule, draft: { span } }: Entry): boolean {
  const startsIn = ({ file, start, end }: Span): boolean =>
    file === span.file && start <= span.start && span.start < end;
  return rule !== cause.rule && (cause.draft.covers ?? []).some(startsIn);
}

/** The user cannot mend a downloaded module, so only what stops the run is worth their attention. */
function isInstalledCopy({ file }: Span): boolean {
  return /(^|\/)\.terraform\/modules\//.test(file.path);
}

function severityRank({ draft }: Entry): number {
  return SEVERITIES.indexOf(draft.severity ?? "error");
}

function rootCausesFirst(a: Entry, b: Entry): number {
  const [first, second] = [a.draft.span, b.draft.span];
  return (
    severityRank(a) - severityRank(b) ||
    PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase) ||
    Number(first.file.path > second.file.path) - Number(first.file.path < second.file.path) ||
    first.start - second.start
  );
}
