import "./embed.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import logo from "../app/logo.svg";
import { Toast } from "../app/Toast";
import { isEdited, open } from "../documents/document";
import { openLinkInAddressBar } from "../documents/opening";
import { SourcePanel } from "../editor/SourcePanel";
import { folderFiles, projectOf } from "../files/project";
import { explainFailure, makeAddress } from "../links/send";
import { embedded } from "./mode";
import { PanelSwitch } from "./PanelSwitch";
import { panelNames, panels } from "./panels";

const chosen = signal(panelNames.find((name) => name === embedded) ?? "Result");

/** It never falls back on a draft: the reader's own work has no place in someone else's page. */
export async function openEmbedded(): Promise<void> {
  if (!(await openLinkInAddressBar())) open({ project: projectOf(""), label: "" });
}

async function openWholePage(): Promise<void> {
  try {
    window.open(await makeAddress(folderFiles.value.size > 0), "_blank", "noopener");
  } catch (error) {
    explainFailure(error);
  }
}

/** The source and one other panel, for a frame in someone's page. */
export function Embed(): JSX.Element {
  const Chosen = panels[chosen.value];
  return (
    <div class="embed">
      <main>
        <SourcePanel />
        <Chosen />
      </main>
      <footer>
        <PanelSwitch chosen={chosen} />
        {isEdited.value && (
          <button type="button" class="button small" onClick={openEmbedded}>
            Reset
          </button>
        )}
        <button type="button" class="button small" onClick={openWholePage}>
          <img src={logo} alt="" width="16" height="16" /> Open in dagfold
        </button>
      </footer>
      <Toast />
    </div>
  );
}
