// A small and a large input for each lab. None is among those that the engine was tuned on.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { inProject } from "../../../scripts/lib/paths.js";
import { Failure, findProgram } from "../../../scripts/lib/process.js";
import { Random } from "../../differential/generator/random.js";

const folder = inProject("build/bench");

const option = `include "llvm/Option/OptParser.td"
def jobs : Joined<["-", "--"], "jobs=">, HelpText<"Run " # !mul(2, 4) # " jobs">;
`;

const operation = `include "mlir/Dialect/SPIRV/IR/SPIRVOps.td"
include "mlir/Dialect/LLVMIR/NVVMOps.td"
include "mlir/Dialect/LLVMIR/ROCDLOps.td"
def Halve : SPIRV_ArithmeticUnaryOp<"Halve", SPIRV_Integer, [Pure]>;
`;

function block(statements) {
  const random = new Random(statements);
  const names = Array.from({ length: Math.ceil(Math.sqrt(statements)) }, (_, n) => `v${n}`);
  const name = () => random.pick(names);
  const operand = () =>
    random.either(
      name,
      name,
      () => random.between(0, 9),
      () => `m[${name()}]`,
    );
  const sum = () => `${name()} ${random.pick([..."+-*&|^"])} ${operand()}`;
  const target = () => (random.chance(0.1) ? `m[${name()}]` : name());
  return random
    .several(statements, statements, () => `${target()} = (${sum()}) + ${operand()}\n`)
    .join("");
}

function dag(nodes) {
  const random = new Random(nodes);
  const lines = ["t0: ch,glue = EntryToken"];
  const add = (text) => lines.push(`t${lines.length}: ${text}`);
  const recent = () => `t${random.between(Math.max(lines.length - 40, 1), lines.length - 1)}`;
  for (const register of [0, 1, 2]) add(`i64,ch = CopyFromReg t0, Register:i64 %${register}`);
  while (lines.length < nodes) {
    const right = random.chance(0.3) ? `Constant:i64<${random.between(1, 99)}>` : recent();
    const opcode = random.pick(["add", "add", "sub", "mul", "xor"]);
    add(`i64 = ${opcode} t${lines.length - 1}, ${right}`);
  }
  add(`ch = CopyToReg t0, Register:i64 %3, t${lines.length - 1}`);
  return `${lines.join("\n")}\nreplace t3 with t2\n`;
}

const smallProgram = `struct Link { struct Link *next; int value; };
int sum(struct Link *link) { int all = 0; for (; link; link = link->next) all += link->value; return all; }`;

const largeProgram = `#include <map>
#include <string>
#include <vector>
auto count(std::vector<std::string> words) {
  std::map<std::string, int> counts;
  for (const std::string &word : words) ++counts[word];
  return counts;
}`;

function compiled(language, input) {
  const clang = findProgram("clang-22");
  if (!clang) throw new Failure("Metadata's inputs need clang-22.");
  const flags = ["-g", "-S", "-emit-llvm", "-x", language, "-o", "-", "-"];
  return execFileSync(clang, flags, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/**
 * `typed` is added to the text to ask for completion. Records names the field to ask about; the
 * other labs are asked about their last line.
 */
const recipes = {
  records: {
    extension: "td",
    typed: "def X : ",
    small: { make: () => option, subject: "jobs.HelpText" },
    large: { make: () => operation, subject: "Halve.traits" },
  },
  block: {
    extension: "tac",
    typed: "x = v",
    small: { make: () => block(20) },
    large: { make: () => block(20_000) },
  },
  seldag: {
    extension: "dag",
    typed: "root t",
    small: { make: () => dag(20) },
    large: { make: () => dag(20_000) },
  },
  metadata: {
    extension: "ll",
    typed: "!typed = !{!1",
    small: { make: () => compiled("c", smallProgram) },
    large: { make: () => compiled("c++", largeProgram) },
  },
};

/** `load` writes the input to `path`, once in a run, and gives its text. */
export const inputs = Object.entries(recipes).flatMap(([lab, { extension, typed, ...sizes }]) =>
  Object.entries(sizes).map(([size, { make, subject }]) => {
    const path = `${folder}/${size}.${extension}`;
    let text;
    const load = () => {
      text ??= make();
      mkdirSync(folder, { recursive: true });
      writeFileSync(path, text);
      return text;
    };
    return { name: `${lab} ${size}`, lab, path, typed, subject, load };
  }),
);
