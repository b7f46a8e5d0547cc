// Converting, unifying and decoding build collections deep inside, or find them among earlier results. Counting at the
// one place where collections are made tells what such an operation really cost.

/** A hash table takes longer to fill than an array. */
export const MEMBERS_PER_ENTRY = 3;
/** For the collection itself, and its type. */
const MEMBERS_PER_COLLECTION = 4;
const MEMBERS_PER_WRITTEN_VALUE = 12;

let made = 0;

/** Only the difference between two readings means anything. */
export function membersMade(): number {
  return made;
}

export function countCollection(items: number, entries: number): void {
  made += MEMBERS_PER_COLLECTION + items + entries * MEMBERS_PER_ENTRY;
}

/** For values that are written out as text, to be put in order. */
export function countWrittenOut(values: number): void {
  made += values * MEMBERS_PER_WRITTEN_VALUE;
}
