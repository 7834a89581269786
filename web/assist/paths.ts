import { input } from "../files/input";
import { fetchPack, type PackName, packFolder, packFor, packs, packTitles } from "../files/packs";
import { join, normalise } from "../files/paths";

function packArrival(name: PackName): Promise<void> {
  let stop: () => void;
  void fetchPack(name);
  return new Promise<void>((resolve) => {
    stop = packs.subscribe((all) => all[name] && resolve());
  }).then(() => stop());
}

/** What an include can name in a folder such as "llvm/": files, and folders with their slash. */
export async function entriesOf(folder: string, self: string): Promise<string[]> {
  const usesPacks = input.peek().setup.includeFolders.includes(packFolder);
  const pack = usesPacks ? packFor(folder) : undefined;
  if (pack && !packs.peek()[pack]) await packArrival(pack);

  const { setup, texts, shelf } = input.peek();
  const entries = new Set<string>();
  if (usesPacks && !folder)
    for (const name of Object.keys(packTitles) as PackName[])
      if (packs.peek()[name]?.status !== "absent") entries.add(`${name}/`);
  const paths = [...texts.keys(), ...shelf.keys()].filter((path) => path !== self);
  for (const root of ["", ...setup.includeFolders]) {
    const start = join(normalise(join(root, folder)), "");
    for (const path of paths) {
      const isPacked = path.startsWith(`${packFolder}/`);
      if (!path.startsWith(start) || (isPacked && (root !== packFolder || !path.endsWith(".td"))))
        continue;
      entries.add(path.slice(start.length, path.indexOf("/", start.length) + 1 || undefined));
    }
  }
  return [...entries];
}
