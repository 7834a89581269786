import "./editor.css";
import type { JSX } from "preact";
import { title, unsaved } from "../documents/document";
import { FileAdvice, FileTabs, FileTools } from "../files/FileTools";
import { caption } from "../files/project";
import { isRecords } from "../labs/looks";
import { DelayBar } from "../problems/DelayBar";
import { Problems } from "../problems/Problems";
import { lazy } from "../ui/lazy";
import { Panel } from "../ui/Panel";
import { view } from "./view";

const Switches = lazy(async () => (await import("../labs/Switches")).Switches);

function mount(frame: HTMLElement | null): void {
  frame?.append(view.dom);
}

export function SourcePanel(): JSX.Element {
  const tools = (
    <>
      {unsaved.value && (
        <span class="badge" title="The browser's storage is full or blocked">
          not saved
        </span>
      )}
      <FileTools />
    </>
  );
  return (
    <Panel name="Source" detail={title} tools={tools}>
      {caption.value && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <p class="caption" tabIndex={0}>
          {caption}
        </p>
      )}
      {!isRecords.value && <Switches />}
      <FileTabs />
      <div class="editor" ref={mount} />
      <FileAdvice />
      <DelayBar />
      <Problems />
    </Panel>
  );
}
