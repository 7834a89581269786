#pragma once

#include <cstdint>

namespace dagfold::seldag {

/// What has become of the nodes that a script asked for, apart from leaves.
struct Tally {
  uint64_t folds = 0;
  /// The map had it already.
  uint64_t hits = 0;
  /// A change made it equal to another.
  uint64_t merges = 0;
};

} // namespace dagfold::seldag
