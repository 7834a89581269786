// Where includes are looked for. It goes by the names of files alone, as LLVM's build does.
import { folderOf, foldersAbove } from "./paths";

/** As deep as "llvm-project/llvm/include", where a checkout was added beside another folder. */
const deepestSharedRoot = 3;

/** Every folder named "include" that holds one of these files. */
export function includeRoots(paths: Iterable<string>): string[] {
  const roots = new Set<string>();
  for (const path of paths) {
    const end = `/${path}`.indexOf("/include/");
    if (end >= 0) roots.add(path.slice(0, end + "include".length));
  }
  return [...roots].sort();
}

/** The file's own folder; the include roots, nearest first; then the folders above it. */
export function inferFolders(file: string, roots: string[]): string[] {
  const above = foldersAbove(file);
  const near = above.flatMap((folder) => roots.filter((root) => folderOf(root) === folder));
  const shared = roots.filter((root) => root.split("/").length <= deepestSharedRoot);
  return [...new Set([...above.slice(0, 1), ...near, ...shared, ...above])];
}
