#pragma once

#include <cstdint>
#include <optional>

namespace dagfold::inspect {

// Integers of 1 to 64 bits that wrap. Each is held in the low bits of a word, the others being 0.

enum class IntegerOp : uint8_t {
  Add,
  Subtract,
  Multiply,
  SignedDivide,
  UnsignedDivide,
  SignedRemainder,
  UnsignedRemainder,
  And,
  Or,
  Xor,
  ShiftLeft,
  SignedShiftRight,
  UnsignedShiftRight
};

constexpr uint64_t truncated(uint64_t value, uint32_t width) {
  return value & (UINT64_MAX >> (64 - width));
}

constexpr int64_t signExtended(uint64_t value, uint32_t width) {
  return static_cast<int64_t>(value << (64 - width)) >> (64 - width);
}

/// Nothing for a division by zero, or a shift by `width` or more. The least number divided by -1
/// wraps to itself.
constexpr std::optional<uint64_t> foldIntegers(IntegerOp op, uint64_t left, uint64_t right,
                                               uint32_t width) {
  const bool divides = op >= IntegerOp::SignedDivide && op <= IntegerOp::UnsignedRemainder;
  if ((divides && right == 0) || (op >= IntegerOp::ShiftLeft && right >= width))
    return std::nullopt;
  const int64_t signedLeft = signExtended(left, width);
  const int64_t signedRight = signExtended(right, width);
  const auto wrapped = [width](auto value) {
    return truncated(static_cast<uint64_t>(value), width);
  };
  switch (op) {
  case IntegerOp::Add:
    return wrapped(left + right);
  case IntegerOp::Subtract:
    return wrapped(left - right);
  case IntegerOp::Multiply:
    return wrapped(left * right);
  case IntegerOp::SignedDivide:
    return signedRight == -1 ? wrapped(0 - left) : wrapped(signedLeft / signedRight);
  case IntegerOp::UnsignedDivide:
    return left / right;
  case IntegerOp::SignedRemainder:
    return signedRight == -1 ? 0 : wrapped(signedLeft % signedRight);
  case IntegerOp::UnsignedRemainder:
    return left % right;
  case IntegerOp::And:
    return left & right;
  case IntegerOp::Or:
    return left | right;
  case IntegerOp::Xor:
    return left ^ right;
  case IntegerOp::ShiftLeft:
    return wrapped(left << right);
  case IntegerOp::SignedShiftRight:
    return wrapped(signedLeft >> right);
  case IntegerOp::UnsignedShiftRight:
    return left >> right;
  }
  return std::nullopt;
}

} // namespace dagfold::inspect
