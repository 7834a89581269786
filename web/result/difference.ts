export interface Stretch {
  text: string;
  differs: boolean;
}

/** Quoted strings and bracketed blocks stay whole, so that each stretch can be coloured alone. */
const token = /"[^"]*"?|\[\{[\s\S]*?(?:\}\]|$)|[!$-]?\w+|[\s\S]/gu;

/**
 * Cuts a text into what it shares with another and what it does not: token by token when they have
 * equally many, as two encodings do, and else what lies between their common start and end.
 */
export function difference(text: string, other: string): Stretch[] {
  const [own, theirs] = [text.match(token) ?? [], other.match(token) ?? []];
  const shorter = Math.min(own.length, theirs.length);
  let [start, end] = [0, 0];
  while (start < shorter && own[start] === theirs[start]) start++;
  while (start + end < shorter && own.at(-1 - end) === theirs.at(-1 - end)) end++;

  const stretches: Stretch[] = [];
  own.forEach((piece, index) => {
    const differs =
      own.length === theirs.length
        ? piece !== theirs[index]
        : index >= start && index < own.length - end;
    const last = stretches.at(-1);
    if (last?.differs === differs) last.text += piece;
    else stretches.push({ text: piece, differs });
  });
  return stretches;
}
