#include "tablegen/explain/surroundings.h"

#include <algorithm>
#include <utility>

#include "source/utf8.h"
#include "tablegen/explain/plain.h"
#include "tablegen/print/graph.h"

namespace dagfold::tablegen {
namespace {

constexpr size_t kSideBytes = 400;
/// The parts that are spelt on each side of the one that matters.
constexpr uint32_t kNeighbours = 12;

/// The latest values that the graph of a reading shows.
constexpr size_t kMostRoots = 200;

/// The results for a node's parts, from the event `latest` back.
std::vector<std::pair<uint32_t, ValueId>> rewrittenParts(const Script &script, uint32_t latest,
                                                         size_t most) {
  std::vector<std::pair<uint32_t, ValueId>> found;
  for (; latest != Event::kNone && found.size() < most; latest = script[latest].earlier)
    found.emplace_back(script[latest].part, script[latest].result);
  return found;
}

/// Spells a node around its part at `hole`. Without one, all of the text is in the first half.
std::pair<std::string, std::string> spellAround(const World &world, const Script &script,
                                                ValueId node, uint32_t latest, uint32_t hole) {
  TextSink sink;
  PlainSpelling spelling(world, sink);
  if (spelling.leaf(node))
    return {plainText(world, node), {}};
  const uint32_t count = partCount(world.values, node);
  const uint32_t first = hole == Event::kNone ? 0 : hole - std::min(hole, kNeighbours);
  const auto rewritten =
      rewrittenParts(script, latest, hole == Event::kNone ? count : 2 * size_t{kNeighbours});
  std::string before;
  uint64_t cursor = 0;
  ValueId part = spelling.step(node, cursor);
  if (first > cursor) {
    const std::string opening = std::move(sink.text);
    part = spelling.step(node, cursor = first);
    sink.text = opening + "…, ";
  }
  for (; part; part = spelling.step(node, cursor)) {
    const auto position = static_cast<uint32_t>(cursor - 1);
    const auto known = std::ranges::find(rewritten, position, &std::pair<uint32_t, ValueId>::first);
    if (position == hole) {
      before = std::exchange(sink.text, {});
    } else if (position > first + 2 * kNeighbours && position + 1 < count) {
      sink.put("…");
      cursor = count;
    } else {
      sink.put(plainText(world, known != rewritten.end() ? known->second : part, kSideBytes / 2));
    }
  }
  return hole == Event::kNone ? std::pair(std::move(sink.text), std::string())
                              : std::pair(std::move(before), std::move(sink.text));
}

void spellVisit(const World &world, const Script &script, uint32_t index, inspect::Step &step) {
  uint32_t latest = Event::kNone;
  for (uint32_t child = index + 1; child < script[index].end && script[child].part != Event::kNone;
       child = script[child].end)
    latest = child;
  step.part = spellAround(world, script, script[index].node, latest, Event::kNone).first;
  for (; script[index].part != Event::kNone; index = script[index].parent) {
    if (step.before.size() + step.after.size() > 2 * kSideBytes) {
      step.before.insert(0, "… ");
      step.after += " …";
      return;
    }
    const Event &event = script[index];
    const auto [before, after] =
        spellAround(world, script, script[event.parent].node, event.earlier, event.part);
    step.before.insert(0, before);
    step.after += after;
  }
}

/// The source in `span`, with each value that had folded before event `index` in place of its text.
/// Of a long text, the end is kept if `keepsEnd`, and else the start.
std::string spellSource(const World &world, const Script &script, uint32_t index, Span span,
                        Span whole, bool keepsEnd) {
  std::vector<std::string> pieces;
  size_t size = 0;
  const auto addSource = [&](uint32_t from) {
    pieces.push_back(plainSource(world.sources.text({span.file, from, span.byteEnd}),
                                 keepsEnd ? SIZE_MAX - 1 : kSideBytes));
    size += pieces.back().size();
  };
  while ((index = script.readingBefore(index, whole)) != Event::kNone &&
         script[index].span.byteEnd > span.byteBegin && !(keepsEnd && size > kSideBytes)) {
    if (!span.contains(script[index].span) || !script.folds(index))
      continue;
    addSource(script[index].span.byteEnd);
    pieces.push_back(plainText(world, script[index].result));
    size += pieces.back().size();
    span.byteEnd = script[index].span.byteBegin;
  }
  if (!keepsEnd || size <= kSideBytes)
    addSource(span.byteBegin);
  std::string text;
  for (; !pieces.empty() && (keepsEnd || text.size() <= kSideBytes); pieces.pop_back())
    text += pieces.back();
  if (text.size() <= kSideBytes)
    return text;
  return keepsEnd ? "…" + text.substr(characterStart(text, text.size() - kSideBytes))
                  : text.substr(0, characterStart(text, kSideBytes)) + "…";
}

/// Whether a reading is the first in a dag, where the graph shows it only as a label.
bool isDagOperator(const Script &script, uint32_t index, uint32_t root) {
  const Span span = script[index].span;
  const uint32_t previous = script.readingBefore(index, script[root].span);
  for (uint32_t next = index + 1; next <= root; ++next)
    if (const Event &event = script[next];
        event.kind == Event::Kind::Reading && event.span.contains(span))
      return event.form == Transcript::Form::Dag &&
             (previous == Event::kNone || !event.span.contains(script[previous].span));
  return false;
}

/// The stored nodes, and above them those of an expression that is half rewritten.
class PatchedGraph final : public inspect::NodeSource {
public:
  explicit PatchedGraph(const World &world) : stored_(world), values_(world.values) {}

