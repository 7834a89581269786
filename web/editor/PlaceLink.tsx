import type { JSX } from "preact";
import type { Place } from "../../wasm";
import { baseName } from "../files/paths";
import { mainFile } from "../files/project";
import { reveal } from "./view";

/** A place that leads to the source, named unless it is in the main file. A hint shows none. */
export function PlaceLink({ place, short }: { place: Place; short?: boolean }): JSX.Element | null {
  const { file, line, column } = place;
  if (!file) return null;
  const name = file === mainFile.value ? "" : baseName(file);
  const start = name ? `${name}:` : short ? "line " : "";
  const text = short ? `${start}${line}` : `${start}${line}:${column}`;
  return (
    <button
      type="button"
      class="place"
      title={name ? file : undefined}
      aria-label={`${text}, go to line ${line}, column ${column}${name && ` of ${name}`}`}
      onClick={() => reveal(place)}
    >
      {text}
    </button>
  );
}
