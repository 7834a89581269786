import "./reference.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type LabName, labNames, labs } from "../../wasm/labs";
import { openExample } from "../documents/opening";
import { Code } from "../editor/Code";
import type { Example } from "../examples/catalogue";
import { examplesOf } from "../labs/looks";
import { bringSourceIntoView } from "./showing";

/** Its last lines of code, where an example comes to its point. */
function glimpseOf({ text }: Example): string {
  const lines = text.split("\n").filter((line) => !/^\s*(\/\/|;|#|$)/.test(line));
  return lines.slice(-3).join("\n");
}

function Card({ example }: { example: Example }): JSX.Element {
  const run = (): void => {
    openExample(example);
    bringSourceIntoView();
  };
  return (
    <li>
      <button type="button" onClick={run}>
        <span class="glimpse" aria-hidden="true">
          <Code text={glimpseOf(example)} of={example.lab ?? "records"} />
        </span>
        <b>{example.title}</b>
        <small>{example.about}</small>
      </button>
    </li>
  );
}

function Shelf({ lab }: { lab: LabName }): JSX.Element {
  const examples = useSignal<Example[]>([]);
  useEffect(() => {
    // A failure is reported where every failed import is.
    examplesOf(lab).then(
      (found) => {
        examples.value = found;
      },
      () => {},
    );
  }, [lab]);
  return (
    <div class="entries">
      <h3>{labs[lab].title}</h3>
      <ul class="gallery">
        {examples.value.map((example) => (
          <Card key={example.id} example={example} />
        ))}
      </ul>
    </div>
  );
}

export function Gallery(): JSX.Element {
  return (
    <>
      {labNames.map((lab) => (
        <Shelf key={lab} lab={lab} />
      ))}
    </>
  );
}
