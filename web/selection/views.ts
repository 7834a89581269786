import { signal } from "@preact/signals";

// How Graph and Sharing are set. Each list starts with its default, and links hold these words.

export const graphModes = ["shared", "tree"] as const;
export const graphMode = signal<(typeof graphModes)[number]>("shared");

/** What Sharing shows: the figures alone, the figures with their detail, or the intern table. */
export const sharingViews = ["figures", "detail", "table"] as const;
export const sharingView = signal<(typeof sharingViews)[number]>("figures");

export const tableHashes = ["mixing", "sum", "kind", "constant"] as const;
export const tableHash = signal<(typeof tableHashes)[number]>("mixing");

export const tableSizes = ["roomy", "tiny"] as const;
export const tableSize = signal<(typeof tableSizes)[number]>("roomy");

/** The lookup on show inside the table, counted from 0. */
export const tableLookup = signal(0);
