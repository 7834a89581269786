// Compares dagfold's graphs with those of libLLVM's SelectionDAG.
// Usage: node tests/seldag/judge.js [--from SEED] [--count N] [--table WIDTH,…] [--print]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { inProject } from "../../scripts/lib/paths.js";
import { Failure, main } from "../../scripts/lib/process.js";
import { build } from "../../scripts/lib/targets.js";
import { askLlvmConfig, llvmConfig } from "../support/programs.js";
import { dagfold } from "./support.js";

export const hasLibLlvm =
  Boolean(llvmConfig) && existsSync(`${askLlvmConfig("--includedir")}/llvm/CodeGen/SelectionDAG.h`);
export const withoutLibLlvm = "libLLVM 22's headers are not installed (on Debian: llvm-22-dev)";

const driver = inProject("build/native/seldag-driver");

/** Each script that the driver writes, with what LLVM made of it. */
export function askDriver(...args) {
  const text = execFileSync(driver, args.map(String), { encoding: "utf8", maxBuffer: 2 ** 30 });
  return text
    .split("====\n")
    .slice(0, -1)
    .map((part) => {
      const [script, dump] = part.split("----\n");
      return { script, dump };
    });
}

/**
 * A dump as sorted lines. A node that the script does not name is named by what it is. Leaves that
 * nothing uses are left out: LLVM prints those that the driver made while it was choosing.
 */
function canonical(dump, script) {
  const scope = script.slice(script.lastIndexOf("\nclear\n") + 1);
  const written = new Set(scope.match(/^t\d+(?=:)/gm));
  const nodes = new Map(
    [...dump.matchAll(/^(\w+): (.*)$/gm)].map(([, name, text]) => [name, text]),
  );
  const names = new Map();
  const spell = (text) => text.replaceAll(/\b(t\d+|0x[0-9a-f]{8,})\b/g, nameOf);
  function nameOf(name) {
    if (written.has(name)) return name;
    if (!names.has(name)) {
      const text = spell(nodes.get(name));
      names.set(
        name,
        `${text.split(" ")[2]}#${createHash("md5").update(text).digest("hex").slice(0, 8)}`,
      );
    }
    return names.get(name);
  }
  const hasOperands = (text) =>
    /[ ](t\d+|0x[0-9a-f]{8,}|\w+:\w+)|EntryToken/.test(text.replace(/= ValueType:.*/, ""));
  return [
    ...[...nodes]
      .filter(([, text]) => hasOperands(text))
      .map(([name, text]) => `${nameOf(name)}: ${spell(text)}`)
      .sort(),
    ...[...dump.matchAll(/^\/\/.*?((not )?found)/gm)].map(
      ([, answer], index) => `find ${index}: ${answer}`,
    ),
  ];
}

/** The script's lines for the operands in which its last nodes differ. */
function differingLines(script, wanted, got) {
  const operandsOf = (line) => line.replace(/^.*? = \S+ /, "").split(", ");
  const last = script.trimEnd().split("\n").at(-1);
  const [asked, llvm, own] = [[last], wanted, got].map((lines) =>
    operandsOf(lines.find((line) => line.startsWith(last.match(/^t\d+:/)[0])) ?? ""),
  );
  const lines = new Map(script.split("\n").map((line) => [line.split(":")[0], line]));
  return asked.flatMap((name, index) =>
    llvm[index] === own[index]
      ? []
      : [`${lines.get(name.match(/^t\d+/)[0])}, but dagfold has ${own[index]}`],
  );
}

/** What differs between the two graphs of a script, a line each. */
export async function differences({ script, dump }, ...flags) {
  const { status, stdout, stderr } = await dagfold(script, ...flags);
  if (status !== 0 || stderr) return [`status ${status}: ${stderr}`];
  const [wanted, got] = [dump, stdout].map((text) => canonical(text, script));
  if (wanted.join("\n") === got.join("\n")) return [];
  const only = (lines, others, who) =>
    lines.filter((line) => !others.has(line)).map((line) => `${who} ${line.slice(0, 200)}`);
  const found = [
    ...differingLines(script, wanted, got),
    ...only(wanted, new Set(got), "only LLVM:"),
    ...only(got, new Set(wanted), "only dagfold:"),
  ];
  return found.length > 0 ? found : ["a node is there more often in one graph than in the other"];
}

/** The shortest start of a seed's script that still differs. */
async function shrink(seed) {
  let [agrees, differs] = [0, 200];
  while (differs - agrees > 1) {
    const lines = (agrees + differs) >> 1;
    if ((await differences(askDriver("random", seed, 1, lines)[0])).length > 0) differs = lines;
    else agrees = lines;
  }
  return askDriver("random", seed, 1, differs)[0];
}

async function compare() {
  const text = (value) => ({ type: "string", default: value });
  const { values } = parseArgs({
    options: {
      from: text("0"),
      count: text("1000"),
      table: text(""),
      shrink: text("5"),
      print: { type: "boolean" },
    },
  });
  if (!hasLibLlvm) throw new Failure(withoutLibLlvm);
  await build("seldag-driver");
  const [from, count] = [values.from, values.count].map(Number);
  const cases = values.table
    ? askDriver("table", ...values.table.split(","))
    : askDriver("random", from, count);
  let mismatches = 0;
  for (const [index, whole] of cases.entries()) {
    if (values.print) console.log(`${whole.script}----\n${whole.dump}`);
    if ((await differences(whole)).length === 0 || ++mismatches > Number(values.shrink)) continue;
    const shortest = values.table ? whole : await shrink(from + index);
    console.log(
      `\nScript ${from + index} ends:\n${shortest.script.split("\n").slice(-5, -2).join("\n")}`,
    );
    console.log((await differences(shortest)).slice(0, 12).join("\n"));
  }
  const lineCount = cases.reduce((sum, { script }) => sum + script.split("\n").length - 1, 0);
  console.log(`${cases.length} scripts of ${lineCount} lines: ${mismatches} mismatches`);
  process.exitCode = mismatches > 0 ? 1 : 0;
}

if (process.argv[1] === import.meta.filename) await main(compare);
