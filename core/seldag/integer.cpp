#include "seldag/integer.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace dagfold::seldag {

template <typename Make> Integer Integer::made(uint32_t width, Make limbAt) {
  Integer result(width);
  for (uint32_t index = 0; index < result.limbCount(); ++index)
    result.limbs_[index] = static_cast<uint32_t>(limbAt(index));
  result.limbs_[result.limbCount() - 1] &= UINT32_MAX >> (0 - width) % 32;
  return result;
}

Integer::Integer(uint32_t width, uint32_t value) : Integer(width, {&value, 1}) {}

Integer::Integer(uint32_t width, std::span<const uint32_t> limbs)
    : Integer(
          made(width, [&](uint32_t index) { return index < limbs.size() ? limbs[index] : 0; })) {}

std::optional<Integer> Integer::read(std::string_view text, uint32_t width, bool &wraps) {
  const bool hasMinus = text.starts_with('-');
  text.remove_prefix(hasMinus ? 1 : 0);
  const uint32_t base = text.starts_with("0x") ? 16 : 10;
  text.remove_prefix(base == 16 ? 2 : 0);
  if (text.empty())
    return std::nullopt;
  // There is room for one digit too many.
  Integer sum(width + 4, 0);
  wraps = false;
  for (const char &digit : text) {
    uint64_t carry = 0;
    if (std::from_chars(&digit, &digit + 1, carry, static_cast<int>(base)).ec != std::errc())
      return std::nullopt;
    for (uint32_t index = 0; index < sum.limbCount(); ++index, carry >>= 32) {
      carry += uint64_t{sum.limbs_[index]} * base;
      sum.limbs_[index] = static_cast<uint32_t>(carry);
    }
    wraps = wraps || sum.length() > width;
  }
  const Integer size(width, sum.limbs());
  wraps = wraps || (hasMinus && leastSigned(width).isLess(size, false));
  return hasMinus ? -size : size;
}

uint32_t Integer::length() const {
  for (uint32_t index = limbCount(); index-- > 0;) {
    if (limbs_[index] != 0)
      return 32 * index + static_cast<uint32_t>(std::bit_width(limbs_[index]));
  }
  return 0;
}

uint32_t Integer::upTo(uint32_t most) const {
  return length() > 32 ? most : std::min(limbs_[0], most);
}

bool Integer::isLess(const Integer &other, bool isSigned) const {
  if (isSigned && isNegative() != other.isNegative())
    return isNegative();
  uint32_t index = limbCount() - 1;
  while (index > 0 && limbs_[index] == other.limbs_[index])
    --index;
  return limbs_[index] < other.limbs_[index];
}

std::string Integer::text() const {
  std::string digits;
  Integer rest = magnitude();
  do {
    uint64_t carry = 0;
    for (uint32_t index = limbCount(); index-- > 0; carry %= 10) {
      carry = carry << 32 | rest.limbs_[index];
      rest.limbs_[index] = static_cast<uint32_t>(carry / 10);
    }
    digits += static_cast<char>('0' + carry);
  } while (rest.length() > 0);
  digits += isNegative() ? "-" : "";
  std::ranges::reverse(digits);
  return digits;
}

Integer Integer::resized(uint32_t width, bool isSigned) const {
  return isSigned && isNegative() ? ~Integer(width, (~*this).limbs()) : Integer(width, limbs());
}

Integer Integer::shiftedRight(uint32_t count, bool isSigned) const {
  if (isSigned && isNegative())
    return ~(~*this).shiftedRight(count, false);
  return made(width_, [&](uint32_t index) {
    const uint32_t low = index + count / 32;
    return (uint64_t{limb(low + 1)} << 32 | limb(low)) >> count % 32;
  });
}

std::array<Integer, 2> Integer::dividedBy(const Integer &divisor, bool isSigned) const {
  if (isSigned) {
    const auto [quotient, rest] = magnitude().dividedBy(divisor.magnitude(), false);
    return {isNegative() != divisor.isNegative() ? -quotient : quotient,
            isNegative() ? -rest : rest};
  }
  Integer quotient(width_, 0);
  Integer rest = *this;
  for (uint32_t place = length() + 1; place-- > divisor.length();) {
    const uint32_t shift = place - divisor.length();
    if (const Integer part = divisor << shift; !rest.isLess(part, false)) {
      rest = rest - part;
      quotient.limbs_[shift / 32] |= 1U << shift % 32;
    }
  }
  return {quotient, rest};
}

bool Integer::operator==(const Integer &other) const {
  return std::ranges::equal(limbs(), other.limbs());
}

Integer Integer::operator~() const {
  return made(width_, [&](uint32_t index) { return ~limbs_[index]; });
}

Integer Integer::operator+(const Integer &other) const {
  uint64_t sum = 0;
  return made(width_, [&](uint32_t index) {
    return sum = (sum >> 32) + limbs_[index] + other.limbs_[index];
  });
}

Integer Integer::operator*(const Integer &other) const {
  Integer product(width_, 0);
  for (uint32_t row = 0; row < limbCount(); ++row) {
    uint64_t carry = 0;
    for (uint32_t index = row; index < limbCount(); ++index, carry >>= 32) {
      carry += uint64_t{limbs_[row]} * other.limbs_[index - row] + product.limbs_[index];
      product.limbs_[index] = static_cast<uint32_t>(carry);
    }
  }
  return {width_, product.limbs()};
}

Integer Integer::operator&(const Integer &other) const {
  return made(width_, [&](uint32_t index) { return limbs_[index] & other.limbs_[index]; });
}

Integer Integer::operator<<(uint32_t count) const {
  return made(width_, [&](uint32_t index) {
    // An index below zero wraps, and so lies outside the number.
    const uint32_t high = index - count / 32;
    return (uint64_t{limb(high)} << 32 | limb(high - 1)) >> (32 - count % 32);
  });
}

} // namespace dagfold::seldag
