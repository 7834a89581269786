import { signal } from "@preact/signals";
import type { Shelf } from "./project";

/** The packs' files lie in this folder, which is searched last. */
export const packFolder = "llvm-22";
/** Each pack supplies the includes that start with its name and a slash. */
export const packTitles = { llvm: "LLVM", mlir: "MLIR" };
export type PackName = keyof typeof packTitles;

export type Pack =
  | { status: "ready"; version: string; files: Shelf }
  /** The site was built without it. */
  | { status: "absent" }
  | { status: "failed"; reason: string };

/** The packs that have been asked for, once each has an outcome. */
export const packs = signal<Partial<Record<PackName, Pack>>>({});
/** The progress of the newest download, in bytes. */
export const download = signal({ title: "", received: 0, total: 0 });

const fetching = new Set<PackName>();

export function packFor(include: string): PackName | undefined {
  return (Object.keys(packTitles) as PackName[]).find((name) => include.startsWith(`${name}/`));
}

/** The pack in whose folder a path lies. */
export function packHolding(path: string): PackName | undefined {
  return path.startsWith(`${packFolder}/`) ? packFor(path.slice(packFolder.length + 1)) : undefined;
}

export async function fetchPack(name: PackName): Promise<void> {
  if (fetching.has(name)) return;
  fetching.add(name);
  download.value = { title: packTitles[name], received: 0, total: 0 };
  const pack = await import("./packLoader")
    .then(({ loadPack }) => loadPack(name))
    .catch((error: Error): Pack => ({ status: "failed", reason: error.message }));
  fetching.delete(name);
  packs.value = { ...packs.value, [name]: pack };
}

/** Starts to fetch the packs that may hold these missing includes. True if any is on its way. */
export function awaitsPacks(missing: string[]): boolean {
  const wanted = missing
    .flatMap((include) => packFor(include) ?? [])
    .filter((name) => !packs.peek()[name]);
  wanted.forEach(fetchPack);
  return wanted.length > 0;
}
