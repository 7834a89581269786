#include "inspect/lines/explainer.h"

#include <algorithm>
#include <span>
#include <utility>

#include "inspect/clip.h"
#include "inspect/reach.h"

namespace dagfold::inspect {
namespace {

using SketchTaker = std::function<void(StepSketch &, NodeId)>;

/// Has the steps with the wanted numbers described, and stops the run after the last of them.
class Sketcher final : public Watcher {
public:
  struct Stop {};

  Sketcher(std::span<const uint32_t> wanted, bool wantsTables, const SketchTaker &take)
      : wanted_(wanted), wantsTables_(wantsTables), take_(take) {}

  StepSketch *beginStep(Span span, NodeId node, uint32_t /*depth*/) override {
    if (wanted_.empty() || passed_++ != wanted_.front())
      return nullptr;
    node_ = node;
    sketch_ = {};
    sketch_.span = span;
    sketch_.wantsTables = wantsTables_;
    return &sketch_;
  }
  void endStep() override {
    for (std::string *text : {&sketch_.before, &sketch_.part, &sketch_.after, &sketch_.result})
      *text = clip(*text, kRowBytes);
    if (sketch_.result.empty())
      sketch_.result = sketch_.part;
    take_(sketch_, node_);
    wanted_ = wanted_.subspan(1);
    if (wanted_.empty())
      throw Stop();
  }
  void mention(Span /*span*/, NodeId /*node*/, Role /*role*/) override {}

private:
  std::span<const uint32_t> wanted_;
  bool wantsTables_;
  const SketchTaker &take_;
  uint32_t passed_ = 0;
  StepSketch sketch_;
  NodeId node_;
};

/// Gives the run as it stands after the last wanted step, or at its end if none is wanted.
std::unique_ptr<Run> sketchSteps(const Runner &original, std::span<const uint32_t> wanted,
                                 bool wantsTables, const SketchTaker &take) {
  Sketcher sketcher(wanted, wantsTables, take);
  Runner runner = original.again(sketcher);
  try {
    runner.advance(UINT64_MAX);
  } catch (const Sketcher::Stop &) {
    return runner.release();
  }
  return runner.release();
}

/// The numbers of the steps that were about a line, or of all steps.
std::vector<uint32_t> stepsAbout(const std::vector<SeenStep> &steps, const Line *line) {
  std::vector<uint32_t> numbers;
  for (uint32_t number = 0; number < steps.size(); ++number) {
    const SeenStep &step = steps[number];
    if (line == nullptr || (step.node && step.node == line->node) ||
        (step.span && line->span.contains(step.span)))
      numbers.push_back(number);
  }
  return numbers;
}

class RunTrace final : public Trace {
public:
  RunTrace(const Runner &runner, Census &census, ItemId item)
      : runner_(runner), census_(census), item_(item),
        line_(item ? runner.run().line(lineOfItem(item)) : Line()),
        numbers_(stepsAbout(census.steps(), item ? &line_ : nullptr)) {}

  [[nodiscard]] uint32_t size() const override {
    return static_cast<uint32_t>(numbers_.size()) + 1;
  }
  [[nodiscard]] uint32_t depth(uint32_t index) const override {
    return !item_ && index < numbers_.size() ? census_.steps()[numbers_[index]].depth : 0;
  }
  [[nodiscard]] bool isAbridged() const override { return census_.isAbridged(); }

  [[nodiscard]] Step step(uint32_t index) const override {
    Step step;
    const auto take = [&](StepSketch &sketch, NodeId) { step = std::move(sketch); };
    const std::unique_ptr<Run> run = sketchSteps(runner_, only(index), true, take);
    return index < numbers_.size() ? step : lastStep(*run, true);
  }

  void forEachStep(const std::function<void(const Step &)> &take) const override {
    if (!numbers_.empty())
      sketchSteps(runner_, numbers_, false, [&](StepSketch &sketch, NodeId) { take(sketch); });
    take(lastStep(runner_.run(), false));
  }

