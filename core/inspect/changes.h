#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/snapshot.h"

namespace dagfold::inspect {

struct Change {
  /// "added", "changed", or empty for none.
  std::string_view kind;
  /// The start of the earlier text of a changed value.
  std::string_view was;
};

struct ChangeCounts {
  /// True when the result is too large to compare at every keystroke.
  bool isTooLarge = false;
  uint32_t added = 0;
  uint32_t changed = 0;
  uint32_t removed = 0;
  /// The keys of the first few records and classes that were removed.
  std::vector<std::string> removedKeys;
};

/// What the last edit changed. Half-typed text loses records that the next keys bring back, so a
/// run is compared with the last one that had no errors.
class Changes {
public:
  /// Call once when each run ends.
  void note(const Lab &lab, const ItemKeys &keys, bool withIncluded);

  [[nodiscard]] ChangeCounts counts() const;
  [[nodiscard]] Change ofItem(std::string_view key) const;
  /// None for the fields of an added item.
  [[nodiscard]] Change ofField(std::string_view key, uint32_t index) const;

private:
  [[nodiscard]] Change ofEntry(const Snapshot::Entry &entry) const;

  Snapshot before_;
  Snapshot now_;
  bool hasRun_ = false;
  bool isSound_ = false;
};

} // namespace dagfold::inspect
