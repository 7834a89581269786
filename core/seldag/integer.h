#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagfold::seldag {

/// An integer that wraps at its width. The operands of an operation have one width.
class Integer {
public:
  /// The widest constant. Products and sums are worked out at up to twice that.
  static constexpr uint32_t kMostBits = 1024;

  static bool holds(uint32_t width) { return width > 0 && width <= kMostBits; }

  Integer(uint32_t width, uint32_t value);
  Integer(uint32_t width, std::span<const uint32_t> limbs);
  /// Reads decimal or `0x` digits, perhaps after a minus. `wraps` says that the number fits the
  /// width neither with a sign nor without.
  static std::optional<Integer> read(std::string_view text, uint32_t width, bool &wraps);
  static Integer allOnes(uint32_t width) { return ~Integer(width, 0); }
  static Integer leastSigned(uint32_t width) { return Integer(width, 1) << (width - 1); }

  [[nodiscard]] uint32_t width() const { return width_; }
  /// The least significant first.
  [[nodiscard]] std::span<const uint32_t> limbs() const { return {limbs_.data(), limbCount()}; }
  [[nodiscard]] bool bit(uint32_t index) const {
    return (limbs_[index / 32] >> index % 32 & 1) != 0;
  }
  [[nodiscard]] bool isNegative() const { return bit(width_ - 1); }
  /// The bits that it needs without a sign; 0 for zero.
  [[nodiscard]] uint32_t length() const;
  /// Its value without a sign, or `most` if that is less.
  [[nodiscard]] uint32_t upTo(uint32_t most) const;
  [[nodiscard]] bool isLess(const Integer &other, bool isSigned) const;
  /// In decimal, with a sign.
  [[nodiscard]] std::string text() const;

  [[nodiscard]] Integer resized(uint32_t width, bool isSigned) const;
  [[nodiscard]] Integer magnitude() const { return isNegative() ? -*this : *this; }
  [[nodiscard]] Integer shiftedRight(uint32_t count, bool isSigned) const;
  /// The quotient and the remainder. The divisor is not zero.
  [[nodiscard]] std::array<Integer, 2> dividedBy(const Integer &divisor, bool isSigned) const;
  /// Bit `index` of the result is bit `sourceOf(index)` of this.
  template <typename Source> [[nodiscard]] Integer permuted(Source sourceOf) const {
    Integer result(width_, 0);
    for (uint32_t index = 0; index < width_; ++index)
      result.limbs_[index / 32] |= (bit(sourceOf(index)) ? 1U : 0U) << index % 32;
    return result;
  }

  bool operator==(const Integer &other) const;
  Integer operator~() const;
  Integer operator-() const { return ~*this + Integer(width_, 1); }
  Integer operator+(const Integer &other) const;
  Integer operator-(const Integer &other) const { return *this + -other; }
  Integer operator*(const Integer &other) const;
  Integer operator&(const Integer &other) const;
  Integer operator|(const Integer &other) const { return ~(~*this & ~other); }
  Integer operator^(const Integer &other) const { return (*this | other) & ~(*this & other); }
  Integer operator<<(uint32_t count) const;

private:
  [[nodiscard]] uint32_t limbCount() const { return (width_ + 31) / 32; }
  /// Zero outside the number.
  [[nodiscard]] uint32_t limb(uint32_t index) const {
    return index < limbCount() ? limbs_[index] : 0;
  }
  /// Makes each limb in turn, then clears the bits above the width.
  template <typename Make> static Integer made(uint32_t width, Make limbAt);
  explicit Integer(uint32_t width) : width_(width) {}

  uint32_t width_;
  /// Only the first `limbCount()` are set.
  std::array<uint32_t, kMostBits / 16> limbs_;
};

} // namespace dagfold::seldag
