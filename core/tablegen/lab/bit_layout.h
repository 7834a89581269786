#pragma once

#include <cstdint>

#include "inspect/bit_layout.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// The fields of a record or class. An expression has one value and no layout.
struct Body {
  ValueSpan values;
  Layout layout;
  AncestryId ancestry;
};

/// Bits that still wait are labelled with what they wait for. Those that have folded take the
/// label that they have in the nearest class in which they wait.
inspect::BitLayout layOutBits(const World &world, Body body, uint32_t slot, uint32_t low);

} // namespace dagfold::tablegen
