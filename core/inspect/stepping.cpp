#include "inspect/stepping.h"

namespace dagfold::inspect {

Moves movesFrom(const Trace &trace, uint32_t index) {
  const uint32_t depth = trace.depth(index);
  const auto nextAbove = [&](uint32_t level) {
    uint32_t next = index;
    while (next + 1 < trace.size() && trace.depth(++next) >= level) {
    }
    return next;
  };
  uint32_t before = index;
  while (before > 0 && trace.depth(--before) > depth) {
  }
  return {.over = nextAbove(depth + 1), .backOver = before, .out = nextAbove(depth)};
}

} // namespace dagfold::inspect