  [[nodiscard]] StepGraph graph(uint32_t index) const override {
    StepGraph graph{.marked = line_.node, .mark = "rewritten"};
    std::unique_ptr<Run> run =
        sketchSteps(runner_, only(index), false, [&](StepSketch &sketch, NodeId node) {
          graph.marked = node;
          graph.mark = sketch.mark;
          graph.otherMarks = std::move(sketch.otherMarks);
        });
    std::vector<Root> roots;
    run->appendRoots(roots);
    graph.labels.emplace();
    for (Root &root : roots) {
      graph.roots.push_back(root.node);
      graph.labels->push_back(std::move(root.label));
    }
    if (graph.marked && !Reach(*run, graph.roots).find(graph.marked)) {
      graph.roots.push_back(graph.marked);
      graph.labels->emplace_back();
    }
    graph.source = std::move(run);
    return graph;
  }

private:
  /// Empty for the last step.
  [[nodiscard]] std::span<const uint32_t> only(uint32_t index) const {
    return std::span(numbers_).subspan(index, index < numbers_.size() ? 1 : 0);
  }

  [[nodiscard]] Step lastStep(const Run &run, bool wantsTables) const {
    StepSketch last;
    last.kind = "done";
    last.context = "the end";
    last.sentence = item_ ? "This is the line in the result." : "Done: " + run.headline() + ".";
    last.span = line_.span;
    last.wantsTables = wantsTables;
    if (item_)
      run.writeLine(lineOfItem(item_), last.part);
    last.result = last.part = clip(last.part, kRowBytes);
    run.describeEnd(last);
    return last;
  }

  const Runner &runner_;
  Census &census_;
  ItemId item_;
  Line line_;
  std::vector<uint32_t> numbers_;
};

class LineExplainer final : public Explainer {
public:
  LineExplainer(const Runner &runner, Census &census) : runner_(runner), census_(census) {}

  std::vector<std::unique_ptr<Trace>> trace(std::span<const Subject> subjects) override {
    std::vector<std::unique_ptr<Trace>> traces;
    for (const Subject &subject : subjects)
      traces.push_back(std::make_unique<RunTrace>(runner_, census_, subject.item));
    return traces;
  }
  [[nodiscard]] uint64_t workToTrace(const Subject & /*subject*/) const override {
    return runner_.run().budget.work();
  }

  Explanation explain(const Subject &subject) override {
    constexpr size_t kMostReasons = 500;
    const Run &run = runner_.run();
    if (!subject.item)
      return {.subject = run.headline()};
    if (std::optional<Explanation> own = run.explain(lineOfItem(subject.item)))
      return std::move(*own);
    const Line line = run.line(lineOfItem(subject.item));
    std::vector<uint32_t> numbers = stepsAbout(census_.steps(), &line);
    Explanation found{.isAbridged = numbers.size() > kMostReasons};
    run.writeLine(lineOfItem(subject.item), found.subject);
    found.subject = clip(found.subject, kRowBytes);
    numbers.resize(std::min(numbers.size(), kMostReasons));
    if (!numbers.empty())
      sketchSteps(runner_, numbers, false, [&](StepSketch &step, NodeId) {
        found.reasons.push_back({.text = step.part,
                                 .value = step.result != step.part ? step.result : "",
                                 .span = step.span,
                                 .sentence = std::move(step.sentence)});
      });
    return found;
  }

  std::vector<Span> producersOf(NodeId node) override {
    std::vector<Span> spans;
    for (const SeenMention &mention : census_.mentions())
      if (mention.node == node && mention.role != Role::Use)
        spans.push_back(mention.span);
    return spans;
  }

private:
  const Runner &runner_;
  Census &census_;
};

} // namespace

std::unique_ptr<Explainer> makeLineExplainer(const Runner &runner, Census &census) {
  return std::make_unique<LineExplainer>(runner, census);
}

} // namespace dagfold::inspect
