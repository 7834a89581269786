#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/item_keys.h"
#include "inspect/lab.h"
#include "inspect/places.h"

namespace dagfold::inspect {

/// Text that belongs to a place: a diagnostic's note, or the value of a bare expression.
struct Remark {
  Place place;
  std::string text;
};

struct Problem {
  /// "error", "warning" or "note".
  std::string severity;
  std::string code;
  Place place;
  std::string message;
  std::vector<Remark> notes;
};

struct SwitchView {
  std::string name;
  std::string label;
  std::string help;
  bool isOnByDefault = true;
};

/// What a finished run tells the page unasked. Its size is bounded, whatever the program.
struct Summary {
  uint32_t expressionCount = 0;
  uint32_t recordCount = 0;
  uint32_t classCount = 0;
  uint32_t lineCount = 0;
  /// Empty for Records.
  std::string headline;
  std::vector<SwitchView> switches;
  /// The records and classes that the counts above leave out, as not the user's own.
  uint32_t includedCount = 0;
  uint32_t dumpCount = 0;
  uint32_t errorCount = 0;
  /// In the order reported. When not all fit, errors take the room first, then warnings.
  std::vector<Problem> problems;
  /// Errors and warnings that did not fit.
  uint32_t hiddenProblems = 0;
  /// The values of the first bare expressions.
  std::vector<Remark> values;
};

inline constexpr uint32_t kMaxProblems = 100;
inline constexpr uint32_t kMaxValues = 500;

Problem problemOf(const Diagnostic &diagnostic, Places &places);
Summary summarise(const Lab &lab, const ItemKeys &keys, Places &places);

} // namespace dagfold::inspect
