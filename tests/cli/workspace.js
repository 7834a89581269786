import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, test } from "vitest";
import { capture } from "../../scripts/lib/process.js";
import { builds, llvm, withoutLlvm } from "../support/programs.js";

/** An empty folder in which a program runs. */
class Workspace {
  constructor(command) {
    this.command = command;
    this.folder = mkdtempSync(join(tmpdir(), "dagfold-"));
  }

  path(name) {
    return join(this.folder, name);
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), text);
    }
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  /** `args` are split at spaces. */
  run(args, input) {
    return capture([...this.command, ...(args.match(/\S+/g) ?? [])], { cwd: this.folder, input });
  }
}

function describeFor(commands, declareTests) {
  describe.for(Object.keys(commands))("%s", (program) => {
    declareTests((title, body) =>
      test.concurrent(title, async ({ skip, onTestFinished }) => {
        skip(!commands[program][0], withoutLlvm);
        const workspace = new Workspace(commands[program]);
        onTestFinished(() => rmSync(workspace.folder, { recursive: true }));
        await body(workspace);
      }),
    );
  });
}

/** Declares tests that both builds must pass. Each gets a `Workspace`. */
export const forBothBuilds = (declareTests) => describeFor(builds, declareTests);

/** As `forBothBuilds`, and llvm-tblgen must pass them too, which shows that they ask for its ways. */
export const forBothBuildsAndLlvm = (declareTests) =>
  describeFor({ ...builds, llvm: [llvm] }, declareTests);

/** What --print-records writes for these records without classes or fields. */
export const emptyRecords = (...names) =>
  [
    "------------- Classes -----------------\n",
    "------------- Defs -----------------\n",
    ...names.map((name) => `def ${name} {\n}\n`),
  ].join("");
