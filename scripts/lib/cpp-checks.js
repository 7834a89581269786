import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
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

/** @returns {Promise<import("../test.js").Tally>} */
export async function lintCpp() {
  await setUpEnvironment("lint");
  await configure("lint");
  await configure("wasm");
  const emscriptenFlags = execFileSync(
    pinnedProgram("build", "em++"),
    ["--cflags", "-fwasm-exceptions"],
    {
      env: emscriptenEnvironment,
      encoding: "utf8",
    },
  );
  const wasm = ["-p=build/wasm", ...emscriptenFlags.match(/\S+/g).map((f) => `--extra-arg=${f}`)];
  const native = ["-p=build/lint"];

  const tally = { passed: 0, failed: 0 };
  await inParallel(sources(/\.cpp$/), async (file) => {
    if (file.startsWith("tests/bench/") && !llvmConfig) {
      console.log(`Skipped ${file}: LLVM's headers are not installed`);
      return;
    }
    const flags = file.startsWith("wasm/") ? wasm : native;
    const result = await capture([pinnedProgram("lint", "clang-tidy"), "--quiet", ...flags, file]);
    if (result.status !== 0) console.log(result.stdout || result.stderr);
    tally[result.status === 0 ? "passed" : "failed"]++;
  });
  return tally;
}
