export interface NearName {
  name: string;
  /** No other candidate is as close, and this one is close enough to be what was meant. */
  clear: boolean;
}

/** Longer names are nobody's typing slip. */
export const LONGEST_NAME = 200;
export const MOST_EDITS = 2;

interface Spelling {
  words: string[];
  letters: string;
}

/** Each of many slips is compared with the same names, so a name is taken apart once. */
const spellings = new Map<string, Spelling>();
const MOST_SPELLINGS = 100_000;

/** The candidate that a mistyped name most probably stands for. */
export function nearestName(name: string, candidates: Iterable<string>): NearName | undefined {
  const written = spellingOf(name);
  const costs = new Map<string, number>();
  for (const candidate of candidates) {
    const cost = candidate === name ? undefined : slipCost(written, spellingOf(candidate));
    if (cost !== undefined) costs.set(candidate, cost);
  }
  const ranked = Array.from(costs, ([candidate, cost]) => ({ name: candidate, cost }));
  const [best, runnerUp] = ranked.sort((a, b) => a.cost - b.cost || (a.name < b.name ? -1 : 1));
  if (!best) return undefined;
  return { name: best.name, clear: best.cost < DOUBTFUL && (!runnerUp || runnerUp.cost > best.cost) };
}

/** Whether two names differ by no more than a slip of the finger. */
export function isTypoOf(written: string, meant: string): boolean {
  return (slipCost(spellingOf(written), spellingOf(meant)) ?? DOUBTFUL) <= 2;
}

const WORD_SLIP = 2.5;
const DOUBTFUL = 4;

/** How large a slip it takes to write one name for the other. Undefined when it takes more than a slip. */
function slipCost(written?: Spelling, meant?: Spelling): number | undefined {
  if (!written || !meant) return undefined;
  if (written.letters === meant.letters) return 0;

  const allowed = Math.min(written.letters.length, meant.letters.length) < 7 ? 1 : MOST_EDITS;
  const distance = editDistance(written.letters, meant.letters, allowed);
  if (distance > allowed) return wordSlipCost(written.words, meant.words);
  const isTooShort = Math.max(written.letters.length, meant.letters.length) < 3;
  // `subnet_1` and `subnet_2`, or `ipv4` and `ipv6`, are different things more often than slips.
  const isSibling = withoutDigits(written.letters) === withoutDigits(meant.letters);
  return isTooShort || isSibling ? DOUBTFUL : distance;
}

function spellingOf(name: string): Spelling | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  let spelling = spellings.get(name);
  if (!spelling) {
    if (spellings.size >= MOST_SPELLINGS) spellings.clear();
    const words = wordsOf(name);
    spelling = { words, letters: words.join("") };
    spellings.set(name, spelling);
  }
  return spelling;
}

/** Words in another order, shortened, left out or added: `memory` for `memory_size`, `env` for `environment`. */
function wordSlipCost(written: string[], meant: string[]): number | undefined {
  const fewer = written.length <= meant.length ? written : meant;
  const more = fewer === written ? meant : written;
  if (more.length - fewer.length > 2) return undefined;
  const unmatched = [...more];
  for (const word of fewer) {
    const index = unmatched.findIndex((other) => isSameWord(word, other));
    if (index === -1) return undefined;
    unmatched.splice(index, 1);
  }
  if (unmatched.length === 0) return WORD_SLIP;
  if (unmatched.length === 1) return written.length < meant.length ? WORD_SLIP + 0.5 : WORD_SLIP + 1;
  return fewer.length > 0 ? DOUBTFUL + 1 : undefined;
}

function isSameWord(a: string, b: string): boolean {
  if (a.length > b.length) return isSameWord(b, a);
  return b.startsWith(a) && (a.length >= 3 || a === b || `${a}s` === b);
}

export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .split(/[-_.\s]+/)
    .filter(Boolean);
}

function withoutDigits(text: string): string {
  return text.replace(/\d/g, "");
}

/**
 * Insertions, deletions and substitutions, with a swap of neighbours counted as one, from the offsets `i` and `j` on.
 * It gives up with a number above `most`.
 */
function editDistance(a: string, b: string, most: number, i = 0, j = 0): number {
  const restOfA = a.length - i;
  const restOfB = b.length - j;
  if (Math.abs(restOfA - restOfB) > most) return most + 1;
  if (restOfA === 0 || restOfB === 0) return restOfA + restOfB;
  if (a[i] === b[j]) return editDistance(a, b, most, i + 1, j + 1);
  if (most === 0) return 1;

  const substitution = editDistance(a, b, most - 1, i + 1, j + 1);
  const deletion = editDistance(a, b, most - 1, i + 1, j);
  const insertion = editDistance(a, b, most - 1, i, j + 1);
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  const swap = isSwap ? editDistance(a, b, most - 1, i + 2, j + 2) : most;
  return 1 + Math.min(substitution, deletion, insertion, swap);
}
