import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { actions, buildNames, builds, llvm, withoutLlvm } from "../support/programs.js";
import { expectations, goldenFiles } from "./files.js";

async function expectGolden(file, command, { status, stream, extension }) {
  const outcome = await file.run(command);
  expect(outcome.status, outcome.stderr).toBe(status);
  expect(outcome[stream]).toBe(readFileSync(file.withExtension(extension), "utf8"));
}

describe.for(Object.keys(expectations))("%s", (folder) => {
  describe.for(buildNames)("%s", (build) => {
    test.concurrent.for(goldenFiles(folder))("$name", (file) =>
      expectGolden(file, builds[build], expectations[folder]),
    );
  });
});

test.concurrent.for(goldenFiles("agree"))("LLVM agrees on $name", async (file, { skip }) => {
  skip(!llvm, withoutLlvm);
  await expectGolden(file, [llvm], expectations.agree);
  const { stdout } = await file.run([llvm], actions.json);
  for (const build of buildNames) {
    expect((await file.run(builds[build], actions.json)).stdout, build).toBe(stdout);
  }
});
