import "./classroom.css";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { panelNamed } from "../app/panelNamed";
import { SourcePanel } from "../editor/SourcePanel";
import { Assignment } from "../homework/Assignment";
import { keepLocked } from "../homework/locking";
import { Writer } from "../homework/Writer";
import { isWriting } from "../homework/writing";
import { isRecords } from "../labs/looks";
import { Split } from "../ui/Split";
import { guide, section } from "./Entrance";
import { showsAllPanels } from "./GuidePanel";
import { Learn } from "./Learn";
import { LessonView } from "./LessonView";
import { exercise, place } from "./place";

const usualPanels = ["Result", "Graph", "Sharing"];

/** Between a phone's one column and this, there is room for two. */
const medium = matchMedia("(760px <= width < 1100px)");
const isMedium = signal(medium.matches);
medium.addEventListener("change", () => {
  isMedium.value = medium.matches;
});

/** One string, so that a page which names the same panels leaves them standing. */
const panelNames = computed((): string => {
  const named = place.value?.page.program.panels ?? [];
  return (named.length > 0 ? named : usualPanels).join();
});

keepLocked(exercise);

function Beside(): JSX.Element {
  if (section.value) return <Learn section={section.value} />;
  if (place.value) return <LessonView place={place.value} />;
  if (exercise.value) return <Assignment exercise={exercise.value} />;
  const writing = guide.value?.writing;
  return isWriting(writing) ? <Writer writing={writing} /> : <Learn section="lessons" />;
}

type Chosen = [first: JSX.Element, second: JSX.Element, third?: JSX.Element];

function ThreeColumns({ chosen: [first, second, third] }: { chosen: Chosen }): JSX.Element {
  const stepsHaveTables = first.key === "Steps" && !isRecords.value;
  return (
    <Split direction="row" label="Resize the columns" percent={52}>
      <Split direction="column" label="Resize the source" percent={stepsHaveTables ? 45 : 55}>
        <SourcePanel />
        {first}
      </Split>
      {third ? (
        <Split direction="column" label="Resize the graph" percent={stepsHaveTables ? 60 : 64}>
          {second}
          {third}
        </Split>
      ) : (
        second
      )}
    </Split>
  );
}

/** One panel stands under the guide. */
function TwoColumns({ chosen: [first, second, third] }: { chosen: Chosen }): JSX.Element {
  return (
    <Split direction="row" label="Resize the lesson" percent={45}>
      <Split direction="column" label="Resize the text" percent={66}>
        <Beside />
        {third ?? first}
      </Split>
      <Split direction="column" label="Resize the source" percent={third ? 30 : 42}>
        <SourcePanel />
        {third ? (
          <Split
            direction="column"
            label="Resize the panels"
            percent={first.key === "Steps" ? 54 : 32}
          >
            {first}
            {second}
          </Split>
        ) : (
          second
        )}
      </Split>
    </Split>
  );
}

/** A lesson, an exercise or a section of Learn, beside the live panels. */
export function Classroom({ workbench }: { workbench: JSX.Element }): JSX.Element {
  const chosen = panelNames.value.split(",").map(panelNamed) as Chosen;
  if (isMedium.value && !showsAllPanels.value) return <TwoColumns chosen={chosen} />;
  return (
    <Split direction="row" label="Resize the lesson" percent={30}>
      <Beside />
      {showsAllPanels.value ? workbench : <ThreeColumns chosen={chosen} />}
    </Split>
  );
}
