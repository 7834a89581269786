import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Hint } from "../../wasm";
import { editorRange } from "../editor/endings";
import { buffer, view } from "../editor/view";
import { latest } from "../engine/runs";
import { askAt } from "./asking";

/** A hint waits until the typing has paused. */
const pauseMs = 400;

class HintNote extends WidgetType {
  constructor(
    private readonly hint: Hint,
    /** The text that it is about. */
    readonly written: string,
  ) {
    super();
  }

  override eq(other: HintNote): boolean {
    return other.written === this.written;
  }

  override toDOM(): HTMLElement {
    const note = document.createElement("span");
    note.className = "hint";
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = this.hint.action;
    button.title = this.hint.replacement;
    button.addEventListener("click", () => this.fix(view.posAtDOM(note)));
    note.append(this.hint.message, " ", button);
    return note;
  }

  /** The text may have moved since the hint was made, but it is still the last such before it. */
  private fix(position: number): void {
    const from = view.state.sliceDoc(0, position).lastIndexOf(this.written);
    if (from < 0) return;
    const insert = view.state.toText(this.hint.replacement);
    view.dispatch({
      changes: { from, to: from + this.written.length, insert },
      selection: { anchor: from + insert.length },
      userEvent: "input.fix",
    });
    view.focus();
  }
}

const setHints = StateEffect.define<Hint[]>();

const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { effects, changes, startState }) {
    const { doc } = startState;
    const found = effects.find((other) => other.is(setHints))?.value;
    if (found) {
      const placed = found.map((hint) => {
        const { from, to } = editorRange(startState, hint.place);
        const widget = new HintNote(hint, doc.sliceString(from, to));
        return Decoration.widget({ widget, side: 2 }).range(doc.lineAt(to).to);
      });
      return Decoration.set(placed, true);
    }
    if (changes.empty) return before;
    const filter = (end: number): boolean => !changes.touchesRange(doc.lineAt(end).from, end);
    return before.update({ filter }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

async function refresh(): Promise<void> {
  const found = await askAt(view, 0, (remote, file) => remote.hintsIn(file));
  if (found && (found.length > 0 || view.state.field(notes, false)?.size))
    view.dispatch({ effects: setHints.of(found) });
}

effect(() => {
  if (!latest.value || !buffer.value || buffer.value.lock) return;
  const timer = setTimeout(refresh, pauseMs);
  return () => clearTimeout(timer);
});

export const hints: Extension = notes;
