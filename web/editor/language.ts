import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

// Colouring only: what the text means is the engine's business.

export interface ColourState {
  commentDepth: number;
  inCodeBlock: boolean;
}

const tokenTags = {
  comment: tags.comment,
  keyword: tags.keyword,
  type: tags.typeName,
  string: tags.string,
  number: tags.number,
  operator: tags.operator,
  label: tags.labelName,
  punctuation: tags.punctuation,
};
export type Colour = keyof typeof tokenTags;

const patterns: [RegExp, Colour | null][] = [
  [/^\s+/, null],
  [/^\/\/.*/, "comment"],
  [/^"(?:[^"\\]|\\.)*"?/, "string"],
  [/^![a-z]\w*/, "operator"],
  [/^\$\w+/, "label"],
  [/^#(?:define|ifdef|ifndef|else|endif)\b/, "keyword"],
  [/^(?:assert|class|def|defm|defset|deftype|defvar|dump|else|field)\b/, "keyword"],
  [/^(?:foreach|if|in|include|let|multiclass|then)\b/, "keyword"],
  [/^(?:bit|bits|code|dag|int|list|string)\b/, "type"],
  [/^(?:(?:0x[\da-fA-F]+|0b[01]+|[-+]?\d+|true|false)\b|\?)/, "number"],
  [/^\w+/, null],
];

export function startState(): ColourState {
  return { commentDepth: 0, inCodeBlock: false };
}

export function nextColour(stream: StringStream, state: ColourState): Colour | null {
  if (state.inCodeBlock || (state.commentDepth === 0 && stream.match("[{"))) {
    state.inCodeBlock = !stream.match(/^.*?\}\]/);
    if (state.inCodeBlock) stream.skipToEnd();
    return "string";
  }
  if (stream.match("/*")) {
    state.commentDepth++;
    return "comment";
  }
  if (state.commentDepth > 0) {
    if (stream.match("*/")) state.commentDepth--;
    else if (!stream.match(/^[^*/]+/)) stream.next();
    return "comment";
  }
  for (const [pattern, colour] of patterns) if (stream.match(pattern)) return colour;
  stream.next();
  return "punctuation";
}

export const tablegen: Extension = [
  StreamLanguage.define<ColourState>({
    startState,
    token: nextColour,
    tokenTable: tokenTags,
    languageData: { commentTokens: { line: "//" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define(
      Object.entries(tokenTags).map(([colour, tag]) => ({ tag, class: `token-${colour}` })),
    ),
  ),
];
