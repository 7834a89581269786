import type { Extension } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";

/** Whether the last thing that the user did was to edit. */
let isTyping = false;

function keepInView(view: EditorView): void {
  if (!isTyping || !view.hasFocus) return;
  const { head } = view.state.selection.main;
  const caretBottom = view.coordsAtPos(head)?.bottom ?? 0;
  if (caretBottom > view.scrollDOM.getBoundingClientRect().bottom)
    view.dispatch({ effects: EditorView.scrollIntoView(head) });
}

function release(): void {
  isTyping = false;
}
for (const type of ["wheel", "pointerdown", "focusout"])
  addEventListener(type, release, { capture: true, passive: true });

/**
 * Half-typed text brings messages, which take room from the editor or push its lines down. A caret
 * that they put out of view would take its list of offers with it.
 */
export const caretKeeping: Extension = ViewPlugin.define((view) => {
  const observer = new ResizeObserver(() => requestAnimationFrame(() => keepInView(view)));
  observer.observe(view.scrollDOM);
  observer.observe(view.contentDOM);
  return {
    update({ docChanged }) {
      isTyping ||= docChanged;
    },
    destroy: () => observer.disconnect(),
  };
});
