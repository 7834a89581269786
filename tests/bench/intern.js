import { execFileSync } from "node:child_process";
import { inProject } from "../../scripts/lib/paths.js";
import { build } from "../../scripts/lib/targets.js";
import { ratioRow } from "./rows.js";

export const internBenchmark = {
  name: "intern table",
  async measure() {
    await build("intern-bench");
    const results = JSON.parse(execFileSync(inProject("build/native/intern-bench")));
    return ["hits", "misses", "removal"].flatMap((operation) =>
      results.map(({ nodes, llvm, dagfold }) =>
        ratioRow(
          `intern table, ${operation}, ${nodes.toLocaleString("en")} nodes: faster`,
          "ns",
          ["FoldingSet", llvm[operation]],
          ["dagfold", dagfold[operation]],
        ),
      ),
    );
  },
};
