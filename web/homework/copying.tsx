import { showDialog } from "../app/dialog";
import { notify } from "../app/notices";
import { explainFailure } from "../links/send";

/** Call it during a click: Safari lets a page copy only then, so the clipboard gets a promise. */
export async function copyLink(address: Promise<string>): Promise<void> {
  const content = address.then((text) => new Blob([text], { type: "text/plain" }));
  const copy = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
  const [made, copied] = await Promise.allSettled([address, copy(), content]);
  if (made.status === "rejected") return explainFailure(made.reason);
  if (copied.status === "fulfilled") return notify("Link copied.");
  showDialog("Copy this link", () => (
    <div class="dialog-body">
      <textarea class="input code" aria-label="Link" rows={4} readOnly value={made.value} />
    </div>
  ));
}
