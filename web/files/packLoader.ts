import { get, set } from "idb-keyval";
import { download, type Pack, type PackName, packFolder, packTitles } from "./packs";

/** One entry of packs/index.json, which scripts/lib/packs.js writes. */
interface Entry {
  /** It holds a hash of the contents. */
  file: string;
  version: string;
  bytes: number;
}

interface Archive extends Entry {
  data: ArrayBuffer;
}

async function request(file: string, cache?: RequestCache): Promise<Response> {
  const response = await fetch(`packs/${file}`, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

async function downloadArchive(name: PackName, entry: Entry): Promise<Archive> {
  const progress = { title: `${packTitles[name]} ${entry.version}`, total: entry.bytes };
  let received = 0;
  download.value = { ...progress, received };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      download.value = { ...progress, received };
      controller.enqueue(chunk);
    },
  });
  const { body } = await request(entry.file);
  return { ...entry, data: await new Response(body?.pipeThrough(counter)).arrayBuffer() };
}

/** An archive is gzip of: a line of JSON with each file's name and size, then their bytes. */
async function unpack({ data, version }: Archive): Promise<Pack> {
  const inflated = new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const whole = new Blob([bytes]);
  const files = new Map<string, Blob>();
  for (const [path, size] of sizes) {
    files.set(`${packFolder}/${path}`, whole.slice(offset, offset + size));
    offset += size;
  }
  return { status: "ready", version, files };
}

/** Takes the copy in the browser's storage while the site has no other, or cannot be reached. */
export async function loadPack(name: PackName): Promise<Pack> {
  const key = `dagfold.pack.${name}`;
  // Storage may be blocked or full; the pack is then fetched on each visit.
  const attempt = async <T>(action: () => Promise<T>): Promise<T | undefined> =>
    Promise.resolve()
      .then(action)
      .catch(() => undefined);
  const kept = await attempt(() => get<Archive>(key));
  let entry: Entry | undefined;
  try {
    entry = (await (await request("index.json", "no-cache")).json())[name];
  } catch (error) {
    if (!kept) throw error;
    entry = kept;
  }
  if (!entry) return { status: "absent" };
  if (kept?.file === entry.file) return unpack(kept);
  const archive = await downloadArchive(name, entry);
  // Unpacking checks it, so a damaged download is never kept.
  const pack = await unpack(archive);
  await attempt(() => set(key, archive));
  return pack;
}
