import "./switches.css";
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Switch } from "../../wasm";
import { type LabName, labOfFile } from "../../wasm/labs";
import { change } from "../documents/document";
import { latest } from "../engine/runs";
import { project, slide, switches } from "../files/project";
import { lab } from "./looks";

/** A lab's first run tells of its switches. They then stay in place while a document opens. */
const known = signal<Partial<Record<LabName, Switch[]>>>({});

effect(() => {
  const run = latest.value;
  const name = run && labOfFile(run.program.setup.main);
  if (name && !known.peek()[name]) known.value = { ...known.peek(), [name]: run.summary.switches };
});

const isChoiceOf = (name: string, choice: string): boolean => choice.replace(/^no-/, "") === name;

function isOn({ name, isOnByDefault }: Switch): boolean {
  const choice = switches.value.findLast((one) => isChoiceOf(name, one));
  return choice === undefined ? isOnByDefault : choice === name;
}

/** Only what differs from its default is kept. */
function flip(one: Switch): void {
  const chosen = switches.value.filter((choice) => !isChoiceOf(one.name, choice));
  if (isOn(one) === one.isOnByDefault) chosen.push(one.isOnByDefault ? `no-${one.name}` : one.name);
  const own = { switches: chosen.length > 0 ? chosen : undefined };
  const slides = project.value.slides?.map((each) =>
    each === slide.value ? { ...each, ...own } : each,
  );
  change(slide.value ? { slides } : own);
}

export function Switches(): JSX.Element | null {
  const all = known.value[lab.value];
  if (!all?.length) return null;
  return (
    <fieldset class="switches" aria-label="Switches">
      {all.map((one) => (
        <button
          type="button"
          key={one.name}
          class="result-toggle"
          aria-pressed={isOn(one)}
          title={one.help}
          onClick={() => flip(one)}
        >
          {one.label}
        </button>
      ))}
    </fieldset>
  );
}
