#include "tablegen/explain/producers.h"

#include <algorithm>

#include "tablegen/explain/whereabouts.h"

namespace dagfold::tablegen {
namespace {

/// Gathers the nodes that a pass turns into one value.
class Lookout final : public Observer {
public:
  Lookout(const World &world, ValueId wanted, Whereabouts &whereabouts)
      : world_(world), wanted_(wanted), whereabouts_(whereabouts) {}

  void read(const Transcript::Reading & /*reading*/) override {}
  void assign(const Draft &draft, uint32_t slot, ValueId /*before*/, Span span,
              bool /*extends*/) override {
    if (draft.fields[slot] == wanted_ && (assigned.empty() || assigned.back() != span))
      assigned.push_back(span);
  }
  void enterSlot(const Draft &draft, uint32_t index, bool /*isFinal*/) override {
    open_.push_back(index > 0 && index <= draft.fields.size() ? draft.fields[index - 1]
                                                              : ValueId());
  }
  void enter(ValueId value, bool /*isKnown*/) override { open_.push_back(value); }
  void leave(ValueId result) override {
    const ValueId node = open_.back();
    open_.pop_back();
    if (node)
      whereabouts_.derive(node, result);
    // A variable only passes on what was produced elsewhere.
    if (node && result == wanted_ && !world_.values.is(node, Kind::Variable))
      sources.insert(node.raw);
  }
  void round(ValueId /*variable*/, ValueId /*item*/) override {}
  void beginAttempt() override { attempt_ = open_.size(); }
  void undoAttempt() override { open_.resize(attempt_); }

  ankerl::unordered_dense::set<uint32_t> sources;
  std::vector<Span> assigned;

private:
  const World &world_;
  ValueId wanted_;
  Whereabouts &whereabouts_;
  std::vector<ValueId> open_;
  size_t attempt_ = 0;
};

} // namespace

std::vector<Span> findProducers(Session &session, ValueId value) {
  const World &world = session.world();
  Whereabouts whereabouts(world);
  Lookout lookout(world, value, whereabouts);
  // What it was made of may have been half made by an earlier statement of the user's.
  const uint32_t stored = session.statementWhere([&](const World::Mark &mark) {
    return mark.interner.words > (value.raw & Interner::kOffsetMask);
  });
  const Store<Transcript::Reading> &readings = world.transcript.readings;
  const auto firstOwn = static_cast<uint32_t>(
      std::ranges::find(readings, kMainFile, [](const auto &each) { return each.span.file; }) -
      readings.begin());
  const uint32_t own = session.statementWhere(
      [&](const World::Mark &mark) { return mark.transcript.readings > firstOwn; });
  session.replay(std::min(stored, own), UINT32_MAX, lookout);

  std::vector<bool> isProducer(readings.size());
  for (const uint32_t source : lookout.sources)
    for (const uint32_t number : whereabouts.readingsOf(ValueId(source)))
      isProducer[number] = true;
  ankerl::unordered_dense::set<uint64_t> assigned;
  const auto keyFor = [](Span span) {
    return (uint64_t{span.byteBegin} << 32 | span.byteEnd) ^ uint64_t { span.file.raw } << 48;
  };
  for (const Span span : lookout.assigned)
    assigned.insert(keyFor(span));
  std::vector<Span> places;
  ankerl::unordered_dense::set<uint64_t> listed;
  for (uint32_t number = 0; number < readings.size(); ++number)
    if (const auto [span, read, form] = readings[number];
        (read == value || isProducer[number] || assigned.contains(keyFor(span))) &&
        listed.insert(keyFor(span)).second)
      places.push_back(span);
  return places;
}

} // namespace dagfold::tablegen
