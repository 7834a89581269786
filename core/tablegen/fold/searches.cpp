// `!instances`. Each search notes its answer and how far it has looked, so that in a loop it looks
// only at the records made since. The notes roll back with the interner, and so does the work
// saved.

#include "tablegen/fold/searches.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <vector>

#include "tablegen/fold/folds.h"
#include "tablegen/fold/pattern.h"

namespace dagfold::tablegen {
namespace {

/// Orders names as people do, `r9` before `r10`. A longer run of digits is the greater.
bool comesBefore(std::string_view left, std::string_view right) {
  const auto digitsAt = [](std::string_view text, size_t from) {
    size_t end = from;
    while (end < text.size() && std::isdigit(static_cast<unsigned char>(text[end])) != 0)
      ++end;
    return end - from;
  };
  const auto differ = static_cast<size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  const size_t leftDigits = digitsAt(left, differ);
  const size_t rightDigits = digitsAt(right, differ);
  const bool inNumber =
      (leftDigits > 0 && rightDigits > 0) || (differ > 0 && digitsAt(left, differ - 1) > 0);
  if (inNumber && leftDigits != rightDigits)
    return leftDigits < rightDigits;
  return left.substr(differ) < right.substr(differ);
}

enum class Wanted : uint8_t { List, Count };
enum SearchNote : uint8_t { kAnswer, kRecordsSeen, kEra, kSearchNotes };

/// `earlier` is a list in order, or none.
ValueId listWith(const Call &call, ValueId earlier, std::span<ValueId> added) {
  const auto nameOf = [&](ValueId def) {
    return call.values.text(call.world.records.of(def).name);
  };
  const ValueSpan kept = earlier ? call.values.words(earlier) : ValueSpan();
  call.world.budget.charge(4 * (kept.size() + added.size()));
  std::ranges::sort(added, comesBefore, nameOf);
  Store<ValueId> &all = call.gather();
  std::ranges::merge(kept, added, all.extend(kept.size() + added.size()), comesBefore, nameOf,
                     nameOf);
  return call.values.node(Kind::List, call.type, all.from(0));
}

ValueId searchFor(const Call &call, Wanted wanted) {
  World &world = call.world;
  Interner &interner = world.interner;
  const std::array words = {call[0].raw, static_cast<uint32_t>(wanted)};
  const uint32_t search =
      interner.getOrInsert(keyOf(Kind::Search, call.type.raw, words), kSearchNotes);
  const bool isKnown = interner.note(search, kEra) == world.outcomes.era();
  ValueId answer(isKnown ? interner.note(search, kAnswer) : 0);
  const ValueSpan unseen = world.instances.of(world.types.element(call.type),
                                              isKnown ? interner.note(search, kRecordsSeen) : 0);
  if (isKnown && unseen.empty())
    return answer;

  std::optional<Pattern> pattern;
  if (call.values.text(call[0]) != ".*" && pattern.emplace(call, call[0]).failure())
    return pattern->failure();
  world.budget.charge(unseen.size());
  std::vector<ValueId> found;
  for (const ValueId def : unseen)
    if (!pattern || pattern->matches(call.values.text(world.records.of(def).name)))
      found.push_back(def);
  if (wanted == Wanted::Count)
    answer = call.values.integer((isKnown ? call.values.intValue(answer) : 0) + std::ssize(found));
  else if (!isKnown || !found.empty())
    answer = listWith(call, answer, found);

  // A record that is still being built has to be looked at again.
  if (!world.records.hasReserved()) {
    interner.overwriteNote(search, kAnswer, answer.raw);
    interner.overwriteNote(search, kRecordsSeen, world.records.size());
    interner.overwriteNote(search, kEra, world.outcomes.era());
  }
  return answer;
}

bool canSearch(const Call &call) {
  return (!call.moment.inRecord || call.moment.isFinal) && call.hasText(0);
}

} // namespace

ValueId fold::instances(const Call &call) {
  return canSearch(call) ? searchFor(call, Wanted::List) : ValueId();
}

ValueId countInstances(const Call &call) {
  constexpr size_t kFew = 32;
  if (!canSearch(call) ||
      call.world.instances.of(call.world.types.element(call.type), 0).size() <= kFew)
    return {};
  const ValueId count = searchFor(call, Wanted::Count);
  return isFailed(count) ? ValueId() : count;
}

} // namespace dagfold::tablegen
