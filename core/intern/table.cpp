#include "intern/table.h"

#include <algorithm>
#include <utility>

namespace dagfold {

Table::Table() { clear(shape_.firstCapacityLog2); }

void Table::rebuild(Shape shape, const std::function<uint32_t(uint32_t id)> &hashOf) {
  settle();
  for (Store<Entry> *entries : {&slots_, &journal_}) {
    for (Entry &entry : *entries) {
      if (entry.id != 0)
        entry.hash = (hashOf(entry.id) & ~kErased) | (entry.hash & kErased);
    }
  }
  shape_ = shape;
  uint32_t capacityLog2 = shape.firstCapacityLog2;
  while ((1U << capacityLog2) / 16 * shape.fullSixteenths < size_)
    ++capacityLog2;
  Store<Entry> old;
  old.swap(slots_);
  clear(capacityLog2);
  for (const Entry entry : old)
    if (entry.id != 0)
      restore(entry, home(entry.hash));
}

DAGFOLD_HOT void Table::put(Entry entry, uint32_t slot) const {
  while (slots_[slot].id != 0)
    slot = next(slot);
  slots_[slot] = entry;
}

DAGFOLD_HOT void Table::restore(Entry entry, uint32_t slot) {
  put(entry, slot);
  if (hasFilter())
    addToFilter(entry.hash);
}

[[gnu::noinline]] void Table::settle() const {
  // WebAssembly cannot prefetch, but no branch waits for these reads, so they overlap too.
  std::array<uint32_t, std::tuple_size_v<decltype(waiting_)>> starts;
  for (uint32_t index = 0; index < waitingCount_; ++index) {
    const uint32_t slot = home(waiting_[index].hash);
    starts[index] = (slot + (slots_[slot].id != 0 ? 1 : 0)) & mask_;
  }
  for (uint32_t index = 0; index < waitingCount_; ++index)
    put(waiting_[index], starts[index]);
  waitingCount_ = 0;
}

void Table::clear(uint32_t capacityLog2, uint32_t keptSlots) {
  shift_ = 32 - capacityLog2;
  mask_ = (1U << capacityLog2) - 1;
  fullAt_ = capacity() / 16 * shape_.fullSixteenths;
  slots_.truncate(keptSlots);
  std::fill_n(slots_.extend(capacity() - keptSlots), capacity() - keptSlots, Entry());
  filter_.truncate(0);
  if (capacity() >= shape_.filtersFrom)
    std::fill_n(filter_.extend(capacity() / 8), capacity() / 8, 0);
}

// A table grows where it lies, a stretch of slots at a time from the top down, because fresh memory
// costs more than the moves do. An entry's new home is at least twice its old one, so it lands in
// slots that have been dealt with. The few at either end for which that may fail go in last.
void Table::grow() {
  settle();
  const uint32_t oldCapacity = capacity();
  clear(32 - shift_ + (oldCapacity < shape_.leapsBelow ? 2 : 1), oldCapacity);
  std::vector<Entry> last;
  std::array<Entry, 256> stretch;
  for (uint32_t end = oldCapacity; end > 0;) {
    const uint32_t start = end - std::min<uint32_t>(end, stretch.size());
    // Packing the entries first takes an unpredictable branch out of the loop below.
    uint32_t count = 0;
    for (uint32_t slot = start; slot < end; ++slot) {
      stretch[count] = std::exchange(slots_[slot], {});
      count += stretch[count].id != 0 ? 1 : 0;
    }
    for (const Entry entry : std::span(stretch).first(count)) {
      uint32_t slot = home(entry.hash);
      while (slot <= mask_ && slots_[slot].id != 0)
        ++slot;
      if (home(entry.hash) >= start && slot <= mask_) [[likely]]
        restore(entry, slot);
      else
        last.push_back(entry);
    }
    end = start;
  }
  for (const Entry entry : last)
    restore(entry, home(entry.hash));
}

// Later entries of the run move back into the gap, so there are no tombstones to slow lookups.
void Table::vacate(uint32_t slot) {
  for (uint32_t later = next(slot); slots_[later].id != 0; later = next(later)) {
    const uint32_t fromHome = (later - home(slots_[later].hash)) & mask_;
    if (fromHome >= ((later - slot) & mask_)) {
      slots_[slot] = slots_[later];
      slot = later;
    }
  }
  slots_[slot] = {};
  --size_;
}

void Table::rollBack(Mark mark) {
  settle();
  while (journal_.size() > mark) {
    const Entry entry = journal_.pop();
    if ((entry.hash & kErased) != 0) {
      restore({entry.hash & ~kErased, entry.id}, home(entry.hash));
      ++size_;
    } else {
      vacate(locate(entry).slot);
    }
  }
}

std::vector<uint32_t> Table::inInsertionOrder() const {
  std::vector<uint32_t> ids;
  std::vector<bool> listed(capacity());
  for (uint32_t index = journal_.size(); index-- > 0;) {
    const Place place = locate(journal_[index]);
    if (place.id != 0 && !listed[place.slot]) {
      listed[place.slot] = true;
      ids.push_back(place.id);
    }
  }
  std::ranges::reverse(ids);
  return ids;
}

bool Table::verify() const {
  settle();
  uint32_t count = 0;
  for (uint32_t slot = 0; slot < capacity(); ++slot) {
    if (slots_[slot].id == 0)
      continue;
    ++count;
    if (locate(slots_[slot]).slot != slot)
      return false;
  }
  return count == size_;
}

} // namespace dagfold
