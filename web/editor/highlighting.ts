import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const mark = Decoration.mark({ class: "highlight" });

/** Marks one range in place of the last; null marks none. */
export const setHighlight = StateEffect.define<{ from: number; to: number } | null>();

export const highlighting = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const range = transaction.effects.find((effect) => effect.is(setHighlight))?.value;
    if (range === undefined) return decorations.map(transaction.changes);
    return Decoration.set(range && range.from < range.to ? mark.range(range.from, range.to) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});
