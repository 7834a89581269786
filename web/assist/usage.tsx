import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { JSX } from "preact";
import type { Usage } from "../../wasm";
import { Code } from "../editor/Code";
import { askWhileTyping } from "./asking";
import { mounted, tipHolder } from "./tips";

const pauseMs = 120;

const holder = tipHolder(({ startState, state, selection }) => {
  const lineIn = ({ doc, selection }: typeof state): number =>
    doc.lineAt(selection.main.head).number;
  return !!selection && lineIn(startState) !== lineIn(state);
});
/** Set from when a question is due until it is answered. */
let timer: number | undefined;

function Signature({ before, parameter, after, help }: Usage): JSX.Element {
  return (
    <div role="status" aria-label="Signature">
      <p>
        <Code text={before} />
        {parameter && (
          <mark>
            <Code text={parameter} />
          </mark>
        )}
        <Code text={after} />
      </p>
      {help && <p class="tip-help">{help}</p>}
    </div>
  );
}

async function refresh(view: EditorView): Promise<void> {
  const { state } = view;
  const pos = state.selection.main.head;
  const usage = await askWhileTyping(state, pos, (remote, file, before) =>
    remote.usageAfter(file, before),
  );
  if (view.state.doc !== state.doc || view.state.selection.main.head !== pos) return;
  timer = undefined;
  const create = () => mounted("tip usage", usage && <Signature {...usage} />);
  holder.show(view, usage && view.hasFocus ? { pos, above: true, create } : null);
}

function ask(view: EditorView): boolean {
  clearTimeout(timer);
  timer = setTimeout(refresh, pauseMs, view);
  return true;
}

/** Typing a bracket or a comma shows the call's parameters, which then follow the caret. */
export const usage: Extension = [
  holder.extension,
  keymap.of([{ key: "Mod-Shift-Space", run: ask }]),
  EditorView.updateListener.of(({ view, state, transactions, selectionSet, focusChanged }) => {
    const { head } = state.selection.main;
    const startsArgument =
      transactions.some((transaction) => transaction.isUserEvent("input.type")) &&
      /[<(,]/.test(state.sliceDoc(head - 1, head));
    if (focusChanged && !view.hasFocus) holder.show(view, null);
    else if (startsArgument || (selectionSet && (timer || holder.isShown(view)))) ask(view);
  }),
];
