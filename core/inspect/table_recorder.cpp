#include "inspect/table_recorder.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace dagfold::inspect {
namespace {

/// A weak hash makes a run quadratic. It is stopped once its waste passes this allowance, which a
/// sound hash never does, however long the run.
constexpr uint64_t kWasteAllowed = 20'000'000;
constexpr uint64_t kWasteAllowedPerLookup = 64;
constexpr size_t kMostMoments = 256;

// The table takes a slot from the top bits of a hash, so the weak hashes put theirs there.

uint32_t sumOfBytes(const Key &key) {
  const auto bytesOf = [](uint32_t word) {
    return word + (word >> 8) + (word >> 16) + (word >> 24);
  };
  uint32_t sum = bytesOf(key.head()) + bytesOf(key.extra);
  for (const uint32_t word : key.words)
    sum += bytesOf(word);
  return sum << 24;
}

auto hashNamed(const std::string &name) -> uint32_t (*)(const Key &) {
  if (name == "sum")
    return sumOfBytes;
  if (name == "kind")
    return [](const Key &key) { return Key{.tag = key.tag}.hash(); };
  if (name == "constant")
    return [](const Key &) { return 0U; };
  return [](const Key &key) { return key.hash(); };
}

} // namespace

TableRecorder::TableRecorder(const TableSetup &setup, const LookupQuery &query,
                             const Interner &original, bool stopsWhenAnswered)
    : hash_(hashNamed(setup.hash)), isTiny_(setup.isTiny), query_(query), original_(original),
      stopsWhenAnswered_(stopsWhenAnswered) {}

Table::Shape TableRecorder::shape() const {
  return isTiny_ ? Table::Shape{.firstCapacityLog2 = 4, .fullSixteenths = 15, .leapsBelow = 0}
                 : Table::Shape();
}

void TableRecorder::start(const TableSource &source) {
  source_ = &source;
  table_ = &source.interner().table();
  takeMoment();
}

void TableRecorder::finish() {
  settle();
  takeMoment();
}

void TableRecorder::lookedUp(const Key &key, Table::Place place, bool isRequest) {
  const uint32_t probes = table_->probesTo(place.slot, place.hash);
  charge(key, place, probes);
  if (!isRequest)
    return;
  settle();
  if (stopsWhenAnswered_ && lookups_.size() == query_.count)
    throw Stop();
  if (count_ > 0 &&
      (count_ % stride_ == 0 || table_->capacity() != figures_.moments.back().capacity))
    takeMoment();

  if (lookups_.size() < query_.count && (!lookups_.empty() || isWanted(key, probes))) {
    lookups_.push_back(describeLookup(*source_, key, place));
    lookups_.back().number = static_cast<double>(count_);
    isUnsettled_ = place.id == 0;
  }
  ++count_;
  figures_.probes += probes;
  figures_.mostProbes = std::max(figures_.mostProbes, probes);
  ++figures_.probeCounts[probes <= 4 ? probes - 1
                                     : std::min<size_t>(std::bit_width(probes - 1) + 1, 8)];
}

void TableRecorder::charge(const Key &key, Table::Place place, uint32_t probes) {
  // A slot with an equal hash costs a comparison of keys as well.
  for (uint32_t back = 1; back < probes; ++back) {
    const bool isCompared = table_->at((place.slot - back) % table_->capacity()).hash == place.hash;
    waste_ += isCompared ? 2 + key.words.size() / 8 : 1;
  }
  if (waste_ > kWasteAllowed + kWasteAllowedPerLookup * count_)
    throw Stop();
}

void TableRecorder::settle() {
  if (!std::exchange(isUnsettled_, false) || table_->size() <= lookups_.back().size)
    return;
  Lookup &lookup = lookups_.back();
  lookup.outcome = "insert";
  lookup.id = table_->latest();
  lookup.text = source_->text(lookup.id);
}

void TableRecorder::takeMoment() {
  std::vector<TableMoment> &moments = figures_.moments;
  if (count_ >= stride_ * kMostMoments) {
    stride_ *= 2;
    for (const TableMoment &moment : std::exchange(moments, {})) {
      if (static_cast<uint64_t>(moment.lookups) % stride_ == 0 ||
          moment.capacity != moments.back().capacity)
        moments.push_back(moment);
    }
  }
  TableMoment now{.lookups = static_cast<double>(count_),
                  .size = table_->size(),
                  .capacity = table_->capacity()};
  for (const PoolCounters &pool : source_->interner().counters()) {
    now.requests += static_cast<double>(pool.requests);
    now.unique += pool.unique;
  }
  moments.push_back(now);
}

bool TableRecorder::isWanted(const Key &key, uint32_t probes) const {
  if (static_cast<double>(count_) < query_.first || (query_.collides && probes == 1))
    return false;
  return query_.node == 0 || original_.find(key).id == query_.node;
}

} // namespace dagfold::inspect
