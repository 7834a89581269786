#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

#include "source/limits.h"

namespace dagfold::tablegen {

/// A regular expression as steps to follow, with its repeats written out. Passing the last step is
/// a match. Distances are relative, so a stretch of steps can be copied.
struct PatternProgram {
  enum class Op : uint8_t {
    /// Takes the byte `argument`.
    Byte,
    /// Takes a byte of `sets[argument]`.
    OneOf,
    /// Goes on both with the next step and `argument` steps ahead.
    Fork,
    Jump,
    /// A `Fork` that starts a loop, and the jump back to it.
    Loop,
    Again,
    TextStart,
    TextEnd,
    WordStart,
    WordEnd,
    /// The ends of group `argument`, and a repeat of the text between them.
    GroupStart,
    GroupEnd,
    BackReference,
  };
  struct Step {
    Op op;
    int32_t argument = 0;
  };
  static constexpr int32_t kLastGroup = 9;

  std::vector<Step> steps;
  std::vector<std::bitset<256>> sets;
  bool refersBack = false;
  bool isTooLarge = false;
  /// Why the source is no regular expression, if it is not.
  std::string_view problem;
};

PatternProgram compilePattern(std::string_view source, Budget &budget);

} // namespace dagfold::tablegen
