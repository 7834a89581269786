import type { JSX } from "preact";
import { stale } from "../engine/runs";
import { isRecords } from "../labs/looks";
import { selection } from "../selection/selection";
import { lazy } from "../ui/lazy";
import { Panel } from "../ui/Panel";

const Tools = lazy(async () => (await import("./Reasons")).WhyTools);
const View = lazy(async () => (await import("./Reasons")).Reasons);

export function WhyPanel(): JSX.Element {
  const isAsked = !!selection.value.item;
  return (
    <Panel
      name="Why"
      detail={isRecords.value ? "this value?" : "this line?"}
      tools={isAsked && <Tools />}
      stale={isAsked && stale.value}
    >
      {isAsked ? (
        <View />
      ) : (
        <p class="empty">
          {isRecords.value
            ? "Select a field in Result, or one of its bits, to see where its value comes from."
            : "Select a line in Result to see how it came to be."}
        </p>
      )}
    </Panel>
  );
}
