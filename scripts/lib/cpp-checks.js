import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { llvmConfig } from "../../tests/support/programs.js";
import { inProject, pinnedProgram } from "./paths.js";
import { capture, inParallel, run } from "./process.js";
import { setUpEnvironment } from "./setup.js";
import { configure, emscriptenEnvironment } from "./targets.js";

/** @param {RegExp} pattern */
const sources = (pattern) =>
  ["core", "wasm", "tests"].flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true })
      .filter((name) => pattern.test(name))
      .map((name) => `${folder}/${name}`),
  );

export async function checkCppFormat() {
  await setUpEnvironment("lint");
  const clangFormat = pinnedProgram("lint", "clang-format");
  await run(clangFormat, ["--dry-run", "--Werror", ...sources(/\.(cpp|h)$/)]);
}

/**
 * The units that a build folder compiles, each with the sources in it.
 * @param {string} folder
 * @returns {{file: string, members: string[]}[]}
 */
function unitsOf(folder) {
  const commands = JSON.parse(readFileSync(inProject("build", folder, "compile_commands.json")));
  return commands.map(({ file }) => ({
    file,
    members: file.includes("/Unity/")
      ? readFileSync(file, "utf8").match(/(?<=^#include ").+(?=")/gm)
      : [file],
  }));
}

/**
 * Checks whole units, as the compiler reads them: file by file, headers take ten times as long.
 * @returns {Promise<import("../test.js").Tally>}
 */
export async function lintCpp() {
  await Promise.all([configure("native"), configure("wasm"), setUpEnvironment("lint")]);
  const emscriptenFlags = execFileSync(
    pinnedProgram("build", "em++"),
    ["--cflags", "-fwasm-exceptions"],
    {
      env: emscriptenEnvironment,
      encoding: "utf8",
    },
  );
  const wasm = ["-p=build/wasm", ...emscriptenFlags.match(/\S+/g).map((f) => `--extra-arg=${f}`)];
  const native = ["-p=build/native"];

  const unchecked = new Set(sources(/\.cpp$/).map((path) => inProject(path)));
  const jobs = Object.entries({ native, wasm }).flatMap(([folder, flags]) =>
    unitsOf(folder)
      .filter(({ members }) => members.filter((member) => unchecked.delete(member)).length > 0)
      .map(({ file }) => [...flags, file]),
  );
  for (const file of unchecked) {
    if (!llvmConfig && readFileSync(file, "utf8").includes("#include <llvm/")) {
      console.log(`Skipped ${file}: LLVM's headers are not installed`);
    } else {
      jobs.push([...native, file]);
    }
  }

  const tally = { passed: 0, failed: 0 };
  await inParallel(jobs, async (args) => {
    const result = await capture([pinnedProgram("lint", "clang-tidy"), "--quiet", ...args]);
    if (result.status !== 0) console.log(result.stdout || result.stderr);
    tally[result.status === 0 ? "passed" : "failed"]++;
  });
  return tally;
}
