import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { inProject } from "../../scripts/lib/paths.js";
import { run } from "../../scripts/lib/process.js";
import { build } from "../../scripts/lib/targets.js";
import { generateBlock } from "../block/generator.js";
import { generateProgram } from "../differential/generator/program.js";
import { generate as generateModule } from "../metadata/generator.js";
import { generateScript } from "../seldag/generator.js";

const inBuild = (...names) => inProject("build/fuzz", ...names);

const ownFolders = (lab) => [`tests/${lab}`, `web/labs/${lab}`];

/** For each lab: where its seeds come from, and how many runs a brief fuzzing takes. */
const labs = {
  records: {
    extension: ".td",
    folders: ["tests/golden", "web/examples"],
    generate: generateProgram,

    briefRuns: 4000,
  },
  block: {
    extension: ".tac",
    folders: ownFolders("block"),
    generate: generateBlock,
    briefRuns: 1000,
  },
  seldag: {
    extension: ".dag",
    folders: ownFolders("seldag"),
    generate: generateScript,
    briefRuns: 1000,
  },
  metadata: {
    extension: ".ll",
    folders: ownFolders("metadata"),
    generate: (seed) => generateModule(seed, 1),
    briefRuns: 1000,
  },
};

export const fuzzedLabs = Object.keys(labs);

function writeSeeds(folder, { extension, folders, generate }) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const filter = (path) => ["", extension].includes(extname(path));
  for (const source of folders.map((name) => inProject(name))) {
    cpSync(source, folder, { recursive: true, filter });
  }
  for (let seed = 0; seed < 40; seed++) {
    writeFileSync(`${folder}/generated-${seed}${extension}`, generate(seed));
  }
}

/** Builds the fuzzer and runs it on a lab with libFuzzer's `flags`, adding to the folder `corpus`. */
export async function fuzz(lab, corpus, flags) {
  await build("fuzzer");
  writeSeeds(inBuild("seeds", lab), labs[lab]);
  for (const name of [corpus, "findings"]) mkdirSync(inBuild(name, lab), { recursive: true });

  await run(inBuild("lab-fuzzer"), [
    `--lab=${lab}`,
    `-dict=${inProject("tests/fuzz", `${lab}.dict`)}`,
    `-artifact_prefix=${inBuild("findings", lab)}/`,
    "-max_len=4096",
    "-timeout=25",
    ...flags,
    inBuild(corpus, lab),
    inBuild("seeds", lab),
  ]);
}

/** For each lab, a fixed number of runs from a fixed seed and an empty corpus. */
export async function fuzzBriefly() {
  rmSync(inBuild("brief-corpus"), { recursive: true, force: true });
  for (const lab of fuzzedLabs) {
    const runs = `-runs=${labs[lab].briefRuns}`;
    await fuzz(lab, "brief-corpus", ["-seed=1", runs, "-verbosity=0", "-print_final_stats=1"]);
  }
}
