// What the editor can start without: undo, key bindings, colours and bracket matching.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { keymap, placeholder } from "@codemirror/view";
import { type Tag, tags } from "@lezer/highlight";
import type { LabName } from "../../wasm/labs";
import { assistance } from "../assist/assistance";
import type { LabLook } from "../labs/look";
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

const common: Extension = [
  assistance,
  history(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  syntaxHighlighting(
    HighlightStyle.define(
      Object.entries(tokenTags).map(([colour, tag]) => ({ tag, class: `token-${colour}` })),
    ),
  ),
];

const made = new Map<LabLook | undefined, Extension>();

/** Without a look, they are for TableGen. A look always gives the same object. */
export function comfortsFor(lab: LabName, look: LabLook | undefined): Extension {
  const comforts = made.get(look) ?? [
    common,
    look ? placeholder(look.placeholder ?? "") : [],
    StreamLanguage.define<ColourState>({
      name: look ? lab : "tablegen",
      startState,
      token: (line, state) => nextColour(line, state, look?.colours),
      tokenTable: tokenTags,
      languageData: { commentTokens: { line: look?.lineComment ?? "//" } },
    }),
  ];
  made.set(look, comforts);
  return comforts;
}
