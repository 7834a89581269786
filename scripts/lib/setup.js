import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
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

/**
 * Installs toolchain/NAME.yml into .toolchain/NAME when that is missing or out of date.
 * @param {"build" | "boost" | "lint" | "bench"} name
 */
export const setUpEnvironment = (name) =>
  withLock(`${name}-environment`, async () => {
    const pins = inProject("toolchain", `${name}.yml`);
    const prefix = inProject(".toolchain", name);
    const installedPins = `${prefix}/installed.yml`;
    if (existsSync(installedPins) && readText(installedPins) === readText(pins)) return;

    const installer = findProgram("micromamba", "mamba", "conda");
    if (!installer) {
      throw new Failure(
        "dagfold takes its pinned toolchain from conda-forge. Install micromamba, mamba or conda " +
          "(see https://mamba.readthedocs.io), then run this command again.",
      );
    }
    console.log(`Installing toolchain/${name}.yml into .toolchain/${name}`);
    rmSync(prefix, { recursive: true, force: true });
    const create = basename(installer) === "micromamba" ? ["create"] : ["env", "create"];
    await run(installer, [...create, "--yes", "--quiet", "--prefix", prefix, "--file", pins]);
    copyFileSync(pins, installedPins);
  });
