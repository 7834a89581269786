#include "inspect/changes.h"

#include <algorithm>
#include <utility>

namespace dagfold::inspect {

constexpr std::string_view kAdded = "added";
constexpr std::string_view kChanged = "changed";

void Changes::note(const Lab &lab, const ItemKeys &keys, bool withIncluded) {
  if (isSound_)
    before_ = std::move(now_);
  now_ = takeSnapshot(lab.items(), keys, withIncluded);
  hasRun_ = true;
  isSound_ = std::ranges::count(lab.diagnostics(), Severity::Error, &Diagnostic::severity) == 0;
}

Change Changes::ofEntry(const Snapshot::Entry &entry) const {
  if (!before_.isWhole || (!entry.isOwn && !before_.withIncluded))
    return {};
  const bool isExpression = &entry < now_.entries.data() + now_.expressionCount;
  // An expression has no name. When one comes or goes, the others are known by their values.
  if (isExpression && now_.expressionCount != before_.expressionCount)
    return {before_.positions.contains(entry.hash) ? "" : kAdded};
  const Snapshot::Entry *earlier = before_.find(entry.key);
  if (earlier == nullptr)
    return {kAdded};
  if (earlier->hash == entry.hash)
    return {};
  return {kChanged, isExpression ? before_.valueOf(*earlier, 0).text : std::string_view()};
}

Change Changes::ofItem(std::string_view key) const {
  const Snapshot::Entry *entry = now_.find(key);
  return entry != nullptr ? ofEntry(*entry) : Change();
}

Change Changes::ofField(std::string_view key, uint32_t index) const {
  if (ofItem(key).kind != kChanged)
    return {};
  const Snapshot::Entry &entry = *now_.find(key);
  const Snapshot::Entry &earlier = *before_.find(key);
  const Snapshot::Column column = now_.columns[entry.firstColumn + index];
  for (uint32_t old = 0; old < earlier.fieldCount; ++old) {
    const Snapshot::Column oldColumn = before_.columns[earlier.firstColumn + old];
    if (oldColumn.nameHash != column.nameHash)
      continue;
    const Snapshot::Value &was = before_.valueOf(earlier, old);
    if (was.hash != now_.valueOf(entry, index).hash)
      return {kChanged, was.text};
    return {oldColumn.typeHash == column.typeHash ? "" : kChanged};
  }
  return {kAdded};
}

ChangeCounts Changes::counts() const {
  constexpr size_t kNamedRemovals = 10;
  ChangeCounts counts{.isTooLarge = hasRun_ && !now_.isWhole};
  for (const Snapshot::Entry &entry : now_.entries) {
    const std::string_view kind = ofEntry(entry).kind;
    counts.added += kind == kAdded ? 1 : 0;
    counts.changed += kind == kChanged ? 1 : 0;
  }
  // What an error hides has not been removed.
  if (!isSound_ || !now_.isWhole)
    return counts;
  counts.removed =
      before_.expressionCount - std::min(before_.expressionCount, now_.expressionCount);
  for (size_t index = before_.expressionCount; index < before_.entries.size(); ++index) {
    const Snapshot::Entry &entry = before_.entries[index];
    if ((!entry.isOwn && !now_.withIncluded) || now_.find(entry.key) != nullptr)
      continue;
    ++counts.removed;
    if (counts.removedKeys.size() < kNamedRemovals)
      counts.removedKeys.push_back(entry.key);
  }
  return counts;
}

} // namespace dagfold::inspect
