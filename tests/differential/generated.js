// Compares dagfold with llvm-tblgen on generated programs. See docs/testing.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { inProject } from "../../scripts/lib/paths.js";
import { inParallel, main } from "../../scripts/lib/process.js";
import { actions, builds, chooseFrom, requireLlvm } from "../support/programs.js";
import { generateProgram, warmUp } from "./generator/program.js";
import { shrink } from "./shrink.js";
import { judgeProgram, verdicts } from "./verdict.js";

const failingKinds = Object.keys(verdicts).filter((kind) => verdicts[kind].fails);

const { values: options } = parseArgs({
  options: {
    from: { type: "string", default: "0" },
    count: { type: "string", default: "1000" },
    build: { type: "string", default: "native" },
    actions: { type: "string", default: Object.keys(actions).join(",") },
    jobs: { type: "string", default: "2" },
    shrink: { type: "string", default: "10" },
    kinds: { type: "string", default: failingKinds.join(",") },
    print: { type: "string" },
    warm: { type: "boolean" },
  },
});

const programOf = (seed) => (options.warm ? warmUp : "") + generateProgram(seed);

async function reportSmallest({ seed, kind }, build) {
  const holds = async (program) => (await judgeProgram(program, build)).kind === kind;
  const program = await shrink(programOf(seed), holds);
  const { detail } = await judgeProgram(program, build);
  const path = inProject("build/mismatches", `${kind}-${seed}.td`);
  mkdirSync(inProject("build/mismatches"), { recursive: true });
  writeFileSync(path, program);
  console.log(`== ${path}\n${program}-- ${detail.split("\n", 6).join("\n")}\n`);
}

async function compare() {
  requireLlvm();
  const [build] = chooseFrom(builds, options.build);
  const kindsToShrink = chooseFrom(verdicts, options.kinds);
  const [from, count, jobs] = [options.from, options.count, options.jobs].map(Number);
  const actionNames = chooseFrom(actions, options.actions);
  const results = [];
  const judge = async (seed) => {
    const { kind } = await judgeProgram(programOf(seed), build, actionNames);
    if (verdicts[kind].fails) console.log(`seed ${seed}: ${kind}`);
    if (results.push({ seed, kind }) % 5000 === 0) console.log(`${results.length} programs`);
  };
  await inParallel(
    Array.from({ length: count }, (_, index) => from + index),
    judge,
    jobs,
  );
  results.sort((a, b) => a.seed - b.seed);

  const toShrink = results.filter(({ kind }) => kindsToShrink.includes(kind));
  const report = (result) => reportSmallest(result, build);
  await inParallel(toShrink.slice(0, Number(options.shrink)), report, jobs);

  for (const [kind, { meaning }] of Object.entries(verdicts)) {
    const seeds = results.filter((result) => result.kind === kind).map(({ seed }) => seed);
    const listed = kindsToShrink.includes(kind) ? seeds.slice(0, 20).join(" ") : "";
    console.log(`${String(seeds.length).padStart(7)} ${kind}: ${meaning}  ${listed}`.trimEnd());
  }
  const failed = results.filter(({ kind }) => verdicts[kind].fails).length;
  console.log(`${results.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}

if (options.print) process.stdout.write(programOf(Number(options.print)));
else await main(compare);
