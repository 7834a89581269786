import "./switcher.css";
import type { JSX } from "preact";
import { labs } from "../../wasm/labs";
import { openLab } from "../documents/opening";
import { lab, offeredLabs } from "./looks";

export function LabSwitcher(): JSX.Element {
  return (
    <nav class="lab-switcher" aria-label="Labs">
      {offeredLabs.map((name) => (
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
