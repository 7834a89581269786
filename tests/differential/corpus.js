import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** Every file below a folder, through symbolic links, as `{name, stats}` in order of name. */
function listFiles(folder, prefix = "") {
  return readdirSync(join(folder, prefix))
    .filter((entry) => !entry.startsWith("."))
    .sort()
    .flatMap((entry) => {
      const name = join(prefix, entry);
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      if (!stats) return [];
      return stats.isDirectory() ? listFiles(folder, name) : [{ name, stats }];
    });
}

/** The arguments that evaluate one file of an LLVM source tree or of an installed include folder. */
export function argumentsFor(folder, name) {
  const project = name.split("/")[0];
  const isSourceTree = existsSync(join(folder, "llvm/include"));
  const roots = isSourceTree ? [`${project}/include`, "llvm/include", project] : ["."];
  const includes = [dirname(name), ...roots];
  return [...includes.flatMap((path) => ["-I", join(folder, path)]), join(folder, name)];
}

/**
 * The `.td` files below a folder. Many are fragments; LLVM's answer tells which stand alone.
 * `version` changes whenever any file that they could include does.
 */
export function readCorpus(folder) {
  const files = listFiles(folder);
  return {
    version: files.map(({ name, stats }) => `${name} ${stats.size} ${stats.mtimeMs}`).join("\n"),
    inputs: files
      .filter(({ name }) => name.endsWith(".td"))
      .map(({ name }) => ({ name, args: argumentsFor(folder, name) })),
  };
}

/** LLVM needs too much memory for the JSON of AMDGPU. */
export const isComparable = (name, action) => !(action === "json" && name.endsWith("/AMDGPU.td"));
