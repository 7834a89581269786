import "./app.css";
import type { JSX } from "preact";
import { DocumentMenu } from "../documents/DocumentMenu";
import { SourcePanel } from "../editor/SourcePanel";
import { GraphPanel } from "../graph/GraphPanel";
import { ShareButton } from "../links/ShareButton";
import { ResultPanel } from "../result/ResultPanel";
import { SharingPanel } from "../sharing/SharingPanel";
import { Split } from "../ui/Split";
import logo from "./logo.svg";
import { ThemeButton } from "./ThemeButton";
import { Toast } from "./Toast";

export function App(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width="26" height="26" /> dagfold
        </h1>
        <p>Fold what can be computed. Store the rest once.</p>
        <ThemeButton />
        <DocumentMenu />
        <ShareButton />
      </header>
      <main>
        <Split direction="row" label="Resize the columns" percent={47}>
          <Split direction="column" label="Resize the source" percent={60}>
            <SourcePanel />
            <ResultPanel />
          </Split>
          <Split direction="column" label="Resize the graph" percent={60}>
            <GraphPanel />
            <SharingPanel />
          </Split>
        </Split>
      </main>
      <Toast />
    </>
  );
}
