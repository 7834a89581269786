#include "inspect/stepping.h"

#include <algorithm>

namespace dagfold::inspect {

Moves movesFrom(const Trace &trace, uint32_t index) {
  const uint32_t depth = trace.depth(index);
  const auto nextAbove = [&](uint32_t level) {
    uint32_t next = std::min(index + 1, trace.size() - 1);
    while (next + 1 < trace.size() && trace.depth(next) >= level)
      ++next;
    return next;
  };
  uint32_t before = std::max(index, 1U) - 1;
  while (before > 0 && trace.depth(before) > depth)
    --before;
  return {.over = nextAbove(depth + 1), .backOver = before, .out = nextAbove(depth)};
}

} // namespace dagfold::inspect
