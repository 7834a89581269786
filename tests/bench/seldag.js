import { execFileSync } from "node:child_process";
import { inProject } from "../../scripts/lib/paths.js";
import { build } from "../../scripts/lib/targets.js";
import { ratioRow } from "./rows.js";

const nodes = 100_000;

export const seldagBenchmark = {
  name: "SelectionDAG",
  async measure() {
    await build("seldag-bench");
    const program = inProject("build/native/seldag-bench");
    const { llvm, dagfold } = JSON.parse(execFileSync(program, [String(nodes)]));
    const row = (what, theirs, ours) =>
      ratioRow(`SelectionDAG, ${what}: faster`, "ms", ["libLLVM", theirs], ["dagfold", ours]);
    const [theirs, ours] = [llvm, dagfold].map(({ build, replace }) => build + replace);
    return [
      row(`building ${nodes.toLocaleString("en")} nodes`, llvm.build, dagfold.build),
      row("replacing, which merges half", llvm.replace, dagfold.replace),
      row("building and replacing", theirs, ours),
      row("the same, with dagfold's parsing", theirs, ours + dagfold.read),
    ];
  },
};
