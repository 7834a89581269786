import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { type Scene, scene } from "./request";
import { goBack, nameIn, pinned, trail } from "./trail";

const shownStops = 3;

function titleOf({ only, comparison }: Scene): string {
  if (comparison) return `${nameIn(comparison.left)} and ${nameIn(comparison.right)}`;
  return only ? nameIn(only) : "All results";
}

function Stops(): JSX.Element {
  return (
    <nav class="result-bar" aria-label="Trail">
      <button type="button" class="result-back" onClick={() => goBack()}>
        <Icon path="M9.5 4 5.5 8l4 4" /> Back
      </button>
      {trail.value.map(
        (stop, index, all) =>
          (index === 0 || index >= all.length - shownStops) && (
            <button type="button" class="result-stop" key={index} onClick={() => goBack(index)}>
              {titleOf(stop.scene)}
            </button>
          ),
      )}
      <b aria-current="location">{titleOf(scene.value)}</b>
    </nav>
  );
}

/** Says how the reader came to a record or a comparison, and leads back. */
export function TrailBar(): JSX.Element {
  const { only, comparison } = scene.value;
  const unpin = (): void => {
    pinned.value = "";
  };
  return (
    <>
      {(only || comparison) && <Stops />}
      {pinned.value && (
        <p class="result-bar is-asking" role="status">
          <span>
            Select what to compare with <b>{nameIn(pinned.value)}</b>
          </span>
          <button type="button" class="result-back" onClick={unpin}>
            Cancel
          </button>
        </p>
      )}
    </>
  );
}
