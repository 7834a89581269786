#include "intern/interner.h"

#include <algorithm>

namespace dagfold {

bool Interner::remove(uint32_t id) {
  const Table::Place place =
      table_.find(key(id).hash(), [&](uint32_t other) { return other == id; });
  if (place.id == 0)
    return false;
  table_.erase(place);
  --counters_[poolOfTag_[tag(id)]].unique;
  return true;
}

void Interner::undoOverwrites(uint32_t count) {
  while (overwrites_.size() > count) {
    const Overwrite overwrite = overwrites_.pop();
    arena_[overwrite.offset] = overwrite.before;
  }
}

void Interner::rollBack(const Mark &mark) {
  undoOverwrites(mark.overwrites);
  table_.rollBack(mark.table);
  arena_.truncate(mark.words);
  counters_ = mark.counters;
}

size_t Interner::bytes() const {
  // Slots at their emptiest, with the old array alive while it doubles, and the journal.
  constexpr size_t kTableBytesPerNode = 48;
  return arena_.bytes() + overwrites_.bytes() + table_.size() * kTableBytesPerNode;
}

bool Interner::verify() const {
  return table_.verify() && std::ranges::all_of(table_.inInsertionOrder(), [&](uint32_t id) {
           return find(key(id)).id == id;
         });
}

} // namespace dagfold
