import type { JSX } from "preact";
import { notify } from "../app/notices";
import { currentText } from "../documents/document";
import { Icon } from "../ui/Icon";
import { encodeLink, LinkError } from "./codec";

/** Chat and mail programs often cut longer links. */
const safeLinkLength = 2000;

async function putLinkInAddressBar(): Promise<Blob> {
  history.replaceState(null, "", `#${await encodeLink({ text: currentText() })}`);
  return new Blob([location.href], { type: "text/plain" });
}

async function share(): Promise<void> {
  const link = putLinkInAddressBar();
  // Safari lets a page copy only during the click, so the clipboard is handed a promise.
  const copy = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": link })]);
  const [made, copied] = await Promise.allSettled([link, copy()]);
  if (made.status === "rejected") {
    if (!(made.reason instanceof LinkError)) throw made.reason;
    return notify(made.reason.message, "trouble");
  }
  const { size } = made.value;
  const outcome =
    copied.status === "fulfilled" ? "Link copied." : "Copy the link from the address bar.";
  const caution = ` It is ${size.toLocaleString("en")} characters long, and some apps cut long links.`;
  notify(size > safeLinkLength ? outcome + caution : outcome);
}

export function ShareButton(): JSX.Element {
  return (
    <button type="button" class="button primary" onClick={share}>
      <Icon name="link" /> Share
    </button>
  );
}
