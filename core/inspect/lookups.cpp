#include "inspect/lookups.h"

#include <algorithm>

#include <fmt/format.h>

namespace dagfold::inspect {
namespace {

constexpr size_t kShownWords = 14;
constexpr uint32_t kShownProbes = 6;
constexpr uint32_t kShownSlots = 256;
constexpr uint32_t kSlotsPerRow = 32;

std::vector<KeyWord> wordsOfKey(const TableSource &source, const Key &key) {
  std::vector<KeyWord> words = {
      {key.head(), fmt::format("kind: {}; length: {}", source.tagName(key.tag), key.words.size())},
      {key.extra, source.explainExtra(key)}};
  for (size_t index = 0; index < std::min(key.words.size(), kShownWords); ++index)
    words.push_back({key.words[index], source.explainWord(key, index)});
  return words;
}

Probe probeOfSlot(const TableSource &source, uint32_t slot) {
  const auto [hash, id] = source.interner().table().at(slot);
  if (id == 0)
    return {.slot = slot};
  return {slot, hash, source.tagName(source.interner().tag(id)), source.text(id)};
}

} // namespace

Lookup describeLookup(const TableSource &source, const Key &key, Table::Place place) {
  const Table &table = source.interner().table();
  Lookup lookup{.kind = source.tagName(key.tag),
                .outcome = place.id != 0 ? "hit" : "miss",
                .id = place.id,
                .text = place.id != 0 ? source.text(place.id) : "",
                .words = wordsOfKey(source, key),
                .wordCount = static_cast<uint32_t>(2 + key.words.size()),
                .hash = place.hash,
                .probeCount = table.probesTo(place.slot, place.hash),
                .size = table.size(),
                .capacity = table.capacity()};

  const uint32_t home = table.home(place.hash);
  for (uint32_t step = 0; step < std::min(lookup.probeCount - 1, kShownProbes); ++step)
    lookup.probes.push_back(probeOfSlot(source, (home + step) % table.capacity()));
  lookup.probes.push_back(probeOfSlot(source, place.slot));

  const uint32_t shown = std::min(table.capacity(), kShownSlots);
  const uint32_t rowAbove = (std::max(home / kSlotsPerRow, 1U) - 1) * kSlotsPerRow;
  lookup.firstSlot = std::min(rowAbove, table.capacity() - shown);
  for (uint32_t slot = lookup.firstSlot; slot < lookup.firstSlot + shown; ++slot)
    lookup.slots.push_back(table.at(slot).id != 0 ? table.probesTo(slot, table.at(slot).hash) : 0);
  return lookup;
}

} // namespace dagfold::inspect
