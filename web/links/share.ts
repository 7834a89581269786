import { notify } from "../app/notices";
import { folder } from "../files/project";

/** Chat and mail programs often cut longer links. */
const safeLinkLength = 2000;

const loadSender = () => import("./send");

/** Call it during a click: Safari lets a page copy only then, so the clipboard gets a promise. */
async function share(withFolder: boolean): Promise<void> {
  const link = loadSender().then((sender) => sender.putLinkInAddressBar(withFolder));
  const copy = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": link })]);
  const [made, copied] = await Promise.allSettled([link, copy()]);
  const asFile = {
    label: "Save as a file",
    run: async () => (await loadSender()).saveLinkAsFile(withFolder),
  };
  if (made.status === "rejected") return (await loadSender()).explainFailure(made.reason, asFile);
  const { size } = made.value;
  const outcome =
    copied.status === "fulfilled" ? "Link copied." : "Copy the link from the address bar.";
  if (size <= safeLinkLength) return notify(outcome);
  const caution = `It is ${size.toLocaleString("en")} characters long, and some apps cut long links.`;
  notify(`${outcome} ${caution}`, "news", asFile);
}

export async function shareOrAsk(): Promise<void> {
  if (folder.value) (await import("./ShareDialog")).askAboutFolder(share);
  else await share(false);
}
