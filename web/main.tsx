import "./app/base.css";
import "./links/panels";
import { render } from "preact";
import { App } from "./app/App";
import { notify } from "./app/notices";
import { openFirstDocument, openLinkInAddressBar } from "./documents/opening";
import { acceptDrops } from "./files/drops";

addEventListener("hashchange", openLinkInAddressBar);
addEventListener("vite:preloadError", () =>
  notify("Part of dagfold could not be fetched. Check the connection, then reload.", "trouble"),
);
acceptDrops();
// Not awaited: the parts that it may load import this module, and would wait for it in turn.
void openFirstDocument().finally(() => render(<App />, document.body));
