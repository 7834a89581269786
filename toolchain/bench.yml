# The timer of `npm run bench`. Installed into .toolchain/bench.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - hyperfine=1.20
