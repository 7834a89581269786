// Runs every example of the reference, and checks that it leaves out nothing that the engine knows.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { readReference } from "../../scripts/lib/course.js";
import { inProject } from "../../scripts/lib/paths.js";
import { loadLabs, loadRecords } from "../../wasm";
import { labNames, labOfFile } from "../../wasm/labs";
import { lacksLibraryFor, runProgram } from "./support.js";

const groups = readReference();

describe.for(groups)("$title", ({ entries }) => {
  test.for(entries)("$form", async ({ name, help, program, result }, { skip }) => {
    skip(...lacksLibraryFor(program.text));
    const { stdout, stderr, status } = await runProgram(program);
    expect(status).toBe(result.startsWith("error") ? 1 : 0);
    expect(help).toMatch(/\.$/);
    if (program.main === "main.td" && name.startsWith("!")) {
      expect(program.text).toContain(name);
      expect(stdout).toBe(`${result}\n`);
    } else {
      expect(stdout + stderr).toContain(result);
    }
  });
});

async function engineFor(lab) {
  vi.stubGlobal("fetch", async (url) => new Response(readFileSync(url)));
  if (lab !== "records") return (await loadLabs()).makeEngine(lab);
  const module = await loadRecords();
  module.complete(new WebAssembly.Module(readFileSync(inProject("build/wasm/engine-rest.wasm"))));
  return module.makeEngine(lab);
}

test.for(labNames)("every word that the editor offers in %s has an entry", async (lab) => {
  const engine = await engineFor(lab);
  const setup = { main: "main", includeFolders: [], libraryFolders: [], macros: [], switches: [] };
  engine.open(setup, () => new Uint8Array());
  while (!engine.advance(1_000_000).done);
  const places = { records: ["", "def A { ", "defvar a = !"], metadata: ["!0 = d"] }[lab] ?? [""];
  const words = places
    .flatMap((before) => engine.completionAfter("main", before).offers)
    .filter(
      ({ kind }) =>
        kind === "keyword" || (lab === "records" && ["operator", "type"].includes(kind)),
    )
    .map(({ text }) => text);
  expect(words).not.toEqual([]);
  const documented = groups
    .flatMap(({ entries }) => entries)
    .filter(({ program }) => labOfFile(program.main) === lab)
    .flatMap(
      ({ form, help }) => [form, ...(help.match(/`.*?`/g) ?? [])].join(" ").match(/!?\w+/g) ?? [],
    );
  expect(words.filter((word) => !documented.includes(word))).toEqual([]);
});
