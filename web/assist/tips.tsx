import "./tips.css";
import { type Extension, Prec, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { type EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { type ComponentChild, render } from "preact";

/** A panel clips what it holds, so tooltips lie outside them all. */
export const tipLayer = document.createElement("aside");
tipLayer.className = "tip-layer";
tipLayer.ariaLabel = "Editor help";
document.body.append(tipLayer);

/** An element for CodeMirror to place, with the call that empties it. */
export function mounted(className: string, content: ComponentChild) {
  const dom = document.createElement("div");
  dom.className = className;
  render(content, dom);
  return { dom, destroy: (): void => render(null, dom) };
}

export interface TipHolder {
  extension: Extension;
  isShown(view: EditorView): boolean;
  /** Null hides it. */
  show(view: EditorView, tip: Tooltip | null): void;
}

/** Holds one tooltip, until Escape is pressed or a transaction `ends` it. */
export function tipHolder(ends: (transaction: Transaction) => boolean): TipHolder {
  const set = StateEffect.define<Tooltip | null>();
  const field = StateField.define<Tooltip | null>({
    create: () => null,
    update(tip, transaction) {
      const effect = transaction.effects.find((other) => other.is(set));
      if (effect) return effect.value;
      if (!tip || ends(transaction)) return null;
      return transaction.docChanged ? { ...tip, pos: transaction.changes.mapPos(tip.pos) } : tip;
    },
    provide: (self) => showTooltip.from(self),
  });
  const isShown = (view: EditorView): boolean => !!view.state.field(field, false);
  const show = (view: EditorView, tip: Tooltip | null): void => {
    if (tip || isShown(view)) view.dispatch({ effects: set.of(tip) });
  };
  const hide = (view: EditorView): boolean => {
    const wasShown = isShown(view);
    show(view, null);
    return wasShown;
  };
  return {
    extension: [field, Prec.high(keymap.of([{ key: "Escape", run: hide }]))],
    isShown,
    show,
  };
}
