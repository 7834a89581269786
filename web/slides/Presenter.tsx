import "./presenter.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { showView } from "../documents/document";
import { IconButton } from "../files/IconButton";
import { part, slideIndex } from "../files/project";
import { shareOrAsk } from "../links/share";
import { showQrCode } from "./QrDialog";
import { goToSlide } from "./slides";

const slides = part("slides");
const title = part("title");
const turns: Record<string, number> = { PageUp: -1, PageDown: 1 };

function turn(by: number): void {
  goToSlide((slideIndex.value ?? 0) + by);
}

/** It takes the keys before the editor does, since a presenter's remote sends them. */
function onKey(event: KeyboardEvent): void {
  const by = turns[event.key];
  if (!by || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  turn(by);
}

/** The bar under a presentation. While it is there, the page has large type. */
export function Presenter(): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, []);
  return (
    <nav class="presenter" aria-label="Presentation">
      <h1>{title.value || "dagfold"}</h1>
      <IconButton
        icon="M10 3.5 5.5 8l4.5 4.5"
        label="Previous slide (PageUp)"
        onClick={() => turn(-1)}
      />
      <span role="status">
        {(slideIndex.value ?? 0) + 1} / {slides.value?.length}
      </span>
      <IconButton
        icon="m6 3.5 4.5 4.5L6 12.5"
        label="Next slide (PageDown)"
        onClick={() => turn(1)}
      />
      <div>
        <button type="button" class="button small" onClick={shareOrAsk}>
          Share
        </button>
        <button type="button" class="button small" onClick={showQrCode}>
          QR code
        </button>
        <button type="button" class="button small" onClick={() => showView({})}>
          End
        </button>
      </div>
    </nav>
  );
}
