// Every feature of every lab, through the native command, the API and the page.
import { inProject } from "../../scripts/lib/paths.js";
import { capture, Failure } from "../../scripts/lib/process.js";
import { build } from "../../scripts/lib/targets.js";
import { argumentsFor } from "../differential/corpus.js";
import { askLlvmConfig, builds } from "../support/programs.js";
import { inputs } from "./features/inputs.js";
import { ratioRow, rounded } from "./rows.js";
import { timeInTurn } from "./timing.js";

const rounds = 3;
let built;
const buildPackage = () => {
  built ??= build("package");
  return built;
};

/** Also gives what the other two ways need: a link, and the name of the line to ask about. */
async function useApi(input) {
  await buildPackage();
  input.load();
  const script = inProject("tests/bench/features/api.js");
  const argument = JSON.stringify({ ...input, includeFolder: askLlvmConfig("--includedir") });
  const { status, stdout, stderr } = await capture([process.execPath, script, argument]);
  if (status !== 0) throw new Failure(stderr);
  return JSON.parse(stdout);
}

async function timeNatively({ lab, path }, subject) {
  const includes = lab === "records" ? ["-I", askLlvmConfig("--includedir")] : [];
  const flags = {
    run: ["--null-backend"],
    printing: [],
    steps: [`--steps=${subject}`],
    explanation: ["--explain", subject],
    "graph as DOT": ["--dot"],
  };
  const commands = Object.values(flags).map((own) => [...builds.native, ...includes, ...own, path]);
  const timings = await timeInTurn(commands, rounds);
  return Object.fromEntries(Object.keys(flags).map((feature, at) => [feature, timings[at].ms]));
}

function benchmarksOf(input) {
  let used;
  const benchmark = (way, time) => ({
    name: `features ${input.name} ${way}`,
    async measure() {
      used ??= await useApi(input);
      return Object.entries(await time(used)).map(([feature, value]) => ({
        name: `${input.name}, ${way}: ${feature}`,
        value,
        unit: "ms",
        reference: way === "API" ? `${rounded(used.cpuTimes[feature])} ms of CPU` : "",
      }));
    },
  });
  return [
    benchmark("native", ({ subject }) => timeNatively(input, subject)),
    benchmark("API", ({ times }) => times),
    // Imported late, because it needs the npm packages that the build installs.
    benchmark("page", async ({ link }) =>
      (await import("./features/page.js")).timeInPage(link, input),
    ),
  ];
}

/** A whole process that calls `evaluateFile`, against the command under Node. */
const againstCommand = (label, folder, file) => ({
  name: `features ${label} API against the command`,
  async measure() {
    await buildPackage();
    const args = argumentsFor(folder, file);
    const includePaths = args.filter((_, at) => args[at - 1] === "-I");
    const given = JSON.stringify([args.at(-1), { includePaths }]);
    const script = `import { evaluateFile } from "dagfold";
      process.exitCode = (await evaluateFile(...${given})).ok ? 0 : 1;`;
    const [api, command] = await timeInTurn(
      [
        [process.execPath, "--input-type=module", "-e", script],
        [...builds.node, "--null-backend", ...args],
      ],
      rounds,
    );
    const name = `${label}, API: slower than the command under Node`;
    return [ratioRow(name, "ms", ["API", api.ms], ["command", command.ms])];
  },
});

/** `tree` is the root of an LLVM source tree, if there is one. */
export function featureBenchmarks(tree) {
  return [
    ...inputs.flatMap(benchmarksOf),
    againstCommand("Target.td", askLlvmConfig("--includedir"), "llvm/Target/Target.td"),
    ...(tree ? ["X86", "Hexagon"] : []).map((name) =>
      againstCommand(name, tree, `llvm/lib/Target/${name}/${name}.td`),
    ),
  ];
}
