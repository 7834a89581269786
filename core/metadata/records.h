#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace dagfold::metadata {

/// A kind of debug record. Its location is its last operand.
struct RecordKind {
  std::string_view word;
  std::string_view form;
  std::string_view help;
  /// The positions of its operands, in the order in which the walk takes them.
  std::string_view walkOrder;

  /// Whether an operand is a VALUE or ADDRESS, and so need not be a node.
  [[nodiscard]] bool takesValueAt(size_t index) const {
    return walkOrder.size() > 2 && index % 4 == 0;
  }
};

inline constexpr size_t kMostRecordOperands = 7;

inline constexpr std::array<RecordKind, 5> kRecordKinds = {{
    {"#dbg_value", "#dbg_value(VALUE, VARIABLE, EXPRESSION, LOCATION)",
     "From here on, the variable has this value.", "0213"},
    {"#dbg_declare", "#dbg_declare(ADDRESS, VARIABLE, EXPRESSION, LOCATION)",
     "The variable lives at this address.", "0213"},
    {"#dbg_declare_value", "#dbg_declare_value(VALUE, VARIABLE, EXPRESSION, LOCATION)",
     "The variable has this value for all of its life.", "0213"},
    {"#dbg_assign", "#dbg_assign(VALUE, VARIABLE, EXPRESSION, ID, ADDRESS, EXPRESSION, LOCATION)",
     "The variable is assigned this value, by the store with the same ID.", "0216435"},
    {"#dbg_label", "#dbg_label(LABEL, LOCATION)", "A label of the source stands here.", "01"},
}};

} // namespace dagfold::metadata
