#include "seldag/arithmetic.h"

#include <algorithm>
#include <bit>

namespace dagfold::seldag {
namespace {

/// The signed number of one sign that lies furthest from zero.
Integer furthest(uint32_t width, bool isNegative) {
  return isNegative ? Integer::leastSigned(width) : ~Integer::leastSigned(width);
}

/// A number of twice the width, held within the range of the narrower.
Integer saturated(const Integer &wide, uint32_t width, bool isSigned) {
  const Integer narrow = wide.resized(width, false);
  if (narrow.resized(wide.width(), isSigned) == wide)
    return narrow;
  return isSigned ? furthest(width, wide.isNegative()) : Integer::allOnes(width);
}

Integer shiftedWithin(const Integer &value, uint32_t count, bool isSigned) {
  const uint32_t width = value.width();
  if (count == width)
    return isSigned ? furthest(width, value.isNegative()) : Integer::allOnes(width);
  return saturated(value.resized(2 * width, isSigned) << count, width, isSigned);
}

bool readsSigns(Op op) {
  switch (op) {
  case Op::MulHighS:
  case Op::SDiv:
  case Op::SRem:
  case Op::Sra:
  case Op::SMin:
  case Op::SMax:
  case Op::SAddSat:
  case Op::SSubSat:
  case Op::SShlSat:
  case Op::AbdS:
  case Op::AvgFloorS:
  case Op::AvgCeilS:
    return true;
  default:
    return false;
  }
}

} // namespace

Integer computeBinary(Op op, const Integer &left, const Integer &right) {
  const uint32_t width = left.width();
  const bool isSigned = readsSigns(op);
  const auto wide = [&](const Integer &value) { return value.resized(2 * width, isSigned); };
  switch (op) {
  case Op::Add:
    return left + right;
  case Op::Sub:
    return left - right;
  case Op::Mul:
    return left * right;
  case Op::MulHighU:
  case Op::MulHighS:
    return (wide(left) * wide(right)).shiftedRight(width, false).resized(width, false);
  case Op::UDiv:
  case Op::SDiv:
    return left.dividedBy(right, isSigned)[0];
  case Op::URem:
  case Op::SRem:
    return left.dividedBy(right, isSigned)[1];
  case Op::And:
    return left & right;
  case Op::Or:
    return left | right;
  case Op::Xor:
    return left ^ right;
  case Op::Shl:
    return left << right.upTo(width);
  case Op::Srl:
  case Op::Sra:
    return left.shiftedRight(right.upTo(width), isSigned);
  case Op::Rotl:
  case Op::Rotr:
    return computeFunnel(op == Op::Rotl ? Op::FunnelLeft : Op::FunnelRight, left, left, right);
  case Op::SMin:
  case Op::UMin:
    return left.isLess(right, isSigned) ? left : right;
  case Op::SMax:
  case Op::UMax:
    return left.isLess(right, isSigned) ? right : left;
  case Op::SAddSat:
  case Op::UAddSat:
    return saturated(wide(left) + wide(right), width, isSigned);
  case Op::SSubSat:
    return saturated(wide(left) - wide(right), width, true);
  case Op::USubSat:
    return left.isLess(right, false) ? Integer(width, 0) : left - right;
  case Op::SShlSat:
  case Op::UShlSat:
    return shiftedWithin(left, right.upTo(width), isSigned);
  case Op::AbdS:
  case Op::AbdU:
    return left.isLess(right, isSigned) ? right - left : left - right;
  case Op::AvgFloorS:
  case Op::AvgFloorU:
    return (left & right) + (left ^ right).shiftedRight(1, isSigned);
  default:
    return (left | right) - (left ^ right).shiftedRight(1, isSigned);
  }
}

Integer computeFunnel(Op op, const Integer &high, const Integer &low, const Integer &amount) {
  const uint32_t width = high.width();
  const uint32_t roomy = std::max(amount.width(), 32U);
  const uint32_t count =
      amount.resized(roomy, false).dividedBy({roomy, width}, false)[1].upTo(width);
  const uint32_t left = op == Op::FunnelLeft ? count : width - count;
  return high << left | low.shiftedRight(width - left, false);
}

Integer computeUnary(Op op, const Integer &operand, uint32_t width) {
  switch (op) {
  case Op::Abs:
    return operand.magnitude();
  case Op::CountOnes: {
    uint32_t count = 0;
    for (const uint32_t limb : operand.limbs())
      count += std::popcount(limb);
    return {width, count};
  }
  case Op::CountLeading:
    return {width, width - operand.length()};
  case Op::CountTrailing:
    return {width, (~operand & (operand - Integer(width, 1))).length()};
  case Op::ReverseBits:
    return operand.permuted([&](uint32_t bit) { return width - 1 - bit; });
  case Op::SwapBytes:
    return operand.permuted([&](uint32_t bit) { return width - 8 - bit / 8 * 8 + bit % 8; });
  case Op::AnyExtend:
    // The target chooses, and this is riscv64's choice.
    return operand.resized(width, operand.width() == 32 && width == 64);
  default:
    return operand.resized(width, op == Op::SignExtend);
  }
}

Condition::Condition(std::string_view name) {
  name.remove_prefix(3);
  isSigned = !name.starts_with('u');
  const std::string_view order = name.substr(isSigned ? 0 : 1);
  const bool always = name.starts_with("true");
  ifLess = always || name == "ne" || order == "lt" || order == "le";
  ifEqual = always || name == "eq" || order == "le" || order == "ge";
  ifGreater = always || name == "ne" || order == "gt" || order == "ge";
  isValid = ifLess || ifEqual || ifGreater || name.starts_with("false");
}

bool Condition::holds(const Integer &left, const Integer &right) const {
  if (left == right)
    return ifEqual;
  return left.isLess(right, isSigned) ? ifLess : ifGreater;
}

} // namespace dagfold::seldag
