// What the editor can start without: undo, key bindings, colours and bracket matching.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { type Tag, tags } from "@lezer/highlight";
import { assistance } from "../assist/assistance";
import { type Colour, type ColourState, nextColour, startState } from "./language";

const tokenTags: Record<Colour, Tag> = {
  comment: tags.comment,
  keyword: tags.keyword,
  type: tags.typeName,
  string: tags.string,
  number: tags.number,
  operator: tags.operator,
  label: tags.labelName,
  punctuation: tags.punctuation,
};

export const comforts: Extension = [
  assistance,
  history(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  StreamLanguage.define<ColourState>({
    name: "tablegen",
    startState,
    token: (line, state) => nextColour(line, state),
    tokenTable: tokenTags,
    languageData: { commentTokens: { line: "//" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define(
      Object.entries(tokenTags).map(([colour, tag]) => ({ tag, class: `token-${colour}` })),
    ),
  ),
];
