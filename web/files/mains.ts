// Which files are meant to be run, and which only to be included.
import { baseName, folderOf, foldersAbove, join, normalise } from "./paths";
import { includeRoots, inferFolders } from "./search";

/** For each of some files, the names that it includes. The engine answers this. */
export type Scan = (paths: string[]) => Promise<string[][]>;

/** Scanning reads every file, so more than this many are left to the user. */
const maxScanned = 200;

const wellKnown =
  /(^|\/)(llvm\/IR\/Intrinsics|clang\/Basic\/(Attr|Diagnostic)|clang\/(Driver|Options)\/Options|mlir\/Dialect\/.*Ops)\.td$/;

/** The files that LLVM's habits of naming mark as main ones: back ends first. It reads none. */
export function likelyMains(paths: string[], rootName: string): string[] {
  const all = new Set(paths);
  const sources = paths.filter((path) => path.endsWith(".td") && !/(^|\/)test\//.test(path)).sort();
  const backEnds = sources.filter((path) => all.has(path.replace(/\.td$/, "InstrInfo.td")));
  const others = sources.filter(
    (path) =>
      wellKnown.test(path) || baseName(path) === `${baseName(folderOf(path)) || rootName}.td`,
  );
  return [...new Set([...backEnds, ...others])];
}

/** For each scanned file that no other includes, all that it includes, however indirectly. */
async function reachOfRoots(
  scanned: string[],
  includePaths: string[],
  scan: Scan,
): Promise<Map<string, Set<string>>> {
  const [known, roots, names] = [new Set(scanned), includeRoots(scanned), await scan(scanned)];
  const reach = new Map<string, Set<string>>();
  const namesIn = new Map(scanned.map((path, index) => [path, names[index] ?? []]));
  for (const main of scanned) {
    // Includes are found from the main file's place, wherever they are written.
    const folders = ["", ...includePaths, ...inferFolders(main, roots)];
    const reached = new Set([main]);
    for (const path of reached) {
      for (const name of namesIn.get(path) ?? []) {
        const found = folders
          .map((folder) => normalise(join(folder, name)))
          .find((one) => known.has(one));
        if (found) reached.add(found);
      }
    }
    reach.set(main, reached);
  }
  const isRoot = (path: string): boolean =>
    ![...reach].some(([other, reached]) => reached.has(path) && !reach.get(path)?.has(other));
  return new Map([...reach].filter(([path]) => isRoot(path)));
}

function largest(reach: [string, Set<string>][]): string | undefined {
  return reach.sort(([a, left], [b, right]) => right.size - left.size || (a < b ? -1 : 1))[0]?.[0];
}

/** The one file to run of a folder or of some files. Gives nothing when the user has to choose. */
export async function inferMain(
  paths: string[],
  rootName: string,
  scan: Scan,
): Promise<string | undefined> {
  if (paths.length === 1) return paths[0];
  const likely = likelyMains(paths, rootName);
  if (likely.length === 1) return likely[0];
  const sources = paths.filter((path) => path.endsWith(".td"));
  if (sources.length === 0) return paths.toSorted()[0];
  if (sources.length > maxScanned) return undefined;
  return largest([...(await reachOfRoots(sources, [], scan))]);
}

/** The outermost file that includes this one, among those beside it and in the folders above. */
export async function findIncluder(
  file: string,
  paths: string[],
  includePaths: string[],
  scan: Scan,
): Promise<string | undefined> {
  const near = [...foldersAbove(file), ""].flatMap((folder) =>
    paths.filter((path) => folderOf(path) === folder && path.endsWith(".td")),
  );
  const scanned = [...new Set([file, ...near])].slice(0, maxScanned);
  if (scanned.length === 1) return undefined;
  const reach = await reachOfRoots(scanned, includePaths, scan);
  return largest([...reach].filter(([root, reached]) => root !== file && reached.has(file)));
}
