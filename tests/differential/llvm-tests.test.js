// LLVM's own front-end tests, read in place. What llvm-tblgen 22 does with each is the answer.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { capture } from "../../scripts/lib/process.js";
import { actions, buildNames, builds, llvm, withoutLlvm } from "../support/programs.js";

const folder = inProject("../shared/llvm-tests");

/** Runs that LLVM rejects and dagfold accepts on purpose, each with its reason. */
const acceptedOnPurpose = {};

/** One run for each set of -D flags that the file's RUN lines give before the pipe. */
function runsOf(file) {
  const text = readFileSync(join(folder, file), "latin1");
  const commands = text.match(/RUN:[^|\n]*llvm-tblgen[^|\n]*/g) ?? [""];
  const flagSets = new Set(commands.map((command) => command.match(/ -D\w+/g)?.join("") ?? ""));
  return [...flagSets].map((flags) => ({
    name: file + flags,
    args: ["-I", folder, join(folder, file), ...(flags.match(/\S+/g) ?? [])],
  }));
}

async function compare({ name, args }, build) {
  for (const action of Object.values(actions)) {
    const evaluate = (command) => capture([...command, action, ...args], { encoding: "latin1" });
    const expected = await evaluate([llvm]);
    const actual = await evaluate(builds[build]);
    if (name in acceptedOnPurpose) {
      expect(expected.status).not.toBe(0);
      expect(actual.status, actual.stderr).toBe(0);
      return;
    }
    if (expected.status !== 0) {
      expect(actual.status, `LLVM rejects this:\n${expected.stderr}`).toBe(1);
      expect(actual.stderr).toMatch(/^.+:\d+:\d+: error: /m);
      return;
    }
    expect(actual.status, actual.stderr).toBe(0);
    expect(actual.stdout).toBe(expected.stdout);
  }
}

if (llvm && existsSync(folder)) {
  const runs = readdirSync(folder)
    .filter((file) => file.endsWith(".td"))
    .flatMap(runsOf);
  describe.for(buildNames)("LLVM's tests, %s", (build) => {
    test.concurrent.for(runs.map((run) => [run.name, run]))("%s", ([, run]) => compare(run, build));
  });
} else {
  test("LLVM's tests", ({ skip }) => skip(llvm ? `${folder} is absent` : withoutLlvm));
}
