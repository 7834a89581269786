import { signal } from "@preact/signals";

/** What the reference is searched for. An address can set it before the reference has loaded. */
export const query = signal("");