  /// Adds a node like `like`, with some of its parts replaced.
  inspect::NodeId add(ValueId like, const std::vector<std::pair<uint32_t, ValueId>> &parts) {
    Patch patch{inspect::NodeId(like.raw), {}};
    std::vector<ValueId> all(partCount(values_, like));
    for (uint32_t position = 0; position < all.size(); ++position)
      all[position] = partAt(values_, like, position);
    for (const auto &[position, value] : parts)
      all[position] = value;
    // A dag's operator is only a label. Stored bits are a leaf, but these show their open parts.
    std::erase(all, ValueId());
    appendNodes(ValueSpan(all).subspan(values_.is(like, Kind::Dag) ? 1 : 0), patch.children);
    patches_.push_back(std::move(patch));
    return inspect::NodeId(kPatched | static_cast<uint32_t>(patches_.size() - 1));
  }

  [[nodiscard]] inspect::NodeLook look(inspect::NodeId node) const override {
    inspect::NodeLook look = stored_.look(like(node));
    if (like(node) != node && values_.is(ValueId(like(node).raw), Kind::Bits))
      look.label = "{…}";
    return look;
  }
  void appendChildren(inspect::NodeId node, std::vector<inspect::NodeId> &children) const override {
    if (like(node) == node)
      stored_.appendChildren(node, children);
    else
      std::ranges::copy(patches_[node.raw - kPatched].children, std::back_inserter(children));
  }
  [[nodiscard]] std::string edgeLabel(inspect::NodeId node, uint32_t childIndex) const override {
    return stored_.edgeLabel(like(node), childIndex);
  }
  [[nodiscard]] std::string text(inspect::NodeId node, size_t mostBytes) const override {
    return like(node) == node ? stored_.text(node, mostBytes) : look(node).label;
  }
  [[nodiscard]] uint32_t bytes(inspect::NodeId node) const override {
    return stored_.bytes(like(node));
  }

private:
  /// No value has failed without being open.
  static constexpr uint32_t kPatched = kFailed;
  struct Patch {
    inspect::NodeId like;
    std::vector<inspect::NodeId> children;
  };

  [[nodiscard]] inspect::NodeId like(inspect::NodeId node) const {
    return (node.raw & (kOpen | kFailed)) == kPatched ? patches_[node.raw - kPatched].like : node;
  }

  ValueGraph stored_;
  const Values &values_;
  std::vector<Patch> patches_;
};

} // namespace

void spellSurroundings(const World &world, const Script &script, const Cue &cue,
                       inspect::Step &step) {
  const Event &event = script[cue.event];
  if (event.kind == Event::Kind::Visit || event.kind == Event::Kind::Reuse) {
    spellVisit(world, script, cue.event, step);
  } else if (event.kind != Event::Kind::Reading) {
    step.part = plainText(
        world, cue.role == Cue::Role::Conversion ? script[cue.event + 1].result : event.node,
        kSideBytes);
  } else {
    const Span whole = script[cue.root].span;
    step.before = spellSource(world, script, cue.event,
                              {whole.file, whole.byteBegin, event.span.byteBegin}, whole, true);
    step.part = spellSource(world, script, cue.event, event.span, whole, false);
    step.after = plainSource(world.sources.text({whole.file, event.span.byteEnd, whole.byteEnd}),
                             kSideBytes);
  }
}

inspect::StepGraph graphAfter(const World &world, const Script &script, const Cue &cue) {
  auto patched = std::make_unique<PatchedGraph>(world);
  uint32_t index = cue.event;
  inspect::StepGraph graph{.marked = inspect::NodeId(script[index].result.raw)};
  inspect::NodeId top = graph.marked;
  for (; script[index].part != Event::kNone; index = script[index].parent) {
    const Event &event = script[index];
    auto parts = rewrittenParts(script, event.earlier, SIZE_MAX);
    parts.emplace_back(event.part, ValueId(top.raw));
    top = patched->add(script[event.parent].node, parts);
  }
  graph.roots = {top};
  if (script[index].kind == Event::Kind::Reading)
    for (Span taken = script[index].span;
         graph.roots.size() < kMostRoots &&
         (index = script.readingBefore(index, script[cue.root].span)) != Event::kNone;) {
      const Span span = script[index].span;
      if (taken.contains(span))
        continue;
      taken = span;
      if (!isDagOperator(script, index, cue.root))
        graph.roots.emplace_back(script[index].result.raw);
    }
  std::ranges::reverse(graph.roots);
  graph.source = std::move(patched);
  return graph;
}

} // namespace dagfold::tablegen
