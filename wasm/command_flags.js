// Runs before the command under Node. V8 compiles the module anew in every run, so it is told to do
// less of that: to check only functions that run, to optimise only those that run long, and to
// leave a core to the program.
require("node:v8").setFlagsFromString(
  [
    "--wasm-lazy-validation",
    "--wasm-tiering-budget=12000000",
    "--no-wasm-loop-unrolling",
    "--no-wasm-loop-peeling",
    `--wasm-num-compilation-tasks=${Math.max(require("node:os").availableParallelism() - 1, 1)}`,
  ].join(" "),
);
