import { type Extension, Prec } from "@codemirror/state";
import {
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";
import type { JSX } from "preact";
import type { Description, Place } from "../../wasm";
import { notify } from "../app/notices";
import { Code } from "../editor/Code";
import { editorRange } from "../editor/endings";
import { reveal } from "../editor/view";
import { baseName } from "../files/paths";
import { askAt } from "./asking";
import { mounted, tipHolder } from "./tips";
import { listUses } from "./uses";

/** The card that a tap or a key asked for. */
const holder = tipHolder(({ docChanged, selection }) => docChanged || !!selection);

function describe(view: EditorView, position: number): Promise<Description | undefined> {
  return askAt(view, position, (remote, file, offset) => remote.descriptionAt(file, offset));
}

function hideCards(view: EditorView): void {
  holder.show(view, null);
  view.dispatch({ effects: closeHoverTooltips });
}

interface CardProps {
  view: EditorView;
  position: number;
  description: Description;
}

function Card({ view, position, description }: CardProps): JSX.Element {
  const { kind, title, values, help, definitions, isName } = description;
  const goTo = (place: Place): void => {
    hideCards(view);
    reveal(place);
  };
  const findUses = (): void => {
    hideCards(view);
    void listUses(view, position);
  };
  return (
    <section aria-label="Description">
      <div class="tip-body">
        <p class="tip-kind">{kind}</p>
        <p>
          <Code text={title} />
        </p>
        {values.length > 0 && (
          <ul class="tip-values" aria-label="Value">
            {values.map((value) => (
              <li>
                <Code text={value} />
              </li>
            ))}
          </ul>
        )}
        {help && <p class="tip-help">{help}</p>}
      </div>
      {isName && (
        <p class="tip-actions">
          {definitions.map(({ place }, index) => (
            <button type="button" title={place.file} onClick={() => goTo(place)}>
              {index === 0 ? "Definition" : "from"}{" "}
              <span class="muted">{`${baseName(place.file)}:${place.line}`}</span>
            </button>
          ))}
          <button type="button" onClick={findUses}>
            References
          </button>
        </p>
      )}
    </section>
  );
}

function tipOf(props: CardProps): Tooltip {
  const { view, position, description } = props;
  const { from, to } = editorRange(view.state, description.place);
  // An expression may start many lines above the pointer.
  const line = view.state.doc.lineAt(position);
  return {
    pos: Math.max(from, line.from),
    end: Math.min(to, line.to),
    create: () => mounted("tip", <Card {...props} />),
  };
}

const hovering = hoverTooltip(
  async (view, position, side) => {
    // Between two tokens, the pointer is over only one of them.
    const under = side < 0 ? position - 1 : position;
    if (holder.isShown(view) || !view.state.sliceDoc(under, under + 1).trim()) return null;
    const description = await describe(view, under);
    return description ? tipOf({ view, position: under, description }) : null;
  },
  { hideOnChange: true },
);

async function showAtCaret(view: EditorView, isAsked: boolean): Promise<void> {
  const position = view.state.selection.main.head;
  const description = await describe(view, position);
  if (view.state.selection.main.head !== position) return;
  if (!description) {
    if (isAsked) notify("Nothing is known about what is at the caret.");
    return;
  }
  const { kind, title, values, help } = description;
  hideCards(view);
  holder.show(view, tipOf({ view, position, description }));
  view.dispatch({ effects: EditorView.announce.of([kind, title, ...values, help].join(". ")) });
}

async function goToDefinition(view: EditorView, position: number): Promise<void> {
  const place = (await describe(view, position))?.definitions[0]?.place;
  if (!place) return notify("No definition is known for this.");
  hideCards(view);
  reveal(place);
}

function atCaret(act: (view: EditorView, position: number) => Promise<void>) {
  return (view: EditorView): boolean => {
    void act(view, view.state.selection.main.head);
    return true;
  };
}

const isApple = /Mac|iP/.test(navigator.platform);
let lastPointer = "";

export const cards: Extension = [
  hovering,
  holder.extension,
  Prec.high(
    keymap.of([
      { key: "Mod-i", run: atCaret((view) => showAtCaret(view, true)) },
      { key: "F12", run: atCaret(goToDefinition), shift: atCaret(listUses) },
    ]),
  ),
  EditorView.domEventHandlers({
    pointerdown(event) {
      lastPointer = event.pointerType;
    },
    mousedown(event, view) {
      if (event.button !== 0 || !(isApple ? event.metaKey : event.ctrlKey)) return false;
      void goToDefinition(view, view.posAtCoords(event, false));
      return true;
    },
    click(event, view) {
      // A tap past the end of a line only places the caret.
      const position = view.posAtCoords(event, false);
      const isOnText = Math.abs((view.coordsAtPos(position)?.left ?? 0) - event.clientX) < 8;
      if (lastPointer === "mouse" || !isOnText || !view.state.selection.main.empty) return;
      view.dispatch({ selection: { anchor: position } });
      void showAtCaret(view, false);
    },
    blur(event, view) {
      const next = event.relatedTarget;
      if (next instanceof Element && !next.closest(".tip")) holder.show(view, null);
    },
  }),
];
