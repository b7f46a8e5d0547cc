/** A stretch of text to hide, in offsets. The end is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** What was removed, as the user is told it. */
export type Kind =
  | "sensitive value"
  | "-var value"
  | "secret field"
  | "HTTP header"
  | "stored secret"
  | "environment value"
  | "private key"
  | "token or access key"
  | "URL password"
  | "URL query value";

export interface Secret extends Range {
  kind: Kind;
}

export function ofKind(kind: Kind, ranges: readonly Range[]): Secret[] {
  return ranges.map(({ start, end }) => ({ start, end, kind }));
}

/** In order, with those that overlap or touch joined. */
export function merged<Each extends Range>(ranges: readonly Each[]): Each[] {
  const result: Each[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && range.start <= last.end) last.end = Math.max(last.end, range.end);
    else if (range.start < range.end) result.push({ ...range });
  }
  return result;
}

/** Where each match has its first group, or else the whole match. The pattern has the flags `d` and `g`. */
export function rangesOf(pattern: RegExp, text: string, offset = 0): Range[] {
  // `matchAll` copies the pattern, which costs more than a search of a short text.
  if (text.search(pattern) === -1) return [];
  return Array.from(text.matchAll(pattern), ({ indices }) => {
    const [start, end] = indices?.[1] ?? indices?.[0] ?? [0, 0];
    return { start: offset + start, end: offset + end };
  });
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
