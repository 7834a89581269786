import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { inProject } from "../../scripts/lib/paths.js";
import { run } from "../../scripts/lib/process.js";
import { build } from "../../scripts/lib/targets.js";
import { generateProgram } from "../differential/generator/program.js";

const inBuild = (name) => inProject("build/fuzz", name);

function writeSeeds(folder) {
  rmSync(folder, { recursive: true, force: true });
  const filter = (path) => ["", ".td"].includes(extname(path));
  for (const source of ["tests/golden", "web/examples"]) {
    cpSync(inProject(source), folder, { recursive: true, filter });
  }
  for (let seed = 0; seed < 40; seed++) {
    writeFileSync(`${folder}/generated-${seed}.td`, generateProgram(seed));
  }
}

/** Builds the fuzzer and runs it with libFuzzer's `flags`, adding to the folder `corpus`. */
export async function fuzz(corpus, flags) {
  await build("fuzzer");
  writeSeeds(inBuild("seeds"));
  for (const name of [corpus, "findings"]) mkdirSync(inBuild(name), { recursive: true });
  await run(inBuild("lab-fuzzer"), [
    `-dict=${inProject("tests/fuzz/tablegen.dict")}`,
    `-artifact_prefix=${inBuild("findings")}/`,
    "-max_len=4096",
    "-timeout=25",
    ...flags,
    inBuild(corpus),
    inBuild("seeds"),
  ]);
}

/** A fixed number of runs from a fixed seed and an empty corpus. */
export function fuzzBriefly() {
  rmSync(inBuild("brief-corpus"), { recursive: true, force: true });
  return fuzz("brief-corpus", ["-seed=1", "-runs=4000", "-verbosity=0", "-print_final_stats=1"]);
}
