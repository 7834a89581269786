import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Place, Problem, Summary } from "../../wasm";
import { normalise } from "../files/paths";
import { editorRange } from "./endings";

/** Text at the end of a line, or a mark where something is missing. */
class Aside extends WidgetType {
  constructor(
    private readonly className: string,
    private readonly text: string,
  ) {
    super();
  }

  override eq(other: Aside): boolean {
    return other.className === this.className && other.text === this.text;
  }

  override toDOM(): HTMLElement {
    const element = document.createElement("span");
    element.className = this.className;
    element.textContent = this.text;
    // The Result and Problems lists say the same, outside the text being edited.
    element.ariaHidden = "true";
    return element;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function aside(className: string, text: string, position: number): Range<Decoration> {
  return Decoration.widget({ widget: new Aside(className, text), side: 1 }).range(position);
}

function underline({ place, severity, message }: Problem, state: EditorState): Range<Decoration> {
  const { from, to } = editorRange(state, place);
  if (!state.sliceDoc(from, to).trim()) return aside(`gap ${severity}`, "", from);
  const mark = Decoration.mark({ class: `underline ${severity}`, attributes: { title: message } });
  return mark.range(from, to);
}

function decorate({ problems, values }: Summary, file: string, state: EditorState): DecorationSet {
  const isHere = ({ place }: { place: Place }): boolean => normalise(place.file) === file;
  const ranges: Range<Decoration>[] = [];
  for (const { place, text } of values.filter(isHere)) {
    const { from, to } = editorRange(state, place);
    // A value that is written as it prints needs no echo.
    const isEcho = to - from === text.length && state.sliceDoc(from, to) === text;
    if (!isEcho) ranges.push(aside("aside value", text, state.doc.lineAt(to).to));
  }
  // A line has room for one message: its first error, if it has any.
  const byLineEnd = new Map<number, Problem>();
  for (const problem of problems.filter(isHere)) {
    ranges.push(underline(problem, state));
    const end = state.doc.lineAt(editorRange(state, problem.place).from).to;
    if (byLineEnd.get(end)?.severity !== "error") byLineEnd.set(end, problem);
  }
  for (const [end, { severity, message }] of byLineEnd) {
    ranges.push(aside(`aside ${severity}`, message, end));
  }
  return Decoration.set(ranges, true);
}

/** Takes the summary of a run of exactly the text that the editor holds, and the file's name. */
export const annotate = StateEffect.define<{ summary: Summary; file: string }>();

/** Underlines problems, and puts messages and the values of bare expressions beside their lines. */
export const annotations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const run = transaction.effects.find((effect) => effect.is(annotate))?.value;
    if (!run) return decorations.map(transaction.changes);
    return decorate(run.summary, run.file, transaction.startState);
  },
  provide: (field) => EditorView.decorations.from(field),
});
