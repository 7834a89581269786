#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

/// Bit i says whether `values[i]` has the flag, for four values.
DAGFOLD_HOT uint32_t flaggedOfFour(const ValueId *values, uint32_t flag) {
  const int toSign = std::countl_zero(flag);
#ifdef __wasm_simd128__
  return wasm_i32x4_bitmask(wasm_i32x4_shl(wasm_v128_load(values), toSign));
#elif defined(__SSE2__)
  // NOLINTNEXTLINE(portability-simd-intrinsics)
  return _mm_movemask_ps(_mm_castsi128_ps(
      _mm_slli_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i *>(values)), toSign)));
#else
  uint32_t found = 0;
  for (uint32_t index = 0; index < 4; ++index)
    found |= values[index].raw << toSign >> 31 << index;
  return found;
#endif
}

/// Calls `visit` with the index of each value from `first` on whose id has the flag, until it gives
/// false. Gives whether it never did. `visit` may change the value at its own index.
template <typename Visit>
DAGFOLD_HOT bool forEachFlagged(std::span<const ValueId> values, uint32_t first, uint32_t flag,
                                Visit visit) {
  const auto count = static_cast<uint32_t>(values.size());
  for (; first < count; first += 32) {
    const uint32_t length = std::min(count - first, 32U);
    const ValueId *block = &values[first];
    uint32_t found = 0;
    if (length < 4) {
      for (uint32_t index = 0; index < length; ++index)
        found |= ((block[index].raw & flag) != 0 ? 1U : 0U) << index;
    } else {
      // The last four may overlap those before them.
      found = flaggedOfFour(block + length - 4, flag) << (length - 4);
      for (uint32_t index = 0; index + 4 < length; index += 4)
        found |= flaggedOfFour(block + index, flag) << index;
    }
    for (; found != 0; found &= found - 1)
      if (!visit(first + static_cast<uint32_t>(std::countr_zero(found))))
        return false;
  }
  return true;
}

} // namespace dagfold::tablegen
