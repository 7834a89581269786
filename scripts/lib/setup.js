import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { withLock } from "./lock.js";
import { inProject } from "./paths.js";
import { Failure, findProgram, run } from "./process.js";

/** @param {string} path */
const readText = (path) => readFileSync(path, "utf8");

function packagesAreCurrent() {
  const record = inProject("node_modules/.package-lock.json");
  if (!existsSync(record)) return false;
  const installed = JSON.parse(readText(record)).packages;
  const wanted = JSON.parse(readText(inProject("package-lock.json"))).packages;
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/** Installs the npm packages when they are missing or out of date. */
export const setUpPackages = () =>
  withLock("packages", async () => {
    if (!packagesAreCurrent()) await run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
  });

/** @param {string} name A conda package of any environment. */
export const licenceFolder = (name) => inProject(".toolchain/licenses", name);

/** Conda leaves a package's licence in its cache, which may be emptied before the next build. */
function keepLicences(prefix) {
  const done = `${prefix}/licenses-kept`;
  if (existsSync(done)) return;
  for (const file of readdirSync(`${prefix}/conda-meta`).filter((one) => one.endsWith(".json"))) {
    const { name, extracted_package_dir } = JSON.parse(readText(`${prefix}/conda-meta/${file}`));
    const cached = `${extracted_package_dir}/info/licenses`;
    if (existsSync(cached)) cpSync(cached, licenceFolder(name), { recursive: true });
  }
  writeFileSync(done, "");
}

/**
 * @param {string} pins
 * @param {string} prefix
 */
async function installEnvironment(pins, prefix) {
  const installer = findProgram("micromamba", "mamba", "conda");
  if (!installer) {
    throw new Failure(
      "dagfold takes its pinned toolchain from conda-forge. Install micromamba, mamba or conda " +
        "(see https://mamba.readthedocs.io), then run this command again.",
    );
  }
  rmSync(prefix, { recursive: true, force: true });
  const create = basename(installer) === "micromamba" ? ["create"] : ["env", "create"];
  await run(installer, [...create, "--yes", "--quiet", "--prefix", prefix, "--file", pins]);
}

/**
 * Installs toolchain/NAME.yml into .toolchain/NAME when that is missing or out of date.
 * @param {"build" | "lint" | "bench"} name
 */
export const setUpEnvironment = (name) =>
  withLock(`${name}-environment`, async () => {
    const pins = inProject("toolchain", `${name}.yml`);
    const prefix = inProject(".toolchain", name);
    const installedPins = `${prefix}/installed.yml`;
    if (!existsSync(installedPins) || readText(installedPins) !== readText(pins)) {
      console.log(`Installing toolchain/${name}.yml into .toolchain/${name}`);
      await installEnvironment(pins, prefix);
      copyFileSync(pins, installedPins);
    }
    keepLicences(prefix);
  });
