// Turns the failures and blocks of a walk into drafts, and decides how sure each one is.

import type { Draft } from "../../findings/draft.ts";
import { isError } from "../../findings/finding.ts";
import { sentences } from "../../findings/wording.ts";
import type { Failure } from "../evaluation/failure.ts";
import type { Walk } from "../evaluation/walk.ts";
import type { PlacedDraft, Rule } from "../rules/rule.ts";
import { callChain, decidingValues, describeDoubt } from "./circumstances.ts";
import { type Entry, keyOf, type Ledger } from "./ledger.ts";

/** The drafts of one walk by rule and span. Of those that share both, the surest is kept. */
export function reviewWalk(walk: Walk, rules: readonly Rule[], ledger: Ledger): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const keep = (rule: Rule, placed: PlacedDraft): void => {
    const key = keyOf(rule, placed.span);
    const known = entries.get(key);
    const isSure = isError(placed) && !describeDoubt(placed.place);
    if (ledger.hasError(rule, placed.span) || (known && (isError(known.draft) || !isSure))) return;
    entries.set(key, { rule, draft: inCircumstances(placed, walk), phase: walk.stage });
  };

  const where = walk.modules[0]?.node.module.folder;
  for (const failure of distinct(walk.failures)) {
    for (const rule of rules) {
      const draft = rule.explain && ledger.attempt(`${rule.id} in ${where}`, () => rule.explain?.(failure));
      if (!draft) continue;
      keep(rule, { ...draft, place: failure.place });
      break;
    }
  }
  for (const rule of rules) {
    if (!rule.checkWalk) continue;
    ledger.attempt(`${rule.id} in ${where}`, () => {
      for (const placed of rule.checkWalk?.(walk) ?? []) keep(rule, placed);
    });
  }
  return entries;
}

/** A thousand instances fail a thousand times at one place. One sure failure there is enough, or else one doubtful. */
function distinct(failures: Failure[]): Failure[] {
  const kept = new Map<string, Failure>();
  for (const failure of failures) {
    const { kind, span, place } = failure;
    // A validation rule is reported where its variable was given a value, which differs between callers.
    const caller = kind === "unmet-condition" ? place.frame.module.node.address : "";
    const key = `${kind} ${span.start} ${span.end} ${span.file.path} ${caller}`;
    const known = kept.get(key);
    if (!known || (describeDoubt(known.place) && !describeDoubt(place))) kept.set(key, failure);
  }
  return [...kept.values()];
}

function inCircumstances({ place, ...draft }: PlacedDraft, walk: Walk): Draft {
  const circumstances = walk.stage === "plan" ? [...decidingValues(place, draft.span), ...callChain(place)] : [];
  const own = draft.evidence ?? [];
  const isNew = ({ span }: (typeof own)[number]): boolean =>
    !span || ![draft, ...own].some((other) => other.span?.file === span.file && other.span.start === span.start);
  const evidence = [...own, ...circumstances.filter(isNew)];
  const subject = draft.subject ?? place.frame.address;
  const doubt = isError(draft) ? describeDoubt(place) : undefined;
  return doubt ? asWarning({ ...draft, subject, evidence }, doubt) : { ...draft, subject, evidence };
}

/** Code that may be working as it stands is never changed without review. */
export function asWarning(draft: Draft, caveat: string): Draft {
  const fix = draft.fix?.safety === "safe" ? { ...draft.fix, safety: "review" as const } : draft.fix;
  return { ...draft, severity: "warning", confidence: "possible", cause: sentences(draft.cause, caveat), fix };
}
