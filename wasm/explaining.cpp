#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine.h"
#include "inspect/picture.h"
#include "inspect/selection.h"
#include "inspect/stepping.h"
#include "inspect/subjects.h"
#include "inspect/telling.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

/// A step, with where it stands in its trace. With no `count`, the trace was too dear to take.
struct StepView : Step, Moves {
  /// The key and the name of the item that is traced.
  std::string item;
  std::string title;
  uint32_t count = 0;
  uint32_t index = 0;
  uint32_t depth = 0;
  bool isAbridged = false;
  Place place;
};

struct ReasonView : Reason {
  Place place;
};

struct ExplanationView {
  std::string subject;
  std::string value;
  std::vector<ReasonView> origin;
  std::vector<ReasonView> reasons;
  bool isAbridged = false;
  /// All of it, for copying.
  std::string text;
};

struct KeptTrace {
  Selection selection;
  std::unique_ptr<Trace> trace;
};

/// With no item selected, Records traces its last result: the newest, and the quickest to replay.
/// Any other lab traces its whole run.
std::optional<Subject> subjectOf(Engine &engine, const Selection &selection,
                                 std::optional<uint32_t> bit = {}) {
  if (!selection.item.empty())
    return subjectIn(engine.lab(), engine.keys(), engine.keys().find(selection.item),
                     selection.field, bit);
  if (engine.lab().run() != nullptr)
    return Subject();
  const std::vector<ItemId> &items = engine.keys().own();
  const auto classes = std::ranges::partition_point(
      items, [&](ItemId item) { return engine.lab().items().kind(item) != ItemKind::Class; });
  return items.empty()
             ? std::nullopt
             : std::optional(Subject{classes == items.begin() ? items.back() : classes[-1]});
}

const Trace *traceOf(Engine &engine, const Selection &selection, const Subject &subject,
                     double mostWork) {
  auto &kept = engine.perRun<KeptTrace>();
  if (kept.trace && kept.selection == selection)
    return kept.trace.get();
  Explainer &explainer = engine.lab().explainer();
  if (static_cast<double>(explainer.workToTrace(subject)) > mostWork)
    return nullptr;
  kept = {selection, std::move(explainer.trace({&subject, 1}).front())};
  return kept.trace.get();
}

std::optional<StepView> step(Engine &engine, const Selection &selection, uint32_t index,
                             double mostWork) {
  const std::optional<Subject> subject = subjectOf(engine, selection);
  if (!subject)
    return std::nullopt;
  StepView view;
  view.title = "the whole run";
  if (const ItemId item = subject->item) {
    const ItemSource &items = engine.lab().items();
    view.item = engine.keys().keyOf(item);
    view.title = items.kind(item) == ItemKind::Expression
                     ? "line " + std::to_string(engine.places().of(items.span(item)).line)
                     : std::string(items.name(item));
  }
  if (const Trace *trace = traceOf(engine, {view.item, selection.field}, *subject, mostWork)) {
    view.count = trace->size();
    view.index = std::min(index, view.count - 1);
    view.depth = trace->depth(view.index);
    view.isAbridged = trace->isAbridged();
    static_cast<Step &>(view) = trace->step(view.index);
    static_cast<Moves &>(view) = movesFrom(*trace, view.index);
    view.place = engine.places().of(view.span);
  }
  return view;
}

std::optional<Picture> stepPicture(Engine &engine, const Selection &selection, uint32_t index,
                                   const PictureQuery &query) {
  const std::optional<Subject> subject = subjectOf(engine, selection);
  if (!subject)
    return std::nullopt;
  const Trace &trace = *traceOf(engine, selection, *subject, HUGE_VAL);
  StepGraph graph = trace.graph(std::min(index, trace.size() - 1));
  std::vector<NodeMark> marks = std::move(graph.otherMarks);
  if (graph.marked)
    marks.insert(marks.begin(), {graph.marked, graph.mark});
  return takePicture(graph.labels ? Scene(*graph.source, graph.roots, *graph.labels)
                                  : Scene(*graph.source, graph.roots),
                     query, marks);
}

std::optional<ExplanationView> explanation(Engine &engine, const Selection &selection, int bit) {
  const std::optional<Subject> subject = subjectOf(
      engine, selection, bit < 0 ? std::nullopt : std::optional(static_cast<uint32_t>(bit)));
  if (!subject)
    return std::nullopt;
  const Explanation found = engine.lab().explainer().explain(*subject);
  const auto placed = [&](const std::vector<Reason> &reasons) {
    std::vector<ReasonView> views;
    views.reserve(reasons.size());
    for (const Reason &reason : reasons)
      views.push_back({reason, engine.places().of(reason.span)});
    return views;
  };
  return ExplanationView{found.subject,        found.value,
                         placed(found.origin), placed(found.reasons),
                         found.isAbridged,     tell(found, engine.lab().sources())};
}

} // namespace

void bindExplaining(const EngineClass &engine) {
  value_object<StepRow>("StepRow").field("cells", &StepRow::cells).field("mark", &StepRow::mark);
  register_type<std::vector<StepRow>>("StepRow[]");
  value_object<StepTable>("StepTable")
      .field("title", &StepTable::title)
      .field("columns", &StepTable::columns)
      .field("rows", &StepTable::rows)
      .field("first", &StepTable::first)
      .field("rowCount", &StepTable::rowCount)
      .field("focus", &StepTable::focus);
  register_type<std::vector<StepTable>>("StepTable[]");
  value_object<StepView>("Step")
      .field("tables", &StepView::tables)
      .field("item", &StepView::item)
      .field("title", &StepView::title)
      .field("count", &StepView::count)
      .field("index", &StepView::index)
      .field("depth", &StepView::depth)
      .field("isAbridged", &StepView::isAbridged)
      .field("over", &StepView::over)
      .field("backOver", &StepView::backOver)
      .field("out", &StepView::out)
      .field("kind", &StepView::kind)
      .field("context", &StepView::context)
      .field("before", &StepView::before)
      .field("part", &StepView::part)
      .field("after", &StepView::after)
      .field("result", &StepView::result)
      .field("sentence", &StepView::sentence)
      .field("place", &StepView::place);
  register_optional<StepView>();
  value_object<ReasonView>("Reason")
      .field("depth", &ReasonView::depth)
      .field("text", &ReasonView::text)
      .field("value", &ReasonView::value)
      .field("owner", &ReasonView::owner)
      .field("sentence", &ReasonView::sentence)
      .field("isOverridden", &ReasonView::isOverridden)
      .field("isDefault", &ReasonView::isDefault)
      .field("place", &ReasonView::place);
  register_type<std::vector<ReasonView>>("Reason[]");
  value_object<ExplanationView>("Explanation")
      .field("subject", &ExplanationView::subject)
      .field("value", &ExplanationView::value)
      .field("origin", &ExplanationView::origin)
      .field("reasons", &ExplanationView::reasons)
      .field("isAbridged", &ExplanationView::isAbridged)
      .field("text", &ExplanationView::text);
  register_optional<ExplanationView>();
  engine.function("step(selection, index, mostWork)", &step)
      .function("stepPicture(selection, index, query)", &stepPicture)
      .function("explanation(selection, bit)", &explanation);
}

} // namespace dagfold::wasm
