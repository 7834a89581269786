import type { JSX } from "preact";
import { showView } from "../documents/document";
import { captureView, type ViewState } from "../links/viewState";

function setPanels({ target }: MouseEvent): void {
  const view = (target as Element).closest<HTMLElement>("[data-view]")?.dataset.view;
  if (!view) return;
  const changes: ViewState = JSON.parse(decodeURIComponent(view));
  showView({ ...captureView(), ...changes });
  // On a phone the panel lies below the text, out of sight.
  const panel = "step" in changes ? "steps" : "graph" in changes ? "graph" : "sharing";
  document.querySelector(`.panel.${panel}`)?.scrollIntoView({ block: "nearest" });
}

/** A lesson's own text, as the build rendered it. Nothing from a link or a draft may come here. */
export function Html({ html }: { html: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y: the clicks come from buttons inside it
    <div class="prose" onClick={setPanels} dangerouslySetInnerHTML={{ __html: html }} />
  );
}
