#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace dagfold::block {

/// In the order of the table.
enum class Op : uint8_t {
  Multiply,
  Divide,
  Remainder,
  Add,
  Subtract,
  ShiftLeft,
  ShiftRight,
  Less,
  AtMost,
  Greater,
  AtLeast,
  Equal,
  Unequal,
  And,
  Xor,
  Or,
  Negate,
  Complement
};

struct Operator {
  std::string_view text;
  /// A higher one binds tighter.
  uint8_t precedence;
  /// What gives the same value with the operands swapped.
  std::optional<Op> mirror;
  std::string_view form;
  std::string_view help;
};

std::span<const Operator> operators();
inline const Operator &rowOf(Op op) { return operators()[static_cast<size_t>(op)]; }
constexpr bool isUnary(Op op) { return op >= Op::Negate; }
constexpr bool isComparison(Op op) { return op >= Op::Less && op <= Op::Unequal; }

/// Nothing for a division by zero. A unary operator ignores `right`.
std::optional<int64_t> apply(Op op, int64_t left, int64_t right);

/// A law that gives an operation's value without doing it.
struct Identity {
  enum class Shape : uint8_t { ConstantRight, ConstantLeft, SameOperands };

  Op op;
  Shape shape;
  int64_t constant;
  /// Without one, the result is the operand that is not the constant.
  std::optional<int64_t> result;
};

/// Each operand is given as its constant, if it is one. Null when no law applies.
const Identity *findIdentity(Op op, std::optional<int64_t> left, std::optional<int64_t> right,
                             bool areSame);

} // namespace dagfold::block
