import type { JSX } from "preact";
import { shown, stale } from "../engine/runs";
import { lazy } from "../ui/lazy";
import { Panel } from "../ui/Panel";

const Title = lazy(async () => (await import("./Stepper")).StepsTitle);
const Controls = lazy(async () => (await import("./Stepper")).StepButtons);
const View = lazy(async () => (await import("./Stepper")).Stepper);

/** The first result does not wait for the stepper's code. */
export function StepsPanel(): JSX.Element {
  const hasRun = !!shown.value;
  return (
    <Panel
      name="Steps"
      detail={hasRun && <Title />}
      tools={hasRun && <Controls />}
      stale={stale.value}
    >
      {hasRun && <View />}
    </Panel>
  );
}
