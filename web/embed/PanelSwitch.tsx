import "./switch.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { type PanelName, panelNames } from "./panels";

export function PanelSwitch({ chosen }: { chosen: Signal<PanelName> }): JSX.Element {
  return (
    <fieldset class="panel-switch" aria-label="Panel beside the source">
      {panelNames.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen.value}
          onClick={() => {
            chosen.value = name;
          }}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
