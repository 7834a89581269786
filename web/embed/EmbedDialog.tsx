import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { showDialog } from "../app/dialog";
import { project } from "../files/project";
import { PanelSwitch } from "./PanelSwitch";
import type { PanelName } from "./panels";

/** The browser writes the markup, so that a title stays text. */
function snippet(address: string, panel: PanelName): string {
  const source = new URL(address);
  source.search = `embed=${panel}`;
  // A frame of a template loads nothing.
  const frame = document.createElement("template").content.ownerDocument.createElement("iframe");
  frame.src = source.href;
  frame.title = project.value.title || "A dagfold example";
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("width", "100%");
  frame.setAttribute("height", "440");
  frame.setAttribute("frameborder", "0");
  return frame.outerHTML;
}

function Snippet({ address }: { address: string }): JSX.Element {
  const panel = useSignal<PanelName>("Result");
  const outcome = useSignal("");
  const text = snippet(address, panel.value);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = "Copied.";
    } catch {
      outcome.value = "Select the text above, and copy it.";
    }
  };
  return (
    <div class="dialog-body">
      <p>Paste this into a page. Readers can edit the source, with this panel beside it:</p>
      <PanelSwitch chosen={panel} />
      <textarea
        class="input code"
        aria-label="Snippet"
        rows={6}
        readonly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <footer>
        <small role="status">{outcome}</small>
        <button type="button" class="button primary" onClick={copy}>
          Copy the snippet
        </button>
      </footer>
    </div>
  );
}

export function showSnippet(address: string): void {
  showDialog("Embed", () => <Snippet address={address} />);
}
