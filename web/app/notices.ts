import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  tone: "news" | "trouble";
}

const newsMs = 5000;

export const notice = signal<Notice>();
let timer: number | undefined;

export function dismissNotice(): void {
  clearTimeout(timer);
  notice.value = undefined;
}

/** News goes away by itself; trouble stays until it is dismissed. */
export function notify(text: string, tone: Notice["tone"] = "news"): void {
  clearTimeout(timer);
  notice.value = { text, tone };
  if (tone === "news") timer = setTimeout(dismissNotice, newsMs);
}
