import { writeFileSync } from "node:fs";
import { inProject } from "../../scripts/lib/paths.js";
import { Failure } from "../../scripts/lib/process.js";
import { assembler, clang, compile, withoutClang, withoutJudge } from "../metadata/judge.js";
import { cProgram, cppProgram } from "../metadata/large.js";
import { builds } from "../support/programs.js";
import { ratioRow } from "./rows.js";
import { timeInTurn } from "./timing.js";

/** dagfold reads, numbers and prints the listing; llvm-as reads and writes the bitcode. */
async function rowsFor(name, program, level) {
  writeFileSync(inProject("build", name), program);
  const text = await compile(inProject("build", name), [level]);
  const path = inProject("build/bench.ll");
  writeFileSync(path, text, "latin1");
  const [checked, unchecked, own] = await timeInTurn([
    [assembler, path, "-o", "-"],
    [assembler, "-disable-verify", path, "-o", "-"],
    [...builds.native, path],
  ]);
  const title = `metadata, ${name.endsWith(".c") ? "C" : "C++"} ${level}, ${(text.length / 1e6).toFixed(1)} MB: faster`;
  return [
    ratioRow(title, "ms", ["llvm-as", checked.ms], ["dagfold", own.ms]),
    ratioRow(title, "ms", ["llvm-as -disable-verify", unchecked.ms], ["dagfold", own.ms]),
  ];
}

export const metadataBenchmark = {
  name: "metadata",
  async measure() {
    if (!assembler || !clang) throw new Failure(assembler ? withoutClang : withoutJudge);
    return [
      ...(await rowsFor("bench.c", cProgram(3000), "-O0")),
      ...(await rowsFor("bench.cc", cppProgram, "-O0")),
      ...(await rowsFor("bench.cc", cppProgram, "-O2")),
    ];
  },
};
