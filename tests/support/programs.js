import { execFileSync } from "node:child_process";
import { inProject } from "../../scripts/lib/paths.js";
import { Failure, findProgram } from "../../scripts/lib/process.js";

/** The command that starts each build of dagfold. */
export const builds = {
  native: [inProject(process.env.DAGFOLD_NATIVE ?? "build/native/dagfold")],
  node: [process.execPath, inProject("dist/cli.js")],
};
export const buildNames = Object.keys(builds);

/** The actions whose output must equal LLVM's. */
export const actions = { records: "--print-records", json: "--dump-json" };

/** The path of llvm-tblgen 22, where it is installed. */
export const llvm = findProgram("llvm-tblgen-22");
export const llvmConfig = findProgram("llvm-config-22");
export const withoutLlvm = "llvm-tblgen-22 is not installed (on Debian: llvm-22)";

export const askLlvmConfig = (...flags) =>
  execFileSync(llvmConfig, flags, { encoding: "utf8" }).trim();

export function requireLlvm() {
  if (!llvm) throw new Failure(withoutLlvm);
}

/** Splits a command-line list such as "native,node", and checks it against the keys of `table`. */
export function chooseFrom(table, list) {
  const names = list.split(",").filter(Boolean);
  const unknown = names.find((name) => !(name in table));
  if (unknown) throw new Failure(`"${unknown}" is not one of: ${Object.keys(table).join(", ")}`);
  return names;
}
