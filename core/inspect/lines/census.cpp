#include "inspect/lines/census.h"

#include <algorithm>

#include "inspect/digests.h"

namespace dagfold::inspect {
namespace {

constexpr size_t kMostSeen = 4'000'000;

/// Gives each use that has no node that of its definition.
void resolveUses(std::vector<SeenMention> &mentions, const Sources &sources) {
  Positions defined;
  for (const SeenMention &mention : mentions)
    if (mention.role == Role::Definition)
      defined.try_emplace(hashOf(sources.text(mention.span)), mention.node.raw);
  for (SeenMention &mention : mentions) {
    if (mention.role == Role::Definition)
      defined[hashOf(sources.text(mention.span))] = mention.node.raw;
    else if (mention.role == Role::Use && !mention.node)
      mention.node = NodeId(defined[hashOf(sources.text(mention.span))]);
  }
}

} // namespace

StepSketch *Census::Seen::beginStep(Span span, NodeId node, uint32_t depth) {
  isAbridged = steps.size() == kMostSeen;
  if (!isAbridged)
    steps.push_back({span, node, depth});
  return nullptr;
}

void Census::Seen::mention(Span span, NodeId node, Role role) {
  if (span && mentions.size() < kMostSeen)
    mentions.push_back({span, node, role});
}

const Census::Seen &Census::taken() {
  const Run *run = runner_.finished();
  if (seen_)
    return *seen_;
  Seen &seen = seen_.emplace();
  if (run == nullptr)
    return seen;
  runner_.again(seen).advance(UINT64_MAX);
  for (SeenStep &step : seen.steps)
    step.node = step.node ? run->survivor(step.node) : NodeId();
  for (SeenMention &mention : seen.mentions)
    mention.node = mention.node ? run->survivor(mention.node) : NodeId();
  std::ranges::stable_sort(seen.mentions, {},
                           [](const SeenMention &mention) { return mention.span.byteBegin; });
  resolveUses(seen.mentions, run->sources);
  return seen;
}

} // namespace dagfold::inspect
