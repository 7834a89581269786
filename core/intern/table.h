#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "intern/store.h"

namespace dagfold {

/// The hash-consing table: a set of non-zero ids, open-addressed with linear probing.
/// It stores each id beside its hash and no keys. The caller's context compares those, and only
/// once the hashes agree; growing never looks at a node.
///
/// The slots of a large table do not fit the processor's cache. It also has a filter, which does,
/// and which tells of most new keys that they are new. Their entries wait, and are put into slots
/// in batches, so that the cache misses overlap.
class Table {
public:
  /// The answer to a lookup: the node, or else the place to insert it, good until the next change.
  struct Place {
    uint32_t id = 0;
    uint32_t slot = 0;
    uint32_t hash = 0;
  };
  /// A point in the table's history.
  using Mark = uint32_t;

  struct Entry {
    uint32_t hash = 0;
    /// Zero in an empty slot.
    uint32_t id = 0;
  };
  /// How a table starts and grows.
  struct Shape {
    /// At least 4.
    uint32_t firstCapacityLog2 = 8;
    /// It grows when more than this many sixteenths of its slots are taken; at most 15.
    uint32_t fullSixteenths = 10;
    /// While a table is small, rehashing costs more than the room does. Below this many slots it
    /// grows fourfold; from there on it doubles.
    uint32_t leapsBelow = 1U << 18;
    /// From this many slots on it has a filter, and a failed lookup may name no slot.
    uint32_t filtersFrom = 1U << 16;
  };

  Table();
  /// Takes another shape and another hash. Marks stay good.
  void rebuild(Shape shape, const std::function<uint32_t(uint32_t id)> &hashOf);

  /// `isMatch(id)` says whether a stored node has the key that is being looked up.
  template <typename Match>
  [[nodiscard]] DAGFOLD_HOT Place find(uint32_t hash, Match isMatch) const {
    hash &= ~kErased;
    // Found or new, the key will need this slot.
    __builtin_prefetch(&slots_[home(hash)]);
    if (hasFilter() && (filter_[filterIndex(hash)] & filterBit(hash)) == 0)
      return {0, 0, hash};
    for (uint32_t slot = home(hash);;) {
      const Entry entry = slots_[slot];
      if (entry.id == 0 ? waitingCount_ == 0 : entry.hash == hash && isMatch(entry.id))
        return {entry.id, slot, hash};
      if (entry.id == 0)
        settle();
      else
        slot = next(slot);
    }
  }

  /// Adds `id` at the place that a failed lookup gave.
  DAGFOLD_HOT void insert(Place place, uint32_t id) {
    journal_.push({place.hash, id});
    if (hasFilter())
      addWaiting({place.hash, id});
    else
      slots_[place.slot] = {place.hash, id};
    if (++size_ > fullAt_) [[unlikely]]
      grow();
  }

  /// Takes out the node that a lookup found.
  void erase(Place place) {
    settle();
    journal_.push({place.hash | kErased, place.id});
    vacate(place.slot);
  }

  [[nodiscard]] Mark mark() const { return journal_.size(); }
  /// Undoes every insertion and removal since `mark`.
  void rollBack(Mark mark);
  /// Spoils every mark, and leaves what is in the table so far out of `inInsertionOrder`.
  void forgetHistory() { journal_.truncate(0); }

  [[nodiscard]] uint32_t size() const { return size_; }
  [[nodiscard]] uint32_t capacity() const { return mask_ + 1; }
  /// Only for a table without a filter.
  [[nodiscard]] Entry at(uint32_t slot) const { return slots_[slot]; }
  /// The top bits pick the slot, so doubling keeps entries in order and writes memory in sequence.
  [[nodiscard]] uint32_t home(uint32_t hash) const { return hash >> shift_; }
  /// How many slots a lookup of this hash reads to come to `slot`.
  [[nodiscard]] uint32_t probesTo(uint32_t slot, uint32_t hash) const {
    return ((slot - home(hash)) & mask_) + 1;
  }
  /// The id of the latest insertion or removal.
  [[nodiscard]] uint32_t latest() const { return journal_[journal_.size() - 1].id; }
  /// The ids in the table, in the order of their latest insertion.
  [[nodiscard]] std::vector<uint32_t> inInsertionOrder() const;
  /// Whether every id can be reached from its home slot, and the count is right.
  [[nodiscard]] bool verify() const;

private:
  /// In the journal, this bit of the hash marks a removal.
  static constexpr uint32_t kErased = 1;

  [[nodiscard]] uint32_t next(uint32_t slot) const { return (slot + 1) & mask_; }
  [[nodiscard]] Place locate(Entry entry) const {
    return find(entry.hash, [&](uint32_t id) { return id == entry.id; });
  }
  // Four bits for each slot. They are never cleared, but by growing.
  [[nodiscard]] bool hasFilter() const { return !filter_.empty(); }
  [[nodiscard]] uint32_t filterIndex(uint32_t hash) const { return home(hash) / 8; }
  static uint32_t filterBit(uint32_t hash) { return 1U << (hash >> 1) % 32; }
  void addToFilter(uint32_t hash) { filter_[filterIndex(hash)] |= filterBit(hash); }
  DAGFOLD_HOT void addWaiting(Entry entry) {
    addToFilter(entry.hash);
    waiting_[waitingCount_] = entry;
    if (++waitingCount_ == waiting_.size())
      settle();
  }
  /// Puts the waiting entries into slots. No other entry moves.
  void settle() const;
  void put(Entry entry, uint32_t slot) const;
  /// Adds an entry at once, and leaves the journal and the count alone.
  void restore(Entry entry, uint32_t slot);
  void vacate(uint32_t slot);
  /// Takes this capacity, with an empty filter, and empty slots past the first `keptSlots`.
  void clear(uint32_t capacityLog2, uint32_t keptSlots = 0);
  void grow();

  mutable Store<Entry> slots_;
  Store<uint32_t> filter_;
  mutable uint32_t waitingCount_ = 0;
  Store<Entry> journal_;
  uint32_t size_ = 0;
  uint32_t fullAt_ = 0;
  uint32_t mask_ = 0;
  uint32_t shift_ = 0;
  Shape shape_;
  std::array<Entry, 32> waiting_;
};

} // namespace dagfold
