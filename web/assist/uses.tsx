import "./uses.css";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap, showPanel } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Uses } from "../../wasm";
import { notify } from "../app/notices";
import { Code } from "../editor/Code";
import { reveal } from "../editor/view";
import { input } from "../files/input";
import { baseName } from "../files/paths";
import { count, counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { askAt } from "./asking";
import { mounted } from "./tips";

/** It outlasts a change of tab, but not an edit, which moves its places. */
const listed = signal<Uses>();
/** Whether the list has yet to take the focus. */
let isNew = false;
input.subscribe(() => {
  listed.value = undefined;
});

export async function listUses(view: EditorView, position: number): Promise<void> {
  const found = await askAt(view, position, (remote, file, offset) => remote.usesAt(file, offset));
  if (!found?.count) return notify("No references are known for this.");
  isNew = true;
  listed.value = found;
}

function close(view: EditorView): boolean {
  if (!listed.peek()) return false;
  listed.value = undefined;
  view.focus();
  return true;
}

function List({ view }: { view: EditorView }): JSX.Element | null {
  const uses = listed.value;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (isNew) list.current?.querySelector("button")?.focus();
    isNew = false;
  }, [uses]);
  if (!uses) return null;

  // The list is one stop for Tab, and the arrows move in it.
  const onKeyDown = (event: KeyboardEvent): void => {
    const row = (event.target as Element).closest("li");
    if (event.key === "Escape") close(view);
    else if (event.key === "ArrowDown") row?.nextElementSibling?.querySelector("button")?.focus();
    else if (event.key === "ArrowUp") row?.previousElementSibling?.querySelector("button")?.focus();
    else return;
    event.preventDefault();
  };
  const { name, excerpts } = uses;
  return (
    <section aria-label="References" onKeyDown={onKeyDown}>
      <p class="uses-head">
        <span>
          {counted(uses.count, "reference")} to <code>{name}</code>
          {uses.count > excerpts.length && `, the first ${count(excerpts.length)}`}
        </span>
        <button
          type="button"
          class="icon-button"
          aria-label="Close the references"
          onClick={() => close(view)}
        >
          <Icon name="close" />
        </button>
      </p>
      <ul ref={list}>
        {excerpts.map(({ before, text, after, place }, index) => (
          <li>
            <button
              type="button"
              title={place.file}
              tabIndex={index === 0 ? 0 : -1}
              onClick={() => reveal(place)}
            >
              <span class="uses-line">
                <Code text={before} />
                <mark>
                  <code>{text}</code>
                </mark>
                <Code text={after} />
              </span>
              <span class="place">{`${baseName(place.file)}:${place.line}`}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export const uses: Extension = [
  showPanel.of((view) => mounted("uses", <List view={view} />)),
  keymap.of([{ key: "Escape", run: close }]),
];
