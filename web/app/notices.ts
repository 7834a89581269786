import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  tone: "news" | "trouble";
  action?: { label: string; run: () => void };
}

const newsMs = 5000;

export const notice = signal<Notice>();
let timer: number | undefined;

export function dismissNotice(): void {
  clearTimeout(timer);
  notice.value = undefined;
}

/** News goes away by itself; trouble and offers stay until they are dismissed. */
export function notify(
  text: string,
  tone: Notice["tone"] = "news",
  action?: Notice["action"],
): void {
  clearTimeout(timer);
  notice.value = { text, tone, action };
  if (tone === "news" && !action) timer = setTimeout(dismissNotice, newsMs);
}
