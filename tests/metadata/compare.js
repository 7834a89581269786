// Usage: node tests/metadata/compare.js [--from SEED] [--count N] [--islands N] [--print SEED]
//        node tests/metadata/compare.js FILE.ll… | FILE.c… | FILE.cc…
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Failure, main } from "../../scripts/lib/process.js";
import { generate } from "./generator.js";
import { compile, hasJudge, isLlvmAtFault, judge, withoutJudge } from "./judge.js";

const text = (fallback) => ({ type: "string", default: fallback });
const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { from: text("0"), count: text("1000"), islands: text("12"), print: text("") },
});
const moduleOf = (seed) => generate(Number(seed), Number(options.islands));

/** Gives each module's name, its text, and whether it is valid debug information. */
async function* modules() {
  for (const file of files) {
    if (file.endsWith(".ll")) yield [file, readFileSync(file, "utf8"), true];
    for (const level of file.endsWith(".ll") ? [] : ["-O0", "-O2"]) {
      yield [`${file} ${level}`, await compile(resolve(file), [level]), true];
    }
  }
  for (let index = 0; files.length === 0 && index < Number(options.count); index++) {
    const seed = Number(options.from) + index;
    yield [`seed ${seed}`, moduleOf(seed), false];
  }
}

await main(async () => {
  if (options.print) return process.stdout.write(moduleOf(options.print));
  if (!hasJudge) throw new Failure(withoutJudge);
  const totals = { modules: 0, ids: 0, mismatches: 0, llvmAtFault: 0 };
  for await (const [name, source, verifies] of modules()) {
    totals.modules++;
    const { ids, mismatch } = await judge(source, { verifies });
    if (!mismatch) {
      totals.ids += ids;
    } else if (await isLlvmAtFault(source)) {
      totals.llvmAtFault++;
      console.log(name, "makes llvm-as use freed memory");
    } else {
      totals.mismatches++;
      console.log(name, JSON.stringify(mismatch));
    }
  }
  console.log(totals);
  if (totals.mismatches > 0) throw new Failure("dagfold and LLVM differ.");
});
