#pragma once

#include <cstdint>
#include <string_view>

#include "seldag/integer.h"
#include "seldag/opcodes.h"

// What the opcodes compute.

namespace dagfold::seldag {

/// A divisor is not zero. Only the amount of a shift or a rotation may have another width.
Integer computeBinary(Op op, const Integer &left, const Integer &right);
Integer computeFunnel(Op op, const Integer &high, const Integer &low, const Integer &amount);
/// `width` is the result's.
Integer computeUnary(Op op, const Integer &operand, uint32_t width);

/// A condition code for integers, as the outcomes for which it holds.
struct Condition {
  /// Reads a name such as "setult". It is not valid if only floating values have it.
  explicit Condition(std::string_view name);

  [[nodiscard]] bool holds(const Integer &left, const Integer &right) const;

  bool isValid = true;
  bool isSigned = true;
  bool ifLess = false;
  bool ifEqual = false;
  bool ifGreater = false;
};

} // namespace dagfold::seldag
