import "./app.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { DocumentMenu } from "../documents/DocumentMenu";
import { SourcePanel } from "../editor/SourcePanel";
import { GraphPanel } from "../graph/GraphPanel";
import { LabSwitcher } from "../labs/LabSwitcher";
import { isRecords } from "../labs/looks";
import { Guided, LessonsButton } from "../lessons/Entrance";
import { ShareButton } from "../links/ShareButton";
import { ResultPanel } from "../result/ResultPanel";
import { SharingPanel } from "../sharing/SharingPanel";
import { StepsPanel } from "../steps/StepsPanel";
import { Split } from "../ui/Split";
import { WhyPanel } from "../why/WhyPanel";
import logo from "./logo.svg";
import { ThemeButton } from "./ThemeButton";
import { Toast } from "./Toast";

/** Three columns need this much; with less, the last four panels stand two by two. */
const wide = matchMedia("(width >= 1180px)");
const isWide = signal(wide.matches);
wide.addEventListener("change", () => {
  isWide.value = wide.matches;
});

export function App(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width="26" height="26" /> dagfold
        </h1>
        <LabSwitcher />
        <p>Fold what can be computed. Store the rest once.</p>
        <ThemeButton />
        <DocumentMenu />
        <LessonsButton />
        <ShareButton />
      </header>
      <main>
        <Guided>
          <Split direction="row" label="Resize the columns" percent={38}>
            <Split direction="column" label="Resize the source" percent={isRecords.value ? 62 : 48}>
              <SourcePanel />
              <StepsPanel />
            </Split>
            <Split
              direction={isWide.value ? "row" : "column"}
              label="Resize the result"
              percent={52}
            >
              <Split
                direction={isWide.value ? "column" : "row"}
                label="Resize the explanation"
                percent={62}
              >
                <ResultPanel />
                <WhyPanel />
              </Split>
              <Split
                direction={isWide.value ? "column" : "row"}
                label="Resize the graph"
                percent={62}
              >
                <GraphPanel />
                <SharingPanel />
              </Split>
            </Split>
          </Split>
        </Guided>
      </main>
      <Toast />
    </>
  );
}
