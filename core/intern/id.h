#pragma once

#include <compare>
#include <cstdint>

namespace dagfold {

/// A 32-bit handle that converts to nothing else. Zero means "none".
template <typename Tag> struct Id {
  uint32_t raw = 0;

  constexpr Id() = default;
  constexpr explicit Id(uint32_t value) : raw(value) {}
  constexpr explicit operator bool() const { return raw != 0; }
  friend constexpr auto operator<=>(Id, Id) = default;
};

} // namespace dagfold
