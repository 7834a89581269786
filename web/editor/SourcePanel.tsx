import "./editor.css";
import type { JSX } from "preact";
import { title, unsaved } from "../documents/document";
import { DelayBar } from "../problems/DelayBar";
import { Problems } from "../problems/Problems";
import { Panel } from "../ui/Panel";
import { view } from "./view";

function mount(frame: HTMLElement | null): void {
  frame?.append(view.dom);
}

export function SourcePanel(): JSX.Element {
  const warning = unsaved.value && (
    <span class="badge" title="The browser's storage is full or blocked">
      not saved
    </span>
  );
  return (
    <Panel name="Source" detail={title} tools={warning}>
      <div class="editor" ref={mount} />
      <DelayBar />
      <Problems />
    </Panel>
  );
}
