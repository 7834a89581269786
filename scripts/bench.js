// Usage: npm run bench -- [LLVM_SOURCE_TREE] [--filter REGEX]
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { featureBenchmarks } from "../tests/bench/features.js";
import { realFileBenchmarks } from "../tests/bench/files.js";
import { growthBenchmarks } from "../tests/bench/growth.js";
import { internBenchmark } from "../tests/bench/intern.js";
import { metadataBenchmark } from "../tests/bench/metadata.js";
import { printRow } from "../tests/bench/rows.js";
import { seldagBenchmark } from "../tests/bench/seldag.js";
import { requireLlvm } from "../tests/support/programs.js";
import { Failure, main } from "./lib/process.js";
import { setUpEnvironment } from "./lib/setup.js";
import { build } from "./lib/targets.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { filter: { type: "string", default: "" } },
});

const pageBenchmark = {
  name: "page",
  async measure() {
    await build("site");
    // Imported late, because it needs the npm packages that the build installs.
    const { measurePage } = await import("../tests/bench/page.js");
    return measurePage();
  },
};

await main(async () => {
  requireLlvm();
  const tree = positionals[0] && resolve(process.env.INIT_CWD ?? "", positionals[0]);
  const all = [
    ...realFileBenchmarks(tree),
    ...growthBenchmarks,
    internBenchmark,
    seldagBenchmark,
    metadataBenchmark,
    pageBenchmark,
    ...featureBenchmarks(tree),
  ];
  const chosen = all.filter(({ name }) => new RegExp(options.filter).test(name));
  if (chosen.length === 0) {
    throw new Failure(`The filter matches none of:\n${all.map(({ name }) => name).join("\n")}`);
  }
  await setUpEnvironment("bench");
  await build("native");
  if (chosen.some(({ name }) => /node|start-up/.test(name))) await build("cli");

  console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const benchmark of chosen) {
    // One benchmark that fails sets the exit status, and the others still run.
    await main(async () => (await benchmark.measure()).forEach(printRow));
  }
});
