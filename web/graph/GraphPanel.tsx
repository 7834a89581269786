import "./panel.css";
import type { JSX } from "preact";
import { shown } from "../engine/runs";
import { SubjectChip } from "../selection/SelectionChip";
import { lazy } from "../ui/lazy";
import { Panel } from "../ui/Panel";
import { pictureIsStale } from "./picture";

const Tools = lazy(async () => (await import("./GraphView")).GraphTools);
const View = lazy(async () => (await import("./GraphView")).GraphView);

/** The first result does not wait for the code that draws. */
export function GraphPanel(): JSX.Element {
  return (
    <Panel
      name="Graph"
      detail={<SubjectChip />}
      tools={shown.value && <Tools />}
      stale={pictureIsStale.value}
    >
      {shown.value && <View />}
    </Panel>
  );
}
