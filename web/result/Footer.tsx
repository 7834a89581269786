import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { ChangeCounts, Made } from "../../wasm";
import type { Run } from "../engine/evaluator";
import { isRecords } from "../labs/looks";
import { count, counted } from "../ui/format";
import { made } from "./made";
import { followsCursor, hidesDefaults, scene, setFilter, withIncluded } from "./request";
import { nameIn } from "./trail";

interface ToggleProps {
  on: boolean;
  flip: () => void;
  title: string;
  children: ComponentChildren;
}

function Toggle({ on, flip, title, children }: ToggleProps): JSX.Element {
  return (
    <button type="button" class="result-toggle" aria-pressed={on} title={title} onClick={flip}>
      {children}
    </button>
  );
}

function boundTo(state: Signal<boolean>): Pick<ToggleProps, "on" | "flip"> {
  return {
    on: state.value,
    flip() {
      state.value = !state.value;
    },
  };
}

const changedWord = "is:changed";

function Changes({ changes }: { changes: ChangeCounts }): JSX.Element | null {
  const { isTooLarge, added, changed, removed, removedKeys } = changes;
  if (isTooLarge) return <span class="result-changes">Too large to mark changes</span>;
  const words = scene.value.filter.split(" ").filter(Boolean);
  const on = words.includes(changedWord);
  if (added + changed + removed === 0 && !on) return null;
  const flip = (): void =>
    setFilter(
      (on ? words.filter((word) => word !== changedWord) : [...words, changedWord]).join(" "),
    );
  const names = removedKeys.map(nameIn).join(", ") + (removed > removedKeys.length ? ", …" : "");
  return (
    <span class="result-changes">
      {(added + changed > 0 || on) && (
        <Toggle on={on} flip={flip} title="Show only what the last edit changed">
          {added > 0 && <span data-change="added">{count(added)} new</span>}{" "}
          {(changed > 0 || added === 0) && (
            <span data-change="changed">{count(changed)} changed</span>
          )}
        </Toggle>
      )}
      {removed > 0 && (
        <span data-change="removed" title={removedKeys.length > 0 ? names : undefined}>
          {removed === 1 && removedKeys.length === 1 ? names : count(removed)} removed
        </span>
      )}
    </span>
  );
}

function describeMade({ keyword, place, count }: Made): string {
  return keyword === "line"
    ? `${counted(count, "line")} from line ${place.line}`
    : `${keyword} on line ${place.line} made ${counted(count, "record")}`;
}

function AtCursor(): JSX.Element | null {
  const statement = made.value;
  if (scene.value.only || (!statement && !followsCursor.value)) return null;
  const maker = isRecords.value ? "def or defm" : "line";
  return (
    <Toggle {...boundTo(followsCursor)} title={`Show only what the ${maker} at the cursor made`}>
      {statement ? describeMade(statement) : "At the cursor"}
    </Toggle>
  );
}

/** The list's switches, each where it has something to do, and what the last edit changed. */
export function Footer({ run: { summary, changes } }: { run: Run }): JSX.Element {
  const { comparison, only } = scene.value;
  if (comparison) {
    const flip = (): void => {
      const withEqual = !comparison.withEqual;
      scene.value = { ...scene.value, comparison: { ...comparison, withEqual } };
    };
    return (
      <footer class="result-footer">
        <Toggle on={comparison.withEqual} flip={flip} title="Also show the fields that are equal">
          Equal fields
        </Toggle>
      </footer>
    );
  }
  const { recordCount, classCount, includedCount } = summary;
  return (
    <footer class="result-footer">
      {includedCount > 0 && !only && (
        <Toggle
          {...boundTo(withIncluded)}
          title="Also list the records and classes of included libraries"
        >
          {count(includedCount)} included
        </Toggle>
      )}
      {recordCount + classCount + includedCount > 0 && (
        <Toggle
          {...boundTo(hidesDefaults)}
          title="Hide inherited fields that still have the value they were declared with"
        >
          Hide defaults
        </Toggle>
      )}
      <AtCursor />
      <Changes changes={changes} />
    </footer>
  );
}
