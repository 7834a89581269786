interface FileSystem {
  readFileSync(path: string | URL): Uint8Array<ArrayBuffer>;
}

interface Host {
  process?: { getBuiltinModule?(name: "node:fs"): FileSystem };
}

/** Not an import, so that one module serves Node, browsers and bundlers. */
export function fileSystem(): FileSystem {
  const found = (globalThis as Host).process?.getBuiltinModule?.("node:fs");
  if (!found) throw new Error("Files on disk can only be read in Node 20.19 or later.");
  return found;
}

/** Gives nothing when no file has this path. */
export function readFromDisk(path: string): Uint8Array | undefined {
  try {
    return fileSystem().readFileSync(path);
  } catch (error) {
    const { code = "" } = error as { code?: string };
    if (/^E(NOENT|NOTDIR|ISDIR|NAMETOOLONG)$|^ERR_INVALID_ARG_VALUE$/.test(code)) return undefined;
    throw error;
  }
}
