// Usage: node scripts/test.js [format|lint|types|unit|vitest|fuzz]…
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { fuzzBriefly } from "../tests/fuzz/fuzzer.js";
import { hasLibLlvm } from "../tests/seldag/judge.js";
import { checkCppFormat, lintCpp } from "./lib/cpp-checks.js";
import { inProject, npmProgram } from "./lib/paths.js";
import { Failure, findProgram, main, run } from "./lib/process.js";
import { setUpEnvironment, setUpPackages } from "./lib/setup.js";
import { build } from "./lib/targets.js";

/** @typedef {{passed: number, failed: number}} Tally */

/**
 * Runs a test program that writes a JSON report, and counts its tests from that.
 * @param {string} program
 * @param {(reportPath: string) => string[]} args
 * @param {(report: any) => Tally} count
 * @returns {Promise<Tally>}
 */
async function runAndCount(program, args, count) {
  const path = inProject("build", `report-${basename(program)}-${process.pid}.json`);
  const failure = await run(program, args(path)).catch((error) => error);
  if (!existsSync(path)) throw failure ?? new Failure(`${program} wrote no report`);
  const { passed, failed } = count(JSON.parse(readFileSync(path, "utf8")));
  rmSync(path);
  // A run can fail outside any test, as when a file does not load.
  return { passed, failed: Math.max(failed, failure ? 1 : 0) };
}

const names = process.argv.slice(2);
/** @param {string} stage */
const isChosen = (stage) => names.length === 0 || names.includes(stage);

async function checkTypes() {
  // Built after the engine, the command would be linked last, with a core left idle.
  await build("engine", ...(isChosen("vitest") ? ["cli"] : []));
  await run(npmProgram("tsc"), []);
}

async function runUnitTests() {
  await build("unit");
  return runAndCount(
    inProject("build/native/unit-tests"),
    (path) => ["--gtest_brief=1", `--gtest_output=json:${path}`],
    ({ tests, failures }) => ({ passed: tests - failures, failed: failures }),
  );
}

async function runVitest() {
  await build("native", "package", ...(hasLibLlvm ? ["seldag-driver"] : []));
  return runAndCount(
    npmProgram("vitest"),
    (path) => ["run", "--reporter=default", "--reporter=json", `--outputFile.json=${path}`],
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
}

async function runFuzzer() {
  if (findProgram("clang++-22")) return fuzzBriefly();
  console.log("Skipped: fuzzing needs Clang 22 (on Debian: clang-22 and libclang-rt-22-dev)");
  return { passed: 0, failed: 0 };
}

/** @param {...string} args */
const biome =
  (...args) =>
  () =>
    run(npmProgram("biome"), ["check", "--error-on-warnings", ...args]);

/**
 * The checks of each stage. One that gives no tally counts as a single test.
 * @type {Record<string, (() => Promise<Tally | void>)[]>}
 */
const stages = {
  format: [checkCppFormat, biome("--linter-enabled=false")],
  lint: [lintCpp, biome("--formatter-enabled=false", "--assist-enabled=false")],
  types: [checkTypes],
  unit: [runUnitTests],
  vitest: [runVitest],
  fuzz: [runFuzzer],
};

/**
 * @param {() => Promise<Tally | void>} check
 * @returns {Promise<Tally>}
 */
async function tallyOf(check) {
  try {
    return (await check()) ?? { passed: 1, failed: 0 };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    return { passed: 0, failed: 1 };
  }
}

/** @param {Tally[]} tallies */
function summarise(tallies) {
  const sum = (key) => tallies.reduce((total, tally) => total + tally[key], 0);
  return `${sum("passed")} passed, ${sum("failed")} failed`;
}

await main(async () => {
  const unknown = names.find((name) => !(name in stages));
  if (unknown) {
    throw new Failure(`No stage "${unknown}". The stages: ${Object.keys(stages).join(", ")}.`);
  }
  await setUpPackages();
  await setUpEnvironment("build");

  // Most stages are one long compilation after another, so alone they would leave a core idle.
  const start = performance.now();
  const results = await Promise.all(
    Object.keys(stages)
      .filter(isChosen)
      .map(async (name) => {
        const tallies = [];
        for (const check of stages[name]) tallies.push(await tallyOf(check));
        return { name, tallies, seconds: Math.round((performance.now() - start) / 1000) };
      }),
  );

  console.log();
  for (const { name, tallies, seconds } of results) {
    console.log(
      `${name.padEnd(7)}done after ${String(seconds).padStart(4)} s  ${summarise(tallies)}`,
    );
  }
  const all = results.flatMap(({ tallies }) => tallies);
  console.log(summarise(all));
  process.exitCode = all.some(({ failed }) => failed > 0) ? 1 : 0;
});
