import { describe, expect, test } from "vitest";
import { inParallel } from "../../scripts/lib/process.js";
import { actions, askLlvmConfig, buildNames, llvm, withoutLlvm } from "../support/programs.js";
import { readCorpus } from "./corpus.js";
import { Judge } from "./judge.js";

const corpus = llvm && readCorpus(askLlvmConfig("--includedir"));

if (corpus?.inputs.length) {
  const judge = new Judge(corpus);
  const standAlone = [];
  await inParallel(corpus.inputs, async (input) => {
    if (await judge.accepts(input)) standAlone.push(input);
  });

  test("LLVM accepts its own Target.td", () => {
    expect(standAlone.map(({ name }) => name)).toContain("llvm/Target/Target.td");
  });

  // Most of a run under Node is its start. compare.js takes every file on both builds.
  const sample = standAlone
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .filter(({ name }, index) => index % 5 === 0 || name.endsWith("/Target.td"));

  describe.for(buildNames)("installed files, %s", (build) => {
    test.concurrent.for(build === "node" ? sample : standAlone)("$name", async (input) => {
      for (const action of Object.keys(actions)) {
        expect(await judge.mismatch(input, action, build), action).toBeUndefined();
      }
    });
  });
} else {
  test("installed files", ({ skip }) => {
    skip(llvm ? "LLVM's .td files are not installed (on Debian: llvm-22-dev)" : withoutLlvm);
  });
}
