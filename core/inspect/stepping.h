#pragma once

#include <cstdint>

#include "inspect/explainer.h"

namespace dagfold::inspect {

/// Where one can go from a step, other than to its neighbours.
struct Moves {
  /// The next step and the one before that are not inside another at this level.
  uint32_t over = 0;
  uint32_t backOver = 0;
  /// The first step after the one that this is inside.
  uint32_t out = 0;
};

Moves movesFrom(const Trace &trace, uint32_t index);

} // namespace dagfold::inspect
