#include <bit>
#include <functional>
#include <limits>

#include <fmt/format.h>

#include "tablegen/fold/folds.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen::fold {
namespace {

/// Works on unsigned numbers, which wrap.
template <typename Combine> ValueId reduce(const Call &call, Combine combine) {
  uint64_t total = 0;
  for (size_t index = 0; index < call.operands.size(); ++index) {
    const std::optional<int64_t> number = call.number(index);
    if (!number)
      return {};
    const auto bits = static_cast<uint64_t>(*number);
    total = index == 0 ? bits : combine(total, bits);
  }
  return call.values.integer(static_cast<int64_t>(total));
}

template <typename Shift> ValueId shift(const Call &call, Shift apply) {
  const std::optional<int64_t> count = call.number(1);
  if (count && call.number(0) && (*count < 0 || *count > 63))
    return call.fail("shift-range",
                     fmt::format("cannot shift by {} bits; the count must be 0 to 63", *count));
  return reduce(call, apply);
}

} // namespace

ValueId add(const Call &call) { return reduce(call, std::plus()); }
ValueId subtract(const Call &call) { return reduce(call, std::minus()); }
ValueId multiply(const Call &call) { return reduce(call, std::multiplies()); }
ValueId bitwiseAnd(const Call &call) { return reduce(call, std::bit_and()); }
ValueId bitwiseOr(const Call &call) { return reduce(call, std::bit_or()); }
ValueId bitwiseXor(const Call &call) { return reduce(call, std::bit_xor()); }

ValueId divide(const Call &call) {
  const std::optional<int64_t> dividend = call.number(0);
  const std::optional<int64_t> divisor = call.number(1);
  if (!dividend || !divisor)
    return {};
  if (*divisor == 0)
    return call.fail("division", fmt::format("cannot divide {} by zero", *dividend));
  if (*dividend == std::numeric_limits<int64_t>::min() && *divisor == -1)
    return call.fail("division",
                     fmt::format("{} divided by -1 does not fit in 64 bits", *dividend));
  return call.values.integer(*dividend / *divisor);
}

ValueId shiftLeft(const Call &call) {
  return shift(call, [](uint64_t value, uint64_t count) { return value << count; });
}

ValueId shiftRight(const Call &call) {
  return shift(call, [](uint64_t value, uint64_t count) { return value >> count; });
}

ValueId shiftRightSigned(const Call &call) {
  return shift(call, [](uint64_t value, uint64_t count) {
    return static_cast<uint64_t>(static_cast<int64_t>(value) >> count);
  });
}

ValueId logicalNot(const Call &call) {
  const std::optional<int64_t> number = call.number(0);
  return number ? call.values.integer(*number == 0 ? 1 : 0) : ValueId();
}

ValueId logTwo(const Call &call) {
  const std::optional<int64_t> number = call.number(0);
  if (!number)
    return {};
  if (*number <= 0)
    return call.fail("logarithm", fmt::format("!logtwo needs a positive number, not {}", *number));
  return call.values.integer(63 - std::countl_zero(static_cast<uint64_t>(*number)));
}

ValueId bitOf(const Call &call) {
  const uint32_t index = call.words[0].raw;
  const ValueId bit = call.world.converter.bitOf(call[0], index);
  return bit ? bit
             : call.fail("no-such-bit",
                         fmt::format("{} has no bit {}", quote(call.world, call[0]), index));
}

} // namespace dagfold::tablegen::fold
