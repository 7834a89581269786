#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dagfold::inspect {

/// Neighbouring bits that come from one place.
struct BitGroup {
  /// The position of the first digit. The lowest bit of a value is 0.
  uint32_t high = 0;
  /// Highest first: '0', '1', '?' for unset, and 'x' for a bit that waits for `label`.
  std::string digits;
  /// What the bits stand for, such as "Target" or "imm{11...5}"; empty when that is not known.
  std::string label;
  /// For bits that have folded: the class that lays them out under that label.
  std::string labelledIn;
};

inline constexpr uint32_t kBitsPerPage = 256;

/// Up to `kBitsPerPage` bits of a value, highest first. A value of another type has width 0.
struct BitLayout {
  uint32_t width = 0;
  std::vector<BitGroup> groups;
};

} // namespace dagfold::inspect
