# What every build needs. Installed into .toolchain/build.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cli11=2.7.2
  - cmake=4
  - emscripten=4.0.9
  - fmt=12.2.0
  - gtest=1.18.0
  - libboost-headers=1.91.0
  - ninja=1
  - nlohmann_json=3.12.0
  - unordered_dense=4.8.1
