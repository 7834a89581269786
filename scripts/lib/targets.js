import { availableParallelism } from "node:os";
import { delimiter } from "node:path";
import { withLock } from "./lock.js";
import { inProject, npmProgram, pinnedProgram } from "./paths.js";
import { capture, Failure, findProgram, inParallel, run } from "./process.js";
import { setUpEnvironment, setUpPackages } from "./setup.js";

const cmake = pinnedProgram("build", "cmake");

/** The environment's own binaryen fails at -O3, so Emscripten gets the one from npm. */
export const emscriptenEnvironment = {
  ...process.env,
  PATH: [pinnedProgram("build", ""), npmProgram(""), process.env.PATH].join(delimiter),
  EM_BINARYEN_ROOT: inProject("node_modules/binaryen"),
};

/** How each folder under build/ is configured. */
const folders = {
  native: { command: [cmake, "-DCMAKE_BUILD_TYPE=Release"] },
  wasm: {
    command: [pinnedProgram("build", "emcmake"), cmake, "-DCMAKE_BUILD_TYPE=Release"],
    env: emscriptenEnvironment,
  },
  fuzz: { command: [cmake, "-DDAGFOLD_FUZZ=ON"], env: { ...process.env, CXX: "clang++-22" } },
};

/** @type {Record<string, [folder: keyof typeof folders, cmakeTarget: string]>} */
const compiledTargets = {
  native: ["native", "dagfold"],
  quick: ["native", "dagfold-quick"],
  unit: ["native", "unit-tests"],
  "intern-bench": ["native", "intern-bench"],
  "seldag-driver": ["native", "seldag-driver"],
  "seldag-bench": ["native", "seldag-bench"],
  cli: ["wasm", "dagfold"],
  engine: ["wasm", "modules"],
  fuzzer: ["fuzz", "lab-fuzzer"],
};

/**
 * Sets up what a folder needs, and configures it.
 * @param {keyof typeof folders} folder
 */
export async function configure(folder) {
  if (folder === "native" && !process.env.CXX && !findProgram("c++")) {
    throw new Failure("Install a C++20 compiler (on Debian: g++), then run this command again.");
  }
  await setUpEnvironment("build");
  if (folder === "wasm") await setUpPackages();
  const { command, env } = folders[folder];
  const ninja = ["-GNinja", `-DCMAKE_MAKE_PROGRAM=${pinnedProgram("build", "ninja")}`];
  await withLock(folder, async () => {
    const result = await capture([...command, ...ninja, "-S.", `-Bbuild/${folder}`], { env });
    if (result.status !== 0) throw new Failure(result.stdout + result.stderr);
  });
}

/**
 * Builds the named targets: "site", "package", or a key of `compiledTargets`.
 * @param {...string} names
 */
export async function build(...names) {
  if (names.includes("package")) {
    await build(...names.filter((name) => name !== "package"), "cli", "site");
    return withLock("package", () => run(npmProgram("vite"), ["build", "package"]));
  }
  const known = [...Object.keys(compiledTargets), "site", "package"];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`No target "${unknown}". The targets: ${known.join(", ")}.`);

  const compiled = [...new Set(names.map((name) => (name === "site" ? "engine" : name)))];
  // A folder has few units, and some wait for others, so the folders are built side by side.
  await inParallel(Object.entries(folders), async ([folder, { env }]) => {
    const targets = compiled
      .map((name) => compiledTargets[name])
      .flatMap(([home, target]) => (home === folder ? [target] : []));
    if (targets.length === 0) return;
    await configure(folder);
    const args = ["--build", `build/${folder}`, `-j${availableParallelism()}`, "-t", ...targets];
    await withLock(folder, () => run(cmake, args, { env }));
  });
  if (names.includes("site")) await withLock("site", () => run(npmProgram("vite"), ["build"]));
}
