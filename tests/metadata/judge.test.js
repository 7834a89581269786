import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/lib/paths.js";
import { generate } from "./generator.js";
import { clang, compile, hasJudge, judge, withoutClang, withoutJudge } from "./judge.js";

test("generated graphs have LLVM's ids", async ({ skip }) => {
  skip(!hasJudge, withoutJudge);
  // About one module in 450 makes llvm-as use freed memory. Under Valgrind, none of these does.
  for (let seed = 0; seed < 25; seed++) {
    const { ids, mismatch } = await judge(generate(seed, 25), { verifies: false });
    expect(mismatch, `seed ${seed}`).toBeUndefined();
    expect(ids).toBeGreaterThan(100);
  }
});

test.for([
  ["lists.c", "-O0 -fdebug-macro"],
  ["lists.c", "-O2"],
  ["shapes.cc", "-O0"],
  ["shapes.cc", "-O2"],
])("%s compiled with %s has LLVM's ids", async ([file, flags], { skip }) => {
  skip(!hasJudge, withoutJudge);
  skip(!clang, withoutClang);
  const text = await compile(inProject("tests/metadata/programs", file), flags.split(" "));
  const { ids, mismatch } = await judge(text);
  expect(mismatch).toBeUndefined();
  expect(ids).toBeGreaterThan(100);
});

const written = ["tests/metadata/cases", "web/labs/metadata"].flatMap((folder) =>
  readdirSync(inProject(folder))
    .filter((name) => name.endsWith(".ll"))
    .map((name) => `${folder}/${name}`),
);

test.for(written)("%s has LLVM's ids", async (path, { skip }) => {
  skip(!hasJudge, withoutJudge);
  expect((await judge(readFileSync(inProject(path), "utf8"))).mismatch).toBeUndefined();
});

test.for(["--no-delaying", "--no-grouping"])("the judge notices %s", async (flag, { skip }) => {
  skip(!hasJudge, withoutJudge);
  const text = readFileSync(inProject("web/labs/metadata/waits.ll"), "utf8");
  expect((await judge(text, { flags: [flag] })).mismatch).toHaveProperty("llvm");
});
