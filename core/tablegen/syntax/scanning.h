#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "intern/inline.h"

// Looks at 16 bytes of source at a time, in the compilers' portable vectors.

namespace dagfold::tablegen {

static_assert(std::endian::native == std::endian::little);

constexpr uint32_t kScannedBytes = 16;
using ScannedBytes = uint8_t __attribute__((vector_size(kScannedBytes)));
/// The same bytes, or the answers to a test of each: all ones where it holds.
using ScannedHalves = std::array<uint64_t, 2>;

DAGFOLD_HOT bool canScan(const char *from, const char *end) {
  return static_cast<size_t>(end - from) >= kScannedBytes;
}

DAGFOLD_HOT ScannedBytes scan(const char *from) {
  ScannedBytes bytes;
  std::memcpy(&bytes, from, kScannedBytes);
  return bytes;
}

/// All ones if the test holds nowhere in the first half, and else zero.
DAGFOLD_HOT uint64_t passesFirstHalf(ScannedHalves holds) { return holds[0] == 0 ? ~0ULL : 0; }

/// Where the test first holds, or `kScannedBytes`.
DAGFOLD_HOT uint32_t firstWhere(ScannedHalves holds) {
  return static_cast<uint32_t>(std::countr_zero(holds[0]) +
                               (std::countr_zero(holds[1]) & passesFirstHalf(holds))) /
         8;
}

/// The first byte that is one of `kWanted`, or else `end`.
template <char... kWanted> const char *findAny(const char *from, const char *end) {
  for (; canScan(from, end); from += kScannedBytes) {
    const ScannedBytes bytes = scan(from);
    const auto holds = std::bit_cast<ScannedHalves>(((bytes == kWanted) | ...));
    if ((holds[0] | holds[1]) != 0)
      return from + firstWhere(holds);
  }
  while (from != end && ((*from != kWanted) && ...))
    ++from;
  return from;
}

} // namespace dagfold::tablegen
