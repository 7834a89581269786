import "./app/base.css";
import "./links/panels";
import { computed } from "@preact/signals";
import { type JSX, render } from "preact";
import { App } from "./app/App";
import { notify } from "./app/notices";
import { openFirstDocument, openLinkInAddressBar } from "./documents/opening";
import { embedded } from "./embed/mode";
import { acceptDrops } from "./files/drops";
import { slide } from "./files/project";
import { prepareForOffline } from "./offline/register";
import { lazy } from "./ui/lazy";

const Presenter = lazy(async () => (await import("./slides/Presenter")).Presenter);
const isPresenting = computed((): boolean => !!slide.value);

function Presentation(): JSX.Element | null {
  return isPresenting.value ? <Presenter /> : null;
}

async function startEmbedded(): Promise<void> {
  const { Embed, openEmbedded } = await import("./embed/Embed");
  await openEmbedded();
  render(<Embed />, document.body);
}

async function startWholePage(): Promise<void> {
  acceptDrops();
  prepareForOffline();
  await openFirstDocument().finally(() =>
    render(
      <>
        <App />
        <Presentation />
      </>,
      document.body,
    ),
  );
}

addEventListener("hashchange", openLinkInAddressBar);
addEventListener("vite:preloadError", () =>
  notify("Part of dagfold could not be fetched. Check the connection, then reload.", "trouble"),
);
// Not awaited: the parts that these load import this module, and would wait for it in turn.
void (embedded === null ? startWholePage() : startEmbedded());
