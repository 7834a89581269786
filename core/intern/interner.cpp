#include "intern/interner.h"

#include <algorithm>

namespace dagfold {

void Interner::observe(LookupObserver &observer) {
  observer_ = &observer;
  isSpecial_ = true;
  Table::Shape shape = observer.shape();
  // An observer is shown the slot of every lookup.
  shape.filtersFrom = UINT32_MAX;
  table_.rebuild(shape, [&](uint32_t id) { return hashOf(key(id)); });
}

uint32_t Interner::hashOf(const Key &key) const {
  return observer_ != nullptr ? observer_->hash(key) : key.hash();
}

uint32_t Interner::announce(Key key, bool isRequest) const {
  const uint32_t hash = hashOf(key);
  if (observer_ != nullptr)
    observer_->lookedUp(key, probe(key, hash), isRequest);
  return hash;
}

uint32_t Interner::prepareRequest(Key key) {
  // Frees the slot of a removed node with this key, so that removing and inserting one key over and
  // over does not lengthen its probe.
  if (!removals_.empty()) {
    const Table::Place removed = table_.find(
        hashOf(key), [&](uint32_t id) { return matches(id, key, key.head() | kRemoved); });
    if (removed.id != 0)
      table_.erase(removed);
  }
  return announce(key, true);
}

std::vector<uint32_t> Interner::inInsertionOrder() const {
  std::vector<uint32_t> ids = table_.inInsertionOrder();
  std::erase_if(ids, [&](uint32_t id) { return (at(id)[0] & kRemoved) != 0; });
  return ids;
}

void Interner::undoOverwrites(uint32_t count) {
  while (overwrites_.size() > count) {
    const Overwrite overwrite = overwrites_.pop();
    arena_[overwrite.offset] = overwrite.before;
  }
}

void Interner::rollBack(const Mark &mark) {
  undoOverwrites(mark.overwrites);
  while (removals_.size() > mark.removals)
    arena_[removals_.pop() & kOffsetMask] &= ~kRemoved;
  table_.rollBack(mark.table);
  arena_.truncate(mark.words);
  counters_ = mark.counters;
}

size_t Interner::bytes() const {
  // Slots at their emptiest, with the old array alive while it doubles, and the journal.
  constexpr size_t kTableBytesPerNode = 48;
  return arena_.bytes() + overwrites_.bytes() + forgottenBytes_ + removals_.bytes() +
         table_.size() * kTableBytesPerNode;
}

bool Interner::verify() const {
  return table_.verify() && std::ranges::all_of(inInsertionOrder(), [&](uint32_t id) {
           return find(key(id)).id == id;
         });
}

} // namespace dagfold
