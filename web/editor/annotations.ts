import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Place, Problem, Summary } from "../../wasm";
import { mainFile } from "../engine/runs";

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

function underline({ place, severity, message }: Problem, doc: Text): Range<Decoration> {
  const isBlank = !doc.sliceString(place.utf16Begin, place.utf16End).trim();
  if (isBlank) return aside(`gap ${severity}`, "", place.utf16Begin);
  const mark = Decoration.mark({ class: `underline ${severity}`, attributes: { title: message } });
  return mark.range(place.utf16Begin, place.utf16End);
}

function decorate({ problems, values }: Summary, doc: Text): DecorationSet {
  const isHere = ({ place }: { place: Place }): boolean => place.file === mainFile;
  const ranges: Range<Decoration>[] = [];
  for (const { place, text } of values.filter(isHere)) {
    ranges.push(aside("aside value", text, doc.lineAt(place.utf16End).to));
  }
  // A line has room for one message: its first error, if it has any.
  const byLineEnd = new Map<number, Problem>();
  for (const problem of problems.filter(isHere)) {
    ranges.push(underline(problem, doc));
    const end = doc.lineAt(problem.place.utf16Begin).to;
    if (byLineEnd.get(end)?.severity !== "error") byLineEnd.set(end, problem);
  }
  for (const [end, { severity, message }] of byLineEnd) {
    ranges.push(aside(`aside ${severity}`, message, end));
  }
  return Decoration.set(ranges, true);
}

/** Takes the summary of a run of exactly the text that the editor holds. */
export const annotate = StateEffect.define<Summary>();

/** Underlines problems, and puts messages and the values of bare expressions beside their lines. */
export const annotations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const summary = transaction.effects.find((effect) => effect.is(annotate))?.value;
    return summary ? decorate(summary, transaction.newDoc) : decorations.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
