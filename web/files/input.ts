import { computed } from "@preact/signals";
import type { Setup } from "../../wasm";
import { packFolder, packs } from "./packs";
import type { Input } from "./program";
import { folder, folderFiles, mainFile, ownFiles, part, type Shelf, switches } from "./project";
import { includeRoots, inferFolders } from "./search";

const macros = part("macros");
const includePaths = part("includePaths");

/** A folder may be a checkout of any version, so packs complete it only when the user says so. */
const usesPacks = computed((): boolean => folder.value?.usesPacks ?? true);

/** One string, so that it stays the same while the user only types. */
const ownNames = computed((): string => [...ownFiles.value.keys()].join("\n"));
const roots = computed((): string[] =>
  includeRoots([...folderFiles.value.keys(), ...ownNames.value.split("\n")]),
);
export const inferredFolders = computed((): string[] => inferFolders(mainFile.value, roots.value));

const setup = computed((): Setup => {
  const packFolders = usesPacks.value ? [packFolder] : [];
  return {
    main: mainFile.value,
    macros: macros.value,
    switches: switches.value,
    includeFolders: [...includePaths.value, ...inferredFolders.value, ...packFolders],
    libraryFolders: [...(folder.value ? roots.value : []), ...packFolders],
  };
});

/** The files of the packs and of the folder. */
export const shelf = computed((): Shelf => {
  const ready = Object.values(packs.value).filter((pack) => pack.status === "ready");
  const packed = usesPacks.value ? ready.flatMap((pack) => [...pack.files]) : [];
  return new Map([...packed, ...folderFiles.value]);
});

/** What the engine is given. */
export const input = computed(
  (): Input => ({ setup: setup.value, texts: ownFiles.value, shelf: shelf.value }),
);

/** The text of one of the user's files, else the bytes of one on the shelf. */
export function contentOf(name: string): string | Blob | null | undefined {
  return ownFiles.value.get(name) ?? shelf.value.get(name);
}
