// Colouring only: what the text means is the engine's business.

export interface ColourState {
  commentDepth: number;
  inCodeBlock: boolean;
}

export type Colour =
  "comment" | "keyword" | "type" | "string" | "number" | "operator" | "label" | "punctuation";

/** A line, and how far it has been read. CodeMirror's streams have this shape. */
export interface Line {
  string: string;
  pos: number;
}

/** Sticky expressions, of which the first that matches gives a token. */
export type Patterns = [RegExp, Colour | null][];

const tableGenPatterns: Patterns = [
  [/\/\/.*/y, "comment"],
  [/"(?:[^"\\]|\\.)*"?/y, "string"],
  [/![a-z]\w*/y, "operator"],
  [/\$\w+/y, "label"],
  [/#(?:define|ifdef|ifndef|else|endif)\b/y, "keyword"],
  [/(?:assert|class|def|defm|defset|deftype|defvar|dump|else|field)\b/y, "keyword"],
  [/(?:foreach|if|in|include|let|multiclass|then)\b/y, "keyword"],
  [/(?:bit|bits|code|dag|int|list|string)\b/y, "type"],
  [/(?:0x[\da-fA-F]+|0b[01]+|[-+]?\d+|true|false)\b|\?/y, "number"],
  [/\w+/y, null],
];

export function startState(): ColourState {
  return { commentDepth: 0, inCodeBlock: false };
}

function take(line: Line, sticky: RegExp): boolean {
  sticky.lastIndex = line.pos;
  const matches = sticky.test(line.string);
  if (matches) line.pos = sticky.lastIndex;
  return matches;
}

function matchColour(line: Line, patterns: Patterns): Colour | null {
  if (take(line, /\s+/y)) return null;
  for (const [pattern, colour] of patterns) if (take(line, pattern)) return colour;
  take(line, /./suy);
  return "punctuation";
}

/** Reads one token: by the `patterns` of another lab, or else as TableGen. */
export function nextColour(line: Line, state: ColourState, patterns?: Patterns): Colour | null {
  if (patterns) return matchColour(line, patterns);
  if (state.inCodeBlock || (state.commentDepth === 0 && take(line, /\[\{/y))) {
    state.inCodeBlock = !take(line, /.*?\}\]/y);
    if (state.inCodeBlock) line.pos = line.string.length;
    return "string";
  }
  if (take(line, /\/\*/y)) {
    state.commentDepth++;
    return "comment";
  }
  if (state.commentDepth > 0) {
    if (take(line, /\*\//y)) state.commentDepth--;
    else if (!take(line, /[^*/]+/y)) line.pos++;
    return "comment";
  }
  return matchColour(line, tableGenPatterns);
}
