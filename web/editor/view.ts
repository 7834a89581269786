import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Place } from "../../wasm";
import { edit, opened } from "../documents/document";
import { latest, mainFile } from "../engine/runs";
import { annotate, annotations } from "./annotations";
import { highlighting, setHighlight } from "./highlighting";
import { tablegen } from "./language";
import { cursor, highlight } from "./marks";

const extensions: Extension = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  history(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  placeholder("Type an expression, such as (add x, !mul(2, 3))"),
  tablegen,
  annotations,
  highlighting,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Source" }),
  EditorView.updateListener.of((update) => {
    if (update.docChanged) edit(update.state.doc.toString());
    if (update.docChanged || update.selectionSet)
      cursor.value = { file: mainFile, utf16Offset: update.state.selection.main.head };
  }),
];

export const view = new EditorView();

effect(() => {
  view.setState(EditorState.create({ doc: opened.value.text, extensions }));
  cursor.value = { file: mainFile, utf16Offset: 0 };
});
effect(() => {
  const place = highlight.value;
  if (place?.file !== mainFile) return view.dispatch({ effects: setHighlight.of(null) });
  const { length } = view.state.doc;
  const [from, to] = [Math.min(place.utf16Begin, length), Math.min(place.utf16End, length)];
  view.dispatch({
    effects: [setHighlight.of({ from, to }), EditorView.scrollIntoView(from, { yMargin: 48 })],
  });
});
effect(() => {
  if (latest.value) view.dispatch({ effects: annotate.of(latest.value.summary) });
});

/** Selects a place in the editor. A stale result's place may lie past the end of the text. */
export function reveal({ utf16Begin, utf16End }: Place): void {
  const { length } = view.state.doc;
  const head = Math.min(utf16Begin, length);
  view.dispatch({
    selection: { anchor: Math.min(utf16End, length), head },
    effects: EditorView.scrollIntoView(head, { yMargin: 48 }),
  });
  view.focus();
}
