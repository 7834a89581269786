#include "seldag/analysis.h"

#include <algorithm>
#include <bit>
#include <charconv>

#include "seldag/arithmetic.h"

namespace dagfold::seldag {
namespace {

constexpr uint32_t kDeepest = 6;

uint32_t widthAfter(std::string_view text, std::string_view start) {
  uint32_t width = 0;
  if (const size_t at = text.rfind(start); at != std::string_view::npos)
    std::from_chars(text.data() + at + start.size(), text.data() + text.size(), width);
  return width;
}

/// Only the low bits may be set.
KnownBits fitting(uint32_t width, uint32_t lowBits) {
  return {Integer::allOnes(width) << std::min(lowBits, width), Integer(width, 0)};
}

KnownBits resizedBits(const KnownBits &known, uint32_t width, bool isSigned) {
  return {known.zeros.resized(width, isSigned), known.ones.resized(width, isSigned)};
}

/// A bit of a sum is known where both operands' are, and the carry is the same in the least sum as
/// in the greatest.
KnownBits sumOf(const KnownBits &left, const KnownBits &right, uint32_t carry) {
  const Integer extra(left.ones.width(), carry);
  const Integer least = left.ones + right.ones + extra;
  const Integer greatest = ~left.zeros + ~right.zeros + extra;
  const Integer known = (left.zeros | left.ones) & (right.zeros | right.ones) & ~(least ^ greatest);
  return {known & ~least, known & least};
}

} // namespace

uint32_t widthNamedBy(const Graph &graph, Value type) {
  return graph.op(type) == Op::ValueType
             ? widthAfter(graph.symbols.text(graph.form(type).payload), ":i")
             : 0;
}

bool Analysis::isOpen(Value value, uint32_t depth) {
  budget_.charge(4 + widthOf(value) / 32);
  if (depth >= kDeepest || graph_.op(value) < Op::Add)
    return false;
  // The last operand of these names a type or a condition.
  const Shape shape = symbols_.row(graph_.form(value)).shape;
  const uint32_t count =
      arityOf(shape) - (shape == Shape::InRegister || shape == Shape::Compare ? 1 : 0);
  return std::ranges::all_of(graph_.operands(value.node()).first(count),
                             [&](const Use &use) { return Integer::holds(widthOf(use.value)); });
}

uint32_t Analysis::amountOf(Value shift) const {
  const Value amount = graph_.operand(shift.node(), 1);
  const uint32_t width = widthOf(shift);
  return isInteger(graph_.op(amount)) ? symbols_.integer(graph_.form(amount).payload).upTo(width)
                                      : width;
}

uint32_t Analysis::loadedWidth(Value value, std::string_view how) const {
  const Payload access = graph_.form(value).payload;
  return graph_.op(value) == Op::Load && access && value.result() == 0
             ? widthAfter(symbols_.text(access), how)
             : 0;
}

KnownBits Analysis::knownBits(Value value, uint32_t depth) {
  const uint32_t width = widthOf(value);
  const Op op = graph_.op(value);
  const auto of = [&](uint32_t index) {
    return knownBits(graph_.operand(value.node(), index), depth + 1);
  };
  if (isInteger(op)) {
    const Integer bits = symbols_.integer(graph_.form(value).payload);
    return {~bits, bits};
  }
  if (const uint32_t loaded = loadedWidth(value, "zext from i"); loaded > 0 && depth < kDeepest)
    return fitting(width, loaded);
  if (op == Op::SetCC && depth < kDeepest)
    return fitting(width, 1);
  switch (isOpen(value, depth) ? op : Op::Opaque) {
  case Op::And:
  case Op::Or:
  case Op::Xor:
  case Op::Add:
  case Op::Sub: {
    const KnownBits left = of(0);
    const KnownBits right = of(1);
    if (op == Op::And)
      return {left.zeros | right.zeros, left.ones & right.ones};
    if (op == Op::Or)
      return {left.zeros & right.zeros, left.ones | right.ones};
    if (op == Op::Xor)
      return {(left.zeros & right.zeros) | (left.ones & right.ones),
              (left.zeros & right.ones) | (left.ones & right.zeros)};
    return op == Op::Add ? sumOf(left, right, 0) : sumOf(left, {right.ones, right.zeros}, 1);
  }
  case Op::Shl:
  case Op::Srl:
  case Op::Sra: {
    const Integer amount(32, amountOf(value));
    if (amountOf(value) == width)
      break;
    const KnownBits known = of(0);
    return {~computeBinary(op, ~known.zeros, amount), computeBinary(op, known.ones, amount)};
  }
  case Op::ZeroExtend: {
    const KnownBits known = of(0);
    return {~(~known.zeros).resized(width, false), known.ones.resized(width, false)};
  }
  case Op::SignExtend:
  case Op::AnyExtend:
  case Op::Truncate:
    return resizedBits(of(0), width, op == Op::SignExtend);
  case Op::SignExtendInRegister:
  case Op::AssertZero: {
    const uint32_t from = widthNamedBy(graph_, graph_.operand(value.node(), 1));
    if (from == 0 || from > width)
      break;
    const KnownBits low = resizedBits(of(0), from, false);
    if (op == Op::SignExtendInRegister)
      return resizedBits(low, width, true);
    return {~(~low.zeros).resized(width, false), low.ones.resized(width, false)};
  }
  case Op::Select: {
    const KnownBits ifTrue = of(1);
    const KnownBits ifFalse = of(2);
    return {ifTrue.zeros & ifFalse.zeros, ifTrue.ones & ifFalse.ones};
  }
  default:
    break;
  }
  return fitting(width, width);
}

uint32_t Analysis::signBitsByOpcode(Value value, uint32_t depth) {
  const uint32_t width = widthOf(value);
  const auto operand = [&](uint32_t index) { return graph_.operand(value.node(), index); };
  const auto of = [&](uint32_t index) { return signBits(operand(index), depth + 1); };
  const auto above = [&](uint32_t from) {
    return from > 0 && from <= width ? width - from + 1 : 1;
  };
  const auto less = [](uint32_t bits, uint32_t lost) { return bits > lost ? bits - lost : 0; };
  if (const uint32_t loaded = loadedWidth(value, "sext from i"); loaded > 0 && depth < kDeepest)
    return above(loaded);
  switch (isOpen(value, depth) ? graph_.op(value) : Op::Opaque) {
  case Op::AssertSign:
    return above(widthNamedBy(graph_, operand(1)));
  case Op::AssertZero:
    return above(widthNamedBy(graph_, operand(1))) - 1;
  case Op::SignExtendInRegister:
    return std::max(above(widthNamedBy(graph_, operand(1))), of(0));
  case Op::SignExtend:
    return of(0) + width - widthOf(operand(0));
  case Op::Truncate:
    return less(of(0), widthOf(operand(0)) - width);
  case Op::Sra:
    return std::min(width, of(0) + amountOf(value) % width);
  case Op::Shl:
    return less(of(0), amountOf(value));
  case Op::And:
  case Op::Or:
  case Op::Xor:
    return std::min(of(0), of(1));
  case Op::Add:
  case Op::Sub: {
    const bool adds = graph_.op(value) == Op::Add;
    const uint32_t least = std::min(of(0), of(1));
    const Value other = operand(adds ? 1 : 0);
    if (least == 1 || !isInteger(graph_.op(other)) ||
        symbols_.summary(graph_.form(other).payload) != (adds ? UINT32_MAX : 0))
      return std::max(least, 2U) - 1;
    // `x - 1` and `0 - x` cannot overflow from an x that is not negative, and of 0 or 1 make 0 or
    // -1.
    const uint32_t zeros = knownBits(operand(adds ? 0 : 1), depth + 1).leadingZeros();
    return zeros + 1 >= width ? width : less(least, zeros > 0 ? 0 : 1);
  }
  case Op::Select:
    return std::min(of(1), of(2));
  default:
    return 0;
  }
}

uint32_t Analysis::signBits(Value value, uint32_t depth) {
  const uint32_t count = signBitsByOpcode(value, depth);
  // Measured: where the opcode gives an answer, LLVM asks the known bits only after logic.
  const Op op = graph_.op(value);
  if (count > 0 && (op < Op::And || op > Op::Xor))
    return count;
  const KnownBits known = knownBits(value, depth);
  return std::max({1U, count, known.leadingZeros(), known.leadingOnes()});
}

bool Analysis::mayMakePoison(Value value, uint32_t depth) {
  const Form &form = graph_.form(value);
  if ((form.flags & kPoisonFlags) != 0)
    return true;
  switch (const Op op = graph_.op(value)) {
  case Op::Shl:
  case Op::Srl:
  case Op::Sra:
    return (~knownBits(graph_.operand(value.node(), 1), depth + 1).zeros).upTo(widthOf(value)) ==
           widthOf(value);
  case Op::CountLeading:
  case Op::CountTrailing:
    return isZeroUndefined(symbols_.name(form.opcode)) &&
           knownBits(graph_.operand(value.node(), 0), depth + 1).ones.length() == 0;
  default:
    return (op >= Op::UDiv && op <= Op::SRem) || op == Op::AnyExtend || op == Op::SShlSat ||
           op == Op::UShlSat || op == Op::AssertSign || op == Op::AssertZero;
  }
}

bool Analysis::isDefined(Value value, bool allowsUndef, uint32_t depth) {
  const Op op = graph_.op(value);
  if (op == Op::Freeze)
    return true;
  if (depth >= kDeepest)
    return false;
  if (isInteger(op) || op == Op::CopyFromReg || op == Op::FrameIndex || op == Op::Condition ||
      op == Op::ValueType)
    return true;
  if (op == Op::Undef)
    return allowsUndef;
  return isOpen(value, depth) && !mayMakePoison(value, depth) &&
         std::ranges::all_of(graph_.operands(value.node()), [&](const Use &use) {
           return isDefined(use.value, allowsUndef, depth + 1);
         });
}

} // namespace dagfold::seldag
