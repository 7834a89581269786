// Whole runs on real files, against llvm-tblgen.
import { argumentsFor, isComparable, readCorpus } from "../differential/corpus.js";
import { Judge } from "../differential/judge.js";
import { actions, askLlvmConfig, builds, llvm } from "../support/programs.js";
import { ratioRow } from "./rows.js";
import { timeInTurn } from "./timing.js";

const backEnds = ["X86", "RISCV", "AArch64", "AMDGPU"];
const flags = { null: "--null-backend", ...actions };

const timeAgainstLlvm = (build, args, rounds) =>
  timeInTurn(
    [
      [llvm, ...args],
      [...builds[build], ...args],
    ],
    rounds,
  );

const speedRow = (name, theirs, ours) =>
  ratioRow(`${name}: faster`, "ms", ["LLVM", theirs.ms], ["dagfold", ours.ms]);

function fileBenchmarks(label, folder, file) {
  const benchmark = (build, action) => ({
    name: `${label} ${build} ${flags[action]}`,
    async measure() {
      const args = [flags[action], ...argumentsFor(folder, file)];
      const [theirs, ours] = await timeAgainstLlvm(build, args);
      const memory = [
        ["LLVM", theirs.megabytes],
        ["dagfold", ours.megabytes],
      ];
      return [
        speedRow(this.name, theirs, ours),
        ratioRow(`${this.name}: less memory`, "MB", ...memory),
      ];
    },
  });
  const comparable = Object.keys(flags).filter((action) => isComparable(file, action));
  return [...comparable.map((action) => benchmark("native", action)), benchmark("node", "null")];
}

const mlirBenchmark = (folder) => ({
  name: "MLIR native --print-records",
  async measure() {
    const corpus = readCorpus(folder);
    const judge = new Judge(corpus);
    const pairs = [];
    for (const input of corpus.inputs.filter(({ name }) => /^mlir\/.*Ops\.td$/.test(name))) {
      if (await judge.accepts(input)) pairs.push(await timeAgainstLlvm("native", input.args, 3));
    }
    if (pairs.length === 0) {
      console.log("Skipped: MLIR's files are not installed (on Debian: libmlir-22-dev)");
      return [];
    }
    const total = (side) => ({ ms: pairs.reduce((sum, pair) => sum + pair[side].ms, 0) });
    return [speedRow(`${this.name}, ${pairs.length} *Ops.td summed`, total(0), total(1))];
  },
});

const startUpBenchmark = {
  name: "start-up",
  async measure() {
    const commands = {
      "Node alone": [process.execPath, "-e", "0"],
      "dagfold under Node, empty input": builds.node,
      "native dagfold, empty input": builds.native,
      "llvm-tblgen, empty input": [llvm],
    };
    const timings = await timeInTurn(Object.values(commands));
    return Object.keys(commands).map((label, index) => ({
      name: `start-up: ${label}`,
      value: timings[index].ms,
      unit: "ms",
      reference: `${timings[index].megabytes.toFixed(0)} MB`,
    }));
  },
};

/** `tree` is the root of an LLVM source tree, if there is one. */
export function realFileBenchmarks(tree) {
  const installed = askLlvmConfig("--includedir");
  return [
    startUpBenchmark,
    ...fileBenchmarks("Target.td", installed, "llvm/Target/Target.td"),
    mlirBenchmark(installed),
    ...(tree ? backEnds : []).flatMap((name) =>
      fileBenchmarks(name, tree, `llvm/lib/Target/${name}/${name}.td`),
    ),
  ];
}
