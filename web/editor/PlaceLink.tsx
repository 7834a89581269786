import type { JSX } from "preact";
import type { Place } from "../../wasm";
import { mainFile } from "../engine/runs";
import { reveal } from "./view";

/** A line and column that lead to the source. A hint has no place, and shows none. */
export function PlaceLink({ place, short }: { place: Place; short?: boolean }): JSX.Element | null {
  if (place.file !== mainFile) return null;
  return (
    <button
      type="button"
      class="place"
      aria-label={`Go to line ${place.line}, column ${place.column}`}
      onClick={() => reveal(place)}
    >
      {short ? `line ${place.line}` : `${place.line}:${place.column}`}
    </button>
  );
}
