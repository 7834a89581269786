#include "inspect/big_count.h"

#include <cstddef>

namespace dagfold::inspect {
namespace {

constexpr size_t kLimbDigits = 18;
constexpr uint64_t kLimbBase = 1'000'000'000'000'000'000;

/// Returns the carry.
uint64_t addToLimb(uint64_t &limb, uint64_t amount) {
  const uint64_t sum = limb + amount;
  const uint64_t carry = sum >= kLimbBase ? 1 : 0;
  limb = sum - (carry * kLimbBase);
  return carry;
}

} // namespace

BigCount &BigCount::operator+=(const BigCount &other) {
  uint64_t carry = addToLimb(low_, other.low_);
  const size_t otherSize = other.high_.size();
  if (high_.size() < otherSize)
    high_.resize(otherSize);
  size_t limb = 0;
  for (; limb < otherSize; ++limb)
    carry = addToLimb(high_[limb], other.high_[limb] + carry);
  for (; carry != 0 && limb < high_.size(); ++limb)
    carry = addToLimb(high_[limb], carry);
  if (carry != 0)
    high_.push_back(carry);
  return *this;
}

BigCount BigCount::times(uint32_t factor) const {
  BigCount product;
  for (BigCount power = *this; factor != 0; factor >>= 1, power += BigCount(power)) {
    if ((factor & 1) != 0)
      product += power;
  }
  return product;
}

std::string BigCount::decimal() const {
  std::string text;
  const auto append = [&text](uint64_t limb) {
    const std::string digits = std::to_string(limb);
    if (!text.empty())
      text.append(kLimbDigits - digits.size(), '0');
    text += digits;
  };
  for (size_t limb = high_.size(); limb > 0; --limb)
    append(high_[limb - 1]);
  append(low_);
  return text;
}

} // namespace dagfold::inspect
