#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "inspect/places.h"

namespace dagfold::inspect {

/// One line of a listing or of a comparison.
struct Row {
  /// "expression", "record", "class", "field", "line", "dump", or "pair" in a comparison.
  std::string kind;
  /// From 1, among the shown fields of its item or else among the entries of the list.
  uint32_t position = 0;
  uint32_t siblingCount = 0;
  /// The key of the item, or of the item that has the field.
  std::string item;
  /// For a field, the name of the item that has it.
  std::string owner;
  std::string name;
  /// A field's type, a class's parameters, or a remark on a line.
  std::string type;
  std::string value;
  /// How many shared parts the value names instead of writing them out.
  uint32_t sharedCount = 0;
  /// "added", "changed" or empty: by the last edit, or from the first of a pair to the second. Only
  /// a pair can be "removed".
  std::string change;
  /// The value before the edit, or the second of a pair.
  std::string other;
  std::vector<std::string> classes;
  Place place;
  uint32_t fieldCount = 0;
  /// The fields of an open item that are not shown.
  uint32_t hiddenFields = 0;
  bool open = false;
};

struct RowPage {
  /// In a comparison, the fields that differ.
  uint32_t itemCount = 0;
  uint32_t rowCount = 0;
  uint32_t first = 0;
  std::vector<Row> rows;

  /// Sets `first`, moved back when it lies too near the end, and gives the end of the page.
  uint32_t frame(uint32_t wantedFirst, uint32_t count) {
    count = std::min(count, rowCount);
    first = std::min(wantedFirst, rowCount - count);
    return first + count;
  }
};

} // namespace dagfold::inspect
