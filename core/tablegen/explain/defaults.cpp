#include "tablegen/explain/defaults.h"

#include <algorithm>

#include <ankerl/unordered_dense.h>

namespace dagfold::tablegen {

void markDefaults(std::span<inspect::Reason> reasons, std::span<const Standing> standings) {
  ankerl::unordered_dense::set<uint32_t> chosenTopics;
  const auto isChosen = [&](const Standing &line) {
    return line.choice == Standing::Choice::Chosen ||
           (line.choice == Standing::Choice::Passed && line.reliesOn.empty()) ||
           std::ranges::any_of(line.reliesOn,
                               [&](uint32_t topic) { return chosenTopics.contains(topic); });
  };
  // A line mostly relies on later ones, but also on what an earlier line has led to already.
  for (size_t before = SIZE_MAX; before != chosenTopics.size();) {
    before = chosenTopics.size();
    for (size_t index = standings.size(); index-- > 0;)
      if (isChosen(standings[index]))
        chosenTopics.insert(standings[index].topic);
  }

  // Where defaults are all that there is to what was asked, they are the answer.
  bool isAnswer = false;
  uint32_t hiddenDepth = UINT32_MAX;
  for (size_t index = 0; index < reasons.size(); ++index) {
    const Standing &line = standings[index];
    const uint32_t depth = reasons[index].depth;
    if (depth == 0)
      isAnswer = line.isAsked && std::ranges::none_of(line.reliesOn, [&](uint32_t topic) {
                   return chosenTopics.contains(topic);
                 });
    if (depth <= hiddenDepth)
      hiddenDepth = isAnswer || line.isAsked || isChosen(line) ? UINT32_MAX : depth;
    reasons[index].isDefault = hiddenDepth != UINT32_MAX;
  }
  if (std::ranges::all_of(reasons, [](const inspect::Reason &reason) {
        return reason.isDefault || reason.isOverridden;
      }))
    for (inspect::Reason &reason : reasons)
      reason.isDefault = false;
}

} // namespace dagfold::tablegen
