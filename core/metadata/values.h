#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "metadata/cursor.h"

namespace dagfold::metadata {

using Magnitude = unsigned __int128;

struct Integer {
  bool isNegative = false;
  /// Only the low bits of a number that `isHuge`.
  Magnitude magnitude = 0;
  bool isHuge = false;

  [[nodiscard]] Magnitude bits() const { return isNegative ? 0 - magnitude : magnitude; }
  [[nodiscard]] std::string decimal() const;
};

/// Reads decimal, `u0x` and `s0x` numbers.
std::optional<Integer> integerOf(std::string_view word);

/// Reads a type and a value, and spells them so that equal scalars have equal text.
/// True for a value that is local to a function.
bool readTypedValue(Cursor &cursor, std::string &text);

} // namespace dagfold::metadata
