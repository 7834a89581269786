#include "block/operators.h"

#include <array>

namespace dagfold::block {
namespace {

constexpr auto kOperators = std::to_array<Operator>({
    {"*", 8, Op::Multiply, "a * b", "Multiplies. The result wraps to 64 bits."},
    {"/", 8, {}, "a / b", "Divides, rounding towards zero."},
    {"%", 8, {}, "a % b", "The remainder of a / b, with the sign of a."},
    {"+", 7, Op::Add, "a + b", "Adds. The result wraps to 64 bits."},
    {"-", 7, {}, "a - b", "Subtracts, or with one operand negates. The result wraps to 64 bits."},
    {"<<", 6, {}, "a << b", "Shifts left by b modulo 64."},
    {">>", 6, {}, "a >> b", "Shifts right by b modulo 64, keeping the sign."},
    {"<", 5, Op::Greater, "a < b", "1 if a is less than b, else 0."},
    {"<=", 5, Op::AtLeast, "a <= b", "1 if a is at most b, else 0."},
    {">", 5, Op::Less, "a > b", "1 if a is greater than b, else 0."},
    {">=", 5, Op::AtMost, "a >= b", "1 if a is at least b, else 0."},
    {"==", 4, Op::Equal, "a == b", "1 if a equals b, else 0."},
    {"!=", 4, Op::Unequal, "a != b", "1 if a differs from b, else 0."},
    {"&", 3, Op::And, "a & b", "The bits that are set in both."},
    {"^", 2, Op::Xor, "a ^ b", "The bits that are set in just one. It is not a power."},
    {"|", 1, Op::Or, "a | b", "The bits that are set in either."},
    {"-", 9, {}, "-a", "Negates."},
    {"~", 9, {}, "~a", "Flips every bit."},
});

using enum Identity::Shape;

constexpr auto kIdentities = std::to_array<Identity>({
    {Op::Multiply, ConstantRight, 1, {}},   {Op::Multiply, ConstantLeft, 1, {}},
    {Op::Multiply, ConstantRight, 0, 0},    {Op::Multiply, ConstantLeft, 0, 0},
    {Op::Divide, ConstantRight, 1, {}},     {Op::Remainder, ConstantRight, 1, 0},
    {Op::Add, ConstantRight, 0, {}},        {Op::Add, ConstantLeft, 0, {}},
    {Op::Subtract, ConstantRight, 0, {}},   {Op::Subtract, SameOperands, 0, 0},
    {Op::ShiftLeft, ConstantRight, 0, {}},  {Op::ShiftLeft, ConstantLeft, 0, 0},
    {Op::ShiftRight, ConstantRight, 0, {}}, {Op::ShiftRight, ConstantLeft, 0, 0},
    {Op::Less, SameOperands, 0, 0},         {Op::AtMost, SameOperands, 0, 1},
    {Op::Greater, SameOperands, 0, 0},      {Op::AtLeast, SameOperands, 0, 1},
    {Op::Equal, SameOperands, 0, 1},        {Op::Unequal, SameOperands, 0, 0},
    {Op::And, ConstantRight, 0, 0},         {Op::And, ConstantLeft, 0, 0},
    {Op::And, ConstantRight, -1, {}},       {Op::And, ConstantLeft, -1, {}},
    {Op::And, SameOperands, 0, {}},         {Op::Xor, ConstantRight, 0, {}},
    {Op::Xor, ConstantLeft, 0, {}},         {Op::Xor, SameOperands, 0, 0},
    {Op::Or, ConstantRight, 0, {}},         {Op::Or, ConstantLeft, 0, {}},
    {Op::Or, ConstantRight, -1, -1},        {Op::Or, ConstantLeft, -1, -1},
    {Op::Or, SameOperands, 0, {}},
});

} // namespace

std::span<const Operator> operators() { return kOperators; }

std::optional<int64_t> apply(Op op, int64_t left, int64_t right) {
  if (right == 0 && (op == Op::Divide || op == Op::Remainder))
    return std::nullopt;
  // Unsigned numbers wrap.
  const auto first = static_cast<uint64_t>(left);
  const auto second = static_cast<uint64_t>(right);
  switch (op) {
  case Op::Multiply:
    return static_cast<int64_t>(first * second);
  case Op::Divide:
    return right == -1 ? static_cast<int64_t>(0 - first) : left / right;
  case Op::Remainder:
    return right == -1 ? 0 : left % right;
  case Op::Add:
    return static_cast<int64_t>(first + second);
  case Op::Subtract:
    return static_cast<int64_t>(first - second);
  case Op::ShiftLeft:
    return static_cast<int64_t>(first << (second & 63));
  case Op::ShiftRight:
    return left >> (right & 63);
  case Op::Less:
    return left < right;
  case Op::AtMost:
    return left <= right;
  case Op::Greater:
    return left > right;
  case Op::AtLeast:
    return left >= right;
  case Op::Equal:
    return left == right;
  case Op::Unequal:
    return left != right;
  case Op::And:
    return left & right;
  case Op::Xor:
    return left ^ right;
  case Op::Or:
    return left | right;
  case Op::Negate:
    return static_cast<int64_t>(0 - first);
  case Op::Complement:
    return ~left;
  }
  return std::nullopt;
}

const Identity *findIdentity(Op op, std::optional<int64_t> left, std::optional<int64_t> right,
                             bool areSame) {
  for (const Identity &law : kIdentities) {
    const std::optional<int64_t> constant = law.shape == ConstantLeft ? left : right;
    if (law.op == op && (law.shape == SameOperands ? areSame : constant == law.constant))
      return &law;
  }
  return nullptr;
}

} // namespace dagfold::block
