#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "intern/store.h"
#include "tablegen/values/values.h"

namespace dagfold::tablegen {

/// A stretch of a `bits` value. The value is its runs, lowest bit first, each as long as it can
/// be: a 32-bit instruction encoding is a handful of runs, and a known number is one or two.
class Run {
public:
  enum class Form : uint8_t {
    /// Up to 32 of 0, 1 and `?`.
    Constant,
    /// Neighbouring bits of an open value.
    Slice,
    /// One open value of type `bit`.
    Whole,
  };
  static constexpr uint32_t kConstantBits = 32;

  static Run constant(uint32_t length, uint32_t ones, uint32_t unset) {
    return {Form::Constant, length, ones, unset};
  }
  static Run slice(ValueId source, uint32_t offset, uint32_t length) {
    return {Form::Slice, length, source.raw, offset};
  }
  static Run whole(ValueId source) { return {Form::Whole, 1, source.raw, 0}; }

  [[nodiscard]] Form form() const { return static_cast<Form>(head_ & 3); }
  [[nodiscard]] bool isConstant() const { return form() == Form::Constant; }
  [[nodiscard]] uint32_t length() const { return head_ >> 2; }
  [[nodiscard]] uint32_t ones() const { return first_; }
  [[nodiscard]] uint32_t unset() const { return second_; }
  [[nodiscard]] ValueId source() const { return ValueId(first_); }
  [[nodiscard]] uint32_t offset() const { return second_; }

  /// `count` bits of this run, from its bit `from`.
  [[nodiscard]] Run part(uint32_t from, uint32_t count) const {
    if (!isConstant())
      return {form(), count, first_, second_ + from};
    const uint32_t mask = ~0U >> (kConstantBits - count);
    return constant(count, first_ >> from & mask, second_ >> from & mask);
  }

private:
  Run(Form form, uint32_t length, uint32_t first, uint32_t second)
      : head_(length << 2 | static_cast<uint32_t>(form)), first_(first), second_(second) {}

  uint32_t head_;
  uint32_t first_;
  uint32_t second_;
};

inline std::span<const Run> runsOf(const Values &values, ValueId bits) {
  const std::span<const uint32_t> words = values.rawWords(bits);
  return {reinterpret_cast<const Run *>(words.data()), words.size() / 3};
}

/// In LLVM, any pass turns a whole `!cond` or `!foldl` among bits into its bit 0: `!cond(…){0}`.
constexpr bool becomesSlice(Kind kind) { return kind == Kind::Cond || kind == Kind::Foldl; }

/// Visits the values that a value is built from: its children, or the sources of its bits.
template <typename Visit>
DAGFOLD_HOT void forEachPart(const Values &values, ValueId value, Visit visit) {
  for (const ValueId child : values.children(value))
    visit(child);
  if (values.is(value, Kind::Bits))
    for (const Run run : runsOf(values, value))
      if (!run.isConstant())
        visit(run.source());
}

/// Builds a `bits` value from its lowest bit up. One builder serves many values in turn.
class BitsBuilder {
public:
  explicit BitsBuilder(Values &values) : values_(values) {}

  BitsBuilder &clear();
  [[nodiscard]] uint32_t width() const { return width_; }

  void add(Run run);
  /// Adds a number's low bits; any past the 64th are 0.
  void addNumber(int64_t number, uint32_t count);
  /// Adds `count` bits of any value, from its bit `from`. Where a bit is `?` and `keep` is given,
  /// the matching bit of `keep` stands in. False when the value has no such bits.
  DAGFOLD_HOT bool addBitsOf(ValueId value, uint32_t from, uint32_t count,
                             const Run *keep = nullptr) {
    // Most bits that are resolved are flags and short numbers.
    if (count == 1 && (value == values_.bit(false) || value == values_.bit(true))) {
      addConstant(Run::constant(1, value == values_.bit(true) ? 1 : 0, 0));
      return true;
    }
    if (!isOpen(value) && !isIncomplete(value) && values_.is(value, Kind::Bits) && count > 0 &&
        !runsOf(values_, value).empty())
      if (const Run first = runsOf(values_, value)[0]; from + count <= first.length()) {
        addConstant(first.part(from, count));
        return true;
      }
    return addAnyBits(value, from, count, keep);
  }

  ValueId finish();
  /// The only bit that was added, as a value of type `bit`.
  ValueId finishAsBit();

private:
  bool addAnyBits(ValueId value, uint32_t from, uint32_t count, const Run *keep);
  DAGFOLD_HOT void addConstant(Run run) {
    width_ += run.length();
    flags_ |= run.unset() != 0 ? kIncomplete : 0;
    if (!runs_.empty() && runs_.back().isConstant() && runs_.back().length() < Run::kConstantBits) {
      Run &last = runs_.back();
      const uint32_t taken = std::min(run.length(), Run::kConstantBits - last.length());
      last = Run::constant(last.length() + taken, last.ones() | run.ones() << last.length(),
                           last.unset() | run.unset() << last.length());
      if (taken == run.length())
        return;
      run = run.part(taken, run.length() - taken);
    }
    runs_.push(run);
  }
  void addKeeping(Run run, const Run *keep, uint32_t position);

  Values &values_;
  Store<Run> runs_;
  uint32_t width_ = 0;
  uint32_t flags_ = 0;
  uint32_t waitsFor_ = 0;
  ValueId failed_;
};

} // namespace dagfold::tablegen
