import { existsSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { capture } from "../../scripts/lib/process.js";
import { labOfFile } from "../../wasm/labs";
import { fill } from "../../web/homework/exercise";
import { askLlvmConfig, builds, llvmConfig } from "../support/programs.js";

const libraries = llvmConfig ? ["-I", askLlvmConfig("--includedir")] : [];

/** The arguments of `skip`, for a program that may include LLVM's or MLIR's files. */
export function lacksLibraryFor(text) {
  const includes = Array.from(text.matchAll(/^include "(.+)"/gm), ([, name]) => name);
  const missing = includes.find((name) => !existsSync(`${libraries[1]}/${name}`));
  return [!!missing, `${missing} is not installed (on Debian: llvm-22-dev, libmlir-22-dev)`];
}

export const linkTo = (payload) =>
  `https://example.org/#v2.${deflateSync(JSON.stringify(payload)).toString("base64url")}`;

export const exerciseOf = ({ requirements = [], ...parts }) => ({
  ...{ task: "", hint: "", before: "", start: "", after: "", main: "main.td" },
  ...{ files: [], switches: [], macros: [], includePaths: [] },
  ...parts,
  requirements: requirements.map((one) => ({ of: "", text: "", ...one })),
});

/** The link that holds an answer. With the starting code, it is the one that is handed out. */
export function answerLink(exercise, answer = exercise.start, student = undefined) {
  const files = [{ name: exercise.main, text: fill(exercise, answer) }];
  return linkTo({ main: exercise.main, files, guide: { exercise, student } });
}

/** For each answer, "pass", or the reason that the command gives. */
export async function verdictsOn(exercise, answers) {
  const input = answers.map((answer) => answerLink(exercise, answer)).join("\n");
  const command = [...builds.native, "check", ...libraries, answerLink(exercise), "-"];
  const { stdout, stderr } = await capture(command, { input });
  if (stderr) throw new Error(stderr);
  return stdout
    .split("\n")
    .slice(1, 1 + answers.length)
    .map((row) => row.replace(/^\S+ +(fail +)?/, ""));
}

export function runProgram({ main, text, switches }, ...options) {
  const lab = labOfFile(main);
  const flags = lab === "records" ? libraries : switches.map((name) => `--${name}`);
  return capture([...builds.native, `--lab=${lab}`, ...flags, ...options], { input: text });
}
