#include "tablegen/explain/whereabouts.h"

#include <algorithm>
#include <ranges>

#include "tablegen/explain/plain.h"

namespace dagfold::tablegen {

Whereabouts::Whereabouts(const World &world) : world_(world) {
  const Store<Transcript::Reading> &readings = world.transcript.readings;
  for (uint32_t number = 0; number < readings.size(); ++number)
    if (isOpen(readings[number].value))
      written_.emplace_back(readings[number].value.raw, number);
  std::ranges::sort(written_);
}

void Whereabouts::derive(ValueId node, ValueId result) {
  const Values &values = world_.values;
  if (!isOpen(result) || result == node || values.kind(result) != values.kind(node) ||
      values.is(node, Kind::Variable))
    return;
  const auto stem = stems_.find(node.raw);
  const ValueId first = stem != stems_.end() ? stem->second : node;
  stems_.try_emplace(result.raw, first);
}

std::vector<uint32_t> Whereabouts::readingsOf(ValueId value) const {
  const auto stem = stems_.find(value.raw);
  const SiteId site = isFailed(value) ? SiteId() : world_.values.site(value);
  const bool isOperation = !world_.values.is(value, Kind::Dag) &&
                           !world_.values.is(value, Kind::List) &&
                           !world_.values.is(value, Kind::Bits);
  std::vector<uint32_t> numbers;
  for (const ValueId written :
       {stem != stems_.end() ? stem->second : ValueId(), value,
        site && isOperation ? world_.origins.sites[site].written : ValueId()}) {
    for (const auto &[same, number] :
         std::ranges::equal_range(written_, written.raw, {}, &std::pair<uint32_t, uint32_t>::first))
      numbers.push_back(number);
    if (!numbers.empty())
      break;
  }
  return numbers;
}

Span Whereabouts::bestFor(ValueId value, ValueId field, Span around,
                          std::span<const ReadingRange> related) const {
  const Transcript &transcript = world_.transcript;
  Span best;
  int bestScore = -1;
  for (const uint32_t number : readingsOf(value)) {
    const Span span = transcript.readings[number].span;
    const Clause *clause =
        std::ranges::upper_bound(transcript.clauses, number, {}, &Clause::readings);
    const bool isInField = clause != transcript.clauses.end() && clause->name == field;
    const bool isRelated = std::ranges::any_of(related, [&](ReadingRange range) {
      return range.first <= number && number < range.second;
    });
    const int score = (around.contains(span) ? 4 : 0) + (isRelated ? 2 : 0) + (isInField ? 1 : 0);
    if (score > bestScore) {
      best = span;
      bestScore = score;
    }
  }
  return best;
}

Span Whereabouts::placeOf(const Script &script, uint32_t event,
                          std::span<const ReadingRange> related) const {
  constexpr size_t kMostLevels = 8;
  std::vector<uint32_t> path;
  for (; event != Event::kNone && path.size() < kMostLevels; event = script[event].parent) {
    path.push_back(event);
    if (script[event].kind == Event::Kind::Slot)
      break;
  }
  Span place;
  ValueId field;
  for (const uint32_t level : path | std::views::reverse) {
    ValueId node = script[level].node;
    if (script[level].kind == Event::Kind::Slot)
      field = script[level].name;
    // A field of bits holds what was written as its one run.
    if (world_.values.is(node, Kind::Bits) && partCount(world_.values, node) == 1 &&
        readingsOf(node).empty() && isOpen(node))
      node = partAt(world_.values, node, 0);
    if (const Span found = isOpen(node) ? bestFor(node, field, place, related) : Span())
      place = found;
  }
  return place;
}

} // namespace dagfold::tablegen
