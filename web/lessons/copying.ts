import { notify } from "../app/notices";

/** Copies one of the page's short addresses, or shows it where the clipboard is closed. */
export async function copyAddress(fragment: string): Promise<void> {
  const address = `${location.origin}${location.pathname}#${fragment}`;
  try {
    await navigator.clipboard.writeText(address);
    notify("Link copied.");
  } catch {
    notify(`The link is ${address}`);
  }
}
