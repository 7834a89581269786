# clang-format and clang-tidy. Installed into .toolchain/lint, because Emscripten pins another Clang.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-22=22.1.0
  - clang-tools=22.1.0
