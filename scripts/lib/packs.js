// Packs: the installed LLVM and MLIR `.td` files, for the page to fetch when an include needs them.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { findProgram } from "./process.js";

const majorVersion = "22";
/** Each pack is one folder of LLVM's include folder. */
const debianPackages = { llvm: "llvm-22-dev", mlir: "libmlir-22-dev" };
/** Debian's notice has the LLVM exceptions, and refers to this copy of the Apache licence. */
const debianLicence = [
  "/usr/share/doc/llvm-22-dev/copyright",
  "/usr/share/common-licenses/Apache-2.0",
];

/**
 * @typedef {object} Installation
 * @property {string} version
 * @property {string} includeFolder
 * @property {string[]} licenceFiles
 */

/** @returns {Installation | undefined} */
export function findInstallation() {
  const { LLVM_CONFIG, LLVM_LICENSE } = process.env;
  const program = LLVM_CONFIG ?? findProgram(`llvm-config-${majorVersion}`, "llvm-config");
  if (!program) return undefined;
  const ask = (flag) => execFileSync(program, [flag], { encoding: "utf8" }).trim();
  const licenceFiles = LLVM_LICENSE ? [LLVM_LICENSE] : debianLicence;
  return { version: ask("--version"), includeFolder: ask("--includedir"), licenceFiles };
}

/**
 * The `.td` files in a folder and below it, through symbolic links, in order of name.
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function listSources(root, folder) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder))
    .sort()
    .flatMap((entry) => {
      const name = `${folder}/${entry}`;
      const stats = statSync(join(root, name), { throwIfNoEntry: false });
      if (stats?.isDirectory()) return listSources(root, name);
      return stats && name.endsWith(".td") ? [name] : [];
    });
}

/**
 * @param {Installation | undefined} installation
 * @returns {string | undefined} Why no pack can be made from it.
 */
function obstacle(installation) {
  if (!installation?.version.startsWith(`${majorVersion}.`))
    return `LLVM ${majorVersion} was not found (on Debian: llvm-22-dev; else set LLVM_CONFIG)`;
  if (!installation.licenceFiles.every(existsSync))
    return "LLVM's licence was not found (set LLVM_LICENSE to its LICENSE.TXT)";
}

/**
 * Gives the files to add to the site, by path, and a warning for each pack that it will lack.
 * web/files/packLoader.ts reads them.
 * @param {Installation | undefined} installation
 */
export function makePacks(installation) {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map();
  /** @type {string[]} */
  const warnings = [];
  const index = {};
  for (const [pack, debianPackage] of Object.entries(debianPackages)) {
    const reason = obstacle(installation);
    const names = reason ? [] : listSources(installation.includeFolder, pack);
    if (names.length === 0) {
      const why = reason ?? `its .td files are not installed (on Debian: ${debianPackage})`;
      warnings.push(`The site will have no ${pack.toUpperCase()} pack: ${why}.`);
      continue;
    }
    const contents = names.map((name) => readFileSync(join(installation.includeFolder, name)));
    const sizes = JSON.stringify(names.map((name, at) => [name, contents[at].length]));
    const archive = gzipSync(Buffer.concat([Buffer.from(`${sizes}\n`), ...contents]));
    // Not ".gz": some hosts would serve that with an encoding, and the browser would inflate it.
    const file = `${pack}-${createHash("sha256").update(archive).digest("hex").slice(0, 12)}.bin`;
    index[pack] = { file, version: installation.version, bytes: archive.length };
    files.set(`packs/${file}`, archive);
    const licence = installation.licenceFiles.map((path) => readFileSync(path, "utf8"));
    files.set("licenses/llvm.txt", licence.join("\n"));
  }
  files.set("packs/index.json", JSON.stringify(index));
  return { files, warnings };
}
