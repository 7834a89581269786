# Headers only. The command unpacks links with them. Installed into .toolchain/boost.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libboost-headers=1.91.0
