import { type Notice, notify } from "../app/notices";
import { projectName } from "../files/project";
import { download } from "../ui/download";
import { capture } from "./capture";
import { encodeLink, LinkError, LinkTooLong, linkFileExtension } from "./codec";
import type { Shared } from "./payload";

/** An address of the whole page, also when this one is embedded. */
export async function addressOf(shared: Shared, maxLength?: number): Promise<string> {
  return `${location.origin}${location.pathname}#${await encodeLink(shared, maxLength)}`;
}

export async function makeAddress(withFolder: boolean): Promise<string> {
  return addressOf(await capture(withFolder));
}

export async function putLinkInAddressBar(withFolder: boolean): Promise<Blob> {
  history.replaceState(null, "", await makeAddress(withFolder));
  return new Blob([location.href], { type: "text/plain" });
}

export function explainFailure(error: unknown, asFile?: Notice["action"]): void {
  if (!(error instanceof LinkError)) throw error;
  notify(error.message, "trouble", error instanceof LinkTooLong ? asFile : undefined);
}

export async function saveLinkAsFile(withFolder: boolean): Promise<void> {
  try {
    const fragment = await encodeLink(await capture(withFolder), Number.POSITIVE_INFINITY);
    download(
      projectName() + linkFileExtension,
      new Blob([fragment], { type: "application/octet-stream" }),
    );
    notify("Saved. To open the file, drop it on this page.");
  } catch (error) {
    explainFailure(error);
  }
}
