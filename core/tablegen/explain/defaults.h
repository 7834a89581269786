#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "inspect/explainer.h"

namespace dagfold::tablegen {

/// How a line of an explanation bears on whether a value was chosen or just left as it was.
struct Standing {
  enum class Choice : uint8_t {
    /// A first value or a parameter's default: a choice only if something that it relies on is.
    Untouched,
    /// An argument, or a class's let of some bits: likewise, but a choice too if it relies on
    /// nothing.
    Passed,
    Chosen,
  };

  /// The field, argument or variable that the line is about, by a number from 1.
  uint32_t topic = 0;
  Choice choice = Choice::Passed;
  /// It sets all of what was asked about, so it is always shown.
  bool isAsked = false;
  std::vector<uint32_t> reliesOn;
};

/// Marks the lines that nothing chosen lies behind, and all under them.
void markDefaults(std::span<inspect::Reason> reasons, std::span<const Standing> standings);

} // namespace dagfold::tablegen
