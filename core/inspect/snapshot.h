#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/digests.h"
#include "inspect/item_keys.h"

namespace dagfold::inspect {

/// Enough of a result to tell what differs in a later one. It holds no ids, so it outlives edits.
struct Snapshot {
  struct Value {
    uint64_t hash = 0;
    /// The start of the text.
    std::string text;
  };
  struct Column {
    uint64_t nameHash = 0;
    uint64_t typeHash = 0;
  };
  struct Entry {
    std::string key;
    uint64_t hash = 0;
    uint32_t firstColumn = 0;
    uint32_t firstCell = 0;
    uint32_t fieldCount = 0;
    bool isOwn = false;
  };

  /// False when the result has too many fields or nodes to go through at every keystroke.
  bool isWhole = false;
  bool withIncluded = false;
  uint32_t expressionCount = 0;
  /// Expressions come first. Each has one field.
  std::vector<Entry> entries;
  /// From the hash of a key, or of an expression's value, to its entry.
  Positions positions;
  /// Items of one shape share theirs.
  std::vector<Column> columns;
  /// For each field of each entry, a position in `values`.
  std::vector<uint32_t> cells;
  std::vector<Value> values;

  [[nodiscard]] const Entry *find(std::string_view key) const;
  [[nodiscard]] const Value &valueOf(const Entry &entry, uint32_t index) const {
    return values[cells[entry.firstCell + index]];
  }
};

/// Leaves out what was included where that is too much.
Snapshot takeSnapshot(const ItemSource &items, const ItemKeys &keys, bool withIncluded);

} // namespace dagfold::inspect
