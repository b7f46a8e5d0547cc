import { CHARACTERS_PER_VALUE, contentsOf, memberCountOf } from "../values/contents.ts";
import { MEMBERS_PER_ENTRY, membersMade } from "../values/effort.ts";
import type { Value } from "../values/value.ts";

/** A step is one evaluation of one expression. */
export const MOST_STEPS = 3_000_000;
/** In one value, with a shared part counted at each use. */
export const MOST_MEMBERS = 10_000_000;
export const MOST_CHARACTERS = 16_000_000;
/** Decoding needs up to 120 MB for each million. */
export const MOST_YAML_CHARACTERS = 4_000_000;
export const DEEPEST_VALUE = 500;

/** Copying or comparing a member takes much less time than evaluating an expression. */
const MEMBERS_PER_STEP = 16;
/** A new collection has to be given a type, measured and collected too. */
const NEW_MEMBERS_PER_STEP = 4;

/** Ends the whole evaluation, `try` included: Terraform would not have failed there. */
export class TooLarge {
  constructor(readonly limit: number) {}
}

/** The bound on one evaluation's work, and on the size of what it makes. */
export class Budget {
  #spent = 0;

  get spent(): number {
    return this.#spent;
  }

  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent > MOST_STEPS) throw new TooLarge(MOST_STEPS);
  }

  spendOnMembers(count: number): void {
    this.spend(count / MEMBERS_PER_STEP);
  }

  /** For the collections that were made since a reading of `membersMade`, apart from one that is paid for. */
  spendOnMadeSince(reading: number, paidFor?: Value): void {
    const paid = paidFor ? memberCountOf(paidFor) * (paidFor.kind === "mapping" ? MEMBERS_PER_ENTRY : 1) : 0;
    this.spend(Math.max(0, membersMade() - reading - paid) / NEW_MEMBERS_PER_STEP);
  }

  /** For a walk through a whole value or type. Shared parts are counted at each use, so these come cheaper still. */
  spendOnWalk(size: number): void {
    this.spendOnMembers(size / MEMBERS_PER_STEP);
  }

  /** Lets a newly made value through, unless it is too large. */
  admit<V extends Value>(value: V): V {
    if (value.kind === "string") this.admitLength(value.text.length);
    if (value.kind !== "sequence" && value.kind !== "mapping" && value.kind !== "unknown") return value;
    const { size, depth } = contentsOf(value);
    if (size > MOST_MEMBERS) throw new TooLarge(MOST_MEMBERS);
    if (depth > DEEPEST_VALUE) throw new TooLarge(DEEPEST_VALUE);
    return value;
  }

  admitLength(characters: number): void {
    if (characters > MOST_CHARACTERS) throw new TooLarge(MOST_CHARACTERS);
    this.spendOnMembers(characters / CHARACTERS_PER_VALUE);
  }
}
