import { expect, test } from "vitest";
import { askDriver, differences, hasLibLlvm, withoutLibLlvm } from "./judge.js";

async function expectSameGraphs(cases) {
  for (const [index, script] of cases.entries()) {
    expect(await differences(script), `script ${index}`).toEqual([]);
  }
}

test.beforeEach(({ skip }) => skip(!hasLibLlvm, withoutLibLlvm));

test("300 random scripts give libLLVM's graphs", async () => {
  const cases = askDriver("random", 0, 300);
  expect(cases).toHaveLength(300);
  const scripts = cases.map(({ script }) => script).join("");
  for (const command of ["replace", "update", "morph", "root", "prune", "clear", "find"]) {
    expect(scripts).toContain(`\n${command}`);
  }
  await expectSameGraphs(cases);
});

test("libLLVM's own dumps read back as they stand", async () => {
  for (const { dump } of askDriver("random", 0, 50)) {
    const script = dump.replaceAll(/^\/\/.*\n/gm, "");
    expect(await differences({ script, dump: script }, "--no-folding", "--no-merging")).toEqual([]);
  }
});

// Rare rules: a merge drops a `!range` that differs, and a count of zeros in what is not 0 is defined.
test.for([309, 9117])("script %i gives libLLVM's graph", (seed) =>
  expectSameGraphs(askDriver("random", seed, 1)),
);

test("every opcode that folds does so as in libLLVM, on every kind of operand", async () => {
  const cases = askDriver("table", 1, 32, 128);
  expect(cases).toHaveLength(12);
  await expectSameGraphs(cases);
});

test.for([
  ["a flag", (dump) => dump.replace(" nsw", "")],
  ["a constant", (dump) => dump.replace(/(:i\d+<)0>/, "$15>")],
  ["a node", (dump) => dump.replace(/^t\d+: .* = add t.*\n/m, "")],
  ["what was found", (dump) => dump.replace("// not found", "// found")],
])("the comparison notices a difference in %s", async ([, spoil]) => {
  const { script, dump } = askDriver("random", 0, 10).find(({ dump }) => spoil(dump) !== dump);
  expect(await differences({ script, dump: spoil(dump) })).not.toEqual([]);
});
