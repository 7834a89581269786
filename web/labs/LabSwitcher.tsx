import "./switcher.css";
import type { JSX } from "preact";
import { labNames, labs } from "../../wasm/labs";
import { openLab } from "../documents/opening";
import { lab } from "./looks";

export function LabSwitcher(): JSX.Element {
  return (
    <nav class="lab-switcher" aria-label="Labs">
      {labNames.map((name) => (
        <button
          type="button"
          key={name}
          aria-current={name === lab.value}
          onClick={() => name !== lab.value && openLab(name)}
        >
          {labs[name].title}
        </button>
      ))}
    </nav>
  );
}
