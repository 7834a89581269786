import "./completion.css";
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  completionKeymap,
  currentCompletions,
  type Completion as Option,
  pickedCompletion,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap, type Rect } from "@codemirror/view";
import type { Offer } from "../../wasm";
import { normalise } from "../files/paths";
import { askWhileTyping, openFile } from "./asking";
import { entriesOf } from "./paths";
import { tipLayer } from "./tips";

interface Choice extends Option {
  /** Where the text that it replaces starts. */
  from: number;
  /** Whether the list was asked for, or nothing but a listed name can stand here. */
  isFirm: boolean;
}

/** Outweighs the length of a name, but not a worse match. */
const boostPerFit = 25;
const narrowestHelp = 200;

function optionOf({ text, kind, detail, help, fit }: Offer): Option {
  return { label: text, type: kind, detail, info: help || undefined, boost: fit * boostPerFit };
}

/** A file's name is the end of the path, so it takes the closing quote with it. */
function applyFile(view: EditorView, option: Option, from: number, to: number): void {
  const rest = /^[^"\s]*"/.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to))?.[0] ?? "";
  view.dispatch({
    changes: { from, to: to + rest.length, insert: `${option.label}"` },
    selection: { anchor: from + option.label.length + 1 },
    annotations: pickedCompletion.of(option),
    userEvent: "input.complete",
  });
}

async function pathsAfter(typed: string, position: number): Promise<CompletionResult> {
  const folder = typed.slice(0, typed.lastIndexOf("/") + 1);
  const from = position - typed.length + folder.length;
  const options = (await entriesOf(folder, normalise(openFile()))).map((label): Choice => {
    const kind = label.endsWith("/") ? { type: "folder" } : { type: "file", apply: applyFile };
    return { label, from, isFirm: true, ...kind };
  });
  return { from, options, validFor: /^[^/"]*$/ };
}

async function source(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  if (state.readOnly || !(explicit || context.matchBefore(/[\w!."/-]/))) return null;
  const found = await askWhileTyping(state, pos, (remote, file, before) =>
    remote.completionAfter(file, before),
  );
  if (!found) return null;
  const { typed, offers, isCut, isClosed, isPath } = found;
  if (isPath) return pathsAfter(typed, pos);
  if (!typed && !explicit && !context.matchBefore(/\./)) return null;
  const from = pos - typed.length;
  return {
    from,
    options: offers.map(
      (offer): Choice => ({ ...optionOf(offer), from, isFirm: isClosed || explicit }),
    ),
    // A list that was cut may lack what one more letter asks for.
    validFor: (text) => !isCut && text.startsWith(typed) && /^\w*$/.test(text.slice(typed.length)),
  };
}

/** Enter breaks the line unless a choice is plainly meant. */
function entersChoice(state: EditorState): boolean {
  const choices = currentCompletions(state) as Choice[];
  const [first] = choices;
  if (!first) return false;
  if (selectedCompletionIndex(state) !== 0) return true;
  const typed = state.sliceDoc(first.from, state.selection.main.head);
  return first.isFirm && !choices.some(({ label }) => label === typed);
}

/** The help stands beside the list, or else beyond its far end, where it hides no offer. */
function positionInfo(
  view: EditorView,
  list: Rect,
  _option: Rect,
  _info: Rect,
  space: Rect,
): { style: string } {
  const room = space.right - list.right;
  const isAbove = list.top < (view.coordsAtPos(view.state.selection.main.head)?.top ?? 0);
  if (room > narrowestHelp) {
    const width = Math.min(room, 2 * narrowestHelp);
    return { style: `left: 100%; ${isAbove ? "bottom" : "top"}: 0; max-width: ${width}px` };
  }
  return {
    style: `inset-inline: 0; ${isAbove ? "bottom" : "top"}: 100%; width: auto; margin: 4px -1px`,
  };
}

export const completion: Extension = [
  autocompletion({
    override: [source],
    defaultKeymap: false,
    positionInfo,
    activateOnCompletion: ({ type }) => type === "folder",
    tooltipClass: (state) => (entersChoice(state) ? "offers firm" : "offers"),
  }),
  // Whatever scrolls must be able to take the focus.
  EditorView.updateListener.of(() =>
    tipLayer.querySelector("[role=listbox]:not([tabindex])")?.setAttribute("tabindex", "0"),
  ),
  Prec.highest(
    keymap.of([
      { key: "Enter", run: (view) => entersChoice(view.state) && acceptCompletion(view) },
      { key: "Tab", run: acceptCompletion },
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
    ]),
  ),
];
