#include "tablegen/explain/explainer.h"

#include <algorithm>
#include <utility>

#include "tablegen/explain/plain.h"
#include "tablegen/explain/producers.h"
#include "tablegen/explain/reasons.h"
#include "tablegen/explain/sentences.h"
#include "tablegen/explain/surroundings.h"
#include "tablegen/explain/topics.h"
#include "tablegen/explain/whereabouts.h"
#include "tablegen/lab/items.h"
#include "tablegen/print/graph.h"

namespace dagfold::tablegen {
namespace {

using inspect::ItemKind;
using inspect::Subject;

/// What the traces of one replay share.
struct Replay {
  Replay(const World &world, Recorder &recorder)
      : script(world, recorder.take()), whereabouts(world), isAbridged(recorder.isAbridged()) {
    for (const Event &event : script.events())
      if (event.kind == Event::Kind::Visit)
        whereabouts.derive(event.node, event.result);
  }

  Script script;
  Whereabouts whereabouts;
  bool isAbridged;
};

class ReplayedTrace final : public inspect::Trace {
public:
  ReplayedTrace(const World &world, std::shared_ptr<const Replay> replay, Topic topic)
      : world_(world), replay_(std::move(replay)), script_(replay_->script),
        topic_(std::move(topic)), cues_(script_.cuesFor(topic_)),
        related_(relatedReadings(world, topic_)) {}

  [[nodiscard]] uint32_t size() const override { return static_cast<uint32_t>(cues_.size()); }
  [[nodiscard]] uint32_t depth(uint32_t index) const override { return cues_[index].depth; }
  [[nodiscard]] bool isAbridged() const override { return replay_->isAbridged; }

  [[nodiscard]] inspect::Step step(uint32_t index) const override {
    constexpr size_t kResultBytes = 400;
    const Cue &cue = cues_[index];
    inspect::Step step{.span = topic_.span};
    describeStep(world_, script_, topic_, cue, step);
    if (cue.role == Cue::Role::End) {
      step.part = step.result = toText(world_, endValue(), kResultBytes);
      return step;
    }
    spellSurroundings(world_, script_, cue, step);
    const Event &event = script_[cue.event];
    // What is only stored is as it was written.
    const bool isAsWritten = event.kind == Event::Kind::Reading && !script_.folds(cue.event);
    step.result = isAsWritten ? step.part : plainText(world_, event.result, kResultBytes);
    if (const Span span =
            event.span ? event.span : replay_->whereabouts.placeOf(script_, cue.event, related_))
      step.span = span;
    return step;
  }

  [[nodiscard]] inspect::StepGraph graph(uint32_t index) const override {
    const Cue &cue = cues_[index];
    if (cue.role == Cue::Role::End) {
      inspect::StepGraph whole{.source = std::make_unique<ValueGraph>(world_)};
      const ValueId value = endValue();
      appendNodes(topic_.made && !topic_.field ? topic_.made->fields(world_) : ValueSpan(&value, 1),
                  whole.roots);
      return whole;
    }
    inspect::StepGraph graph = graphAfter(world_, script_, cue);
    inspect::Step step;
    describeStep(world_, script_, topic_, cue, step);
    const Event &event = script_[cue.event];
    if (step.kind == "substitute" || step.kind == "wait" || event.origin.definition)
      graph.mark = "rewritten";
    else
      graph.mark = event.isNew ? "new" : "hit";
    return graph;
  }

private:
  /// What the events came to, where there were any.
  [[nodiscard]] ValueId endValue() const {
    if (topic_.made && !topic_.field)
      return topic_.made->record ? world_.records[topic_.made->record].value : topic_.made->name;
    return cues_.back().event != Event::kNone ? script_[cues_.back().event].result : topic_.value;
  }

  const World &world_;
  std::shared_ptr<const Replay> replay_;
  const Script &script_;
  Topic topic_;
  std::vector<Cue> cues_;
  std::vector<ReadingRange> related_;
};

class SessionExplainer final : public inspect::Explainer {
public:
  SessionExplainer(Session &session, const inspect::ItemSource &items)
      : session_(session), world_(session.world()), items_(items) {}

  std::vector<std::unique_ptr<inspect::Trace>> trace(std::span<const Subject> subjects) override {
    std::vector<Topic> topics;
    Interests interests{.readings = std::vector<bool>(world_.transcript.readings.size())};
    uint32_t first = UINT32_MAX;
    uint32_t last = 0;
    for (const Subject &subject : subjects) {
      Plan plan = planFor(subject);
      first = std::min(first, plan.firstStatement);
      last = std::max(last, plan.lastStatement);
      for (const Origin origin : plan.topic.drafts)
        interests.drafts.insert(keyOf(origin));
      for (const auto &[from, to] : plan.topic.readings)
        std::fill(interests.readings.begin() + from, interests.readings.begin() + to, true);
      topics.push_back(std::move(plan.topic));
    }
    Recorder recorder(world_, interests);
    session_.replay(first, last, recorder);
    const auto replay = std::make_shared<const Replay>(world_, recorder);
    std::vector<std::unique_ptr<inspect::Trace>> traces;
    traces.reserve(topics.size());
    for (Topic &topic : topics)
      traces.push_back(std::make_unique<ReplayedTrace>(world_, replay, std::move(topic)));
    return traces;
  }

  [[nodiscard]] uint64_t workToTrace(const Subject &subject) const override {
    return session_.workSince(planFor(subject).firstStatement);
  }

  inspect::Explanation explain(const Subject &subject) override {
    inspect::Explanation explanation;
    const bool isDone = session_.tryOut([&](World &world, Evaluator &evaluator) {
      explanation =
          items_.kind(subject.item) == ItemKind::Expression
              ? explainExpression(world, evaluator, numberOf(subject.item) - 1)
              : explainField(world, evaluator, madeOf(subject), subject.field, subject.bit);
    });
    return isDone ? explanation
                  : inspect::Explanation{.subject = items_.item(subject.item).title,
                                         .isAbridged = true};
  }

  std::vector<Span> producersOf(inspect::NodeId node) override {
    const ValueId value(node.raw);
    // A step's half-rewritten nodes are not stored.
    return isFailed(value) ? std::vector<Span>() : findProducers(session_, value);
  }

private:
  [[nodiscard]] Made madeOf(const Subject &subject) const {
    return items_.kind(subject.item) == ItemKind::Record
               ? Made::ofRecord(world_, RecordId(numberOf(subject.item)))
               : Made::ofClass(world_, ClassId(numberOf(subject.item)));
  }

  [[nodiscard]] Plan planFor(const Subject &subject) const {
    return items_.kind(subject.item) == ItemKind::Expression
               ? planExpression(session_, numberOf(subject.item) - 1)
               : planRecord(session_, madeOf(subject), subject.field);
  }

  Session &session_;
  const World &world_;
  const inspect::ItemSource &items_;
};

} // namespace

std::unique_ptr<inspect::Explainer> makeExplainer(Session &session,
                                                  const inspect::ItemSource &items) {
  return std::make_unique<SessionExplainer>(session, items);
}

} // namespace dagfold::tablegen
