import { readFileSync } from "node:fs";
import { beforeAll, vi } from "vitest";
import { loadLabs } from "../../wasm";

/** Gives a function that runs a text in the page's module, and gives the engine. */
export function useLab(lab) {
  let engine;
  beforeAll(async () => {
    vi.stubGlobal("fetch", async (url) => new Response(readFileSync(url)));
    engine = (await loadLabs()).makeEngine(lab);
  });
  return (text, switches = []) => {
    const setup = { main: "main", includeFolders: [], libraryFolders: [], macros: [], switches };
    engine.open(setup, () => new TextEncoder().encode(text));
    while (!engine.advance(1_000_000).done);
    return engine;
  };
}

export function printed(engine, isJson = false) {
  let text = "";
  engine.printout(isJson, (chunk) => {
    text += new TextDecoder().decode(chunk);
    return true;
  });
  return text;
}
