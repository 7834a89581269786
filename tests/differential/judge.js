import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../../scripts/lib/paths.js";
import { actions, builds, llvm } from "../support/programs.js";
import { digest, firstDifference } from "./streams.js";

const cacheFolder = inProject("build/llvm-answers");

/** Compares dagfold with LLVM on one corpus, whose answers are cached on disk. */
export class Judge {
  /** The cache's key starts with LLVM's program and every file that it could read. */
  #keyStart;

  constructor(corpus) {
    this.#keyStart = createHash("sha1").update(readFileSync(llvm)).update(corpus.version);
    mkdirSync(cacheFolder, { recursive: true });
  }

  async answer(input, action) {
    const args = [actions[action], ...input.args];
    const key = this.#keyStart.copy().update(JSON.stringify(args)).digest("hex");
    const path = join(cacheFolder, key);
    if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8"));
    const { status, hash } = await digest([llvm, ...args]);
    // A signal may come from the machine, such as a lack of memory, so that answer is not kept.
    if (typeof status === "number") {
      writeFileSync(`${path}.${process.pid}`, JSON.stringify({ status, hash }));
      renameSync(`${path}.${process.pid}`, path);
    }
    return { status, hash };
  }

  async accepts(input) {
    return (await this.answer(input, "records")).status === 0;
  }

  /** Describes how a build differs from LLVM on an input that LLVM accepts, if it does. */
  async mismatch(input, action, build) {
    const expected = await this.answer(input, action);
    if (expected.status !== 0) return `  LLVM ended with ${expected.status}`;
    const args = [actions[action], ...input.args];
    const actual = await digest([...builds[build], ...args]);
    if (actual.status !== 0) {
      const errors = actual.stderr.slice(Math.max(0, actual.stderr.search(/^.*error/m)));
      return `  dagfold ended with ${actual.status}\n${errors.split("\n", 8).join("\n")}`;
    }
    if (actual.hash === expected.hash) return undefined;
    return firstDifference([llvm, ...args], [...builds[build], ...args]);
  }
}
