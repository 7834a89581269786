import { describe, expect, test } from "vitest";
import { actions, llvm, withoutLlvm } from "../support/programs.js";
import { generateLongFold } from "./generator/long-folds.js";
import { generateProgram, warmUp } from "./generator/program.js";
import { shrink } from "./shrink.js";
import { evaluate, judgeProgram, verdicts } from "./verdict.js";

const seeds = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const seedsByBuild = { native: seeds(0, 600), node: seeds(600, 100) };
const llvmAccepts = async (program) =>
  (await evaluate([llvm], actions.records, program)).status === 0;

test("a seed always gives the same program", () => {
  expect(generateProgram(7)).toBe(generateProgram(7));
  expect(generateProgram(7)).not.toBe(generateProgram(8));
});

test("LLVM accepts most programs, and those hold every operator", async ({ skip }) => {
  skip(!llvm, withoutLlvm);
  const accepted = [];
  for (const program of seeds(0, 200).map(generateProgram)) {
    if (await llvmAccepts(program)) accepted.push(program);
  }
  expect(accepted.length).toBeGreaterThanOrEqual(160);
  expect(new Set(accepted.join("").match(/![a-z]+/g)).size).toBe(56);
});

test("shrinking drops statements, blocks and operands", async () => {
  const program = "def a;\nif 1 then {\n  defvar v = !add(!mul(25, !div(10, 5)), 3);\n}\ndef b;\n";
  const holds = async (text) => /^ *defvar v = .*!div\(.+, .+\).*;$/m.test(text);
  expect(await shrink(program, holds)).toBe("defvar v = !div(0, 5);\n");
});

describe.for(Object.keys(seedsByBuild))("generated programs, %s", (build) => {
  test.concurrent.for(seedsByBuild[build])("seed %i", async (seed, { skip }) => {
    skip(!llvm, withoutLlvm);
    const program = (seed % 4 === 0 ? warmUp : "") + generateProgram(seed);
    const { kind, detail } = await judgeProgram(program, build);
    expect(verdicts[kind].fails, `${verdicts[kind].meaning}\n${detail}`).toBeFalsy();
  });
});

test.concurrent.for(seeds(0, 100))("long fold %i", async (seed, { skip }) => {
  skip(!llvm, withoutLlvm);
  const program = (seed % 4 === 0 ? warmUp : "") + generateLongFold(seed);
  const { kind, detail } = await judgeProgram(program, "native");
  expect(kind, `${program}\n${detail}`).toBe("agrees");
});
