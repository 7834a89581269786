import "./app/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { openFirstDocument, openLinkInAddressBar } from "./documents/document";

addEventListener("hashchange", openLinkInAddressBar);
await openFirstDocument();
render(<App />, document.body);
