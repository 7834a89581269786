// Compares dagfold with llvm-tblgen on every stand-alone .td file of a folder. See docs/testing.md.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { inParallel, main } from "../../scripts/lib/process.js";
import { actions, askLlvmConfig, builds, chooseFrom, requireLlvm } from "../support/programs.js";
import { isComparable, readCorpus } from "./corpus.js";
import { Judge } from "./judge.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    builds: { type: "string", default: "native,node" },
    actions: { type: "string", default: "records,json" },
    filter: { type: "string", default: "" },
    // One at a time, because LLVM takes many gigabytes for the JSON of a back end.
    jobs: { type: "string", default: "1" },
  },
});

await main(async () => {
  requireLlvm();
  const chosenBuilds = chooseFrom(builds, options.builds);
  const corpus = readCorpus(resolve(positionals[0] ?? askLlvmConfig("--includedir")));
  const inputs = corpus.inputs.filter(({ name }) => new RegExp(options.filter).test(name));
  const judge = new Judge(corpus);
  const accepted = new Set();
  let passed = 0;
  let failed = 0;

  for (const action of chooseFrom(actions, options.actions)) {
    const compare = async (input) => {
      if (!isComparable(input.name, action) || !(await judge.accepts(input))) return;
      accepted.add(input);
      await judge.answer(input, action);
      for (const build of chosenBuilds) {
        const mismatch = await judge.mismatch(input, action, build);
        if (!mismatch) {
          passed++;
          continue;
        }
        failed++;
        const command = [...builds[build], actions[action], ...input.args].join(" ");
        console.log(`MISMATCH ${input.name} (${build}, ${action})\n  ${command}\n${mismatch}\n`);
      }
    };
    await inParallel(inputs, compare, Number(options.jobs));
  }
  console.log(`${inputs.length} files, ${accepted.size} compared: the others do not stand alone`);
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 || accepted.size === 0 ? 1 : 0;
});
