// What the package's API reads: whole lists and exact values, where the page asks for cut ones.
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine.h"
#include "inspect/datum.h"
#include "inspect/explainer.h"
#include "inspect/run.h"
#include "inspect/selection.h"
#include "inspect/subjects.h"
#include "inspect/summary.h"
#include "source/json_string.h"
#include "source/limits.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

/// A `Datum`; or else, with the kind "node", a node of the graph.
struct DatumView {
  std::string kind;
  std::string text;
  std::vector<uint32_t> parts;
  std::vector<std::string> names;
  std::string pool;
  bool pending = false;
};

struct WholeStep : Step {
  uint32_t depth = 0;
  bool isAbridged = false;
  Place place;
};

struct Count {
  std::string name;
  double value = 0;
};

/// With no key, every item. There can be so many that JSON crosses several times as fast as
/// objects do; querying.ts gives its type.
std::string itemHandles(Engine &engine, const std::string &key) {
  const ItemSource &items = engine.lab().items();
  std::vector<ItemId> found;
  if (key.empty())
    found = items.list({.withIncluded = true});
  else if (const ItemId item = engine.keys().find(key))
    found.push_back(item);
  struct {
    std::string text = "[";
    void put(std::string_view piece) { text += piece; }
  } json;
  for (const ItemId item : found) {
    const Shape shape = items.shape(item);
    json.put(fmt::format(R"({}{{"id":{},"layout":"{}","ancestry":{},"key":)",
                         item == found.front() ? "" : ",", item.raw, shape.fields, shape.classes));
    putJsonString(json, engine.keys().keyOf(item));
    json.put("}");
  }
  json.put("]");
  return std::move(json.text);
}

Place itemPlace(Engine &engine, uint32_t item) {
  return engine.places().of(engine.lab().items().span(ItemId(item)));
}

std::vector<std::string> itemClasses(Engine &engine, uint32_t item) {
  return engine.lab().items().allClasses(ItemId(item));
}

/// Each field's name, then its type.
std::vector<std::string> itemLayout(Engine &engine, uint32_t item) {
  const ItemSource &items = engine.lab().items();
  std::vector<std::string> words;
  for (uint32_t index = 0; index < items.fieldCount(ItemId(item)); ++index) {
    words.emplace_back(items.fieldName(ItemId(item), index));
    words.push_back(items.fieldType(ItemId(item), index));
  }
  return words;
}

uint32_t fieldNode(Engine &engine, uint32_t item, uint32_t index) {
  return engine.lab().items().fieldNode(ItemId(item), index).raw;
}

DatumView datum(Engine &engine, uint32_t node) {
  Datum found = engine.lab().items().values().datum(NodeId(node));
  DatumView view{std::move(found.kind), std::move(found.text), {}, std::move(found.names)};
  if (view.kind.empty()) {
    const NodeSource &nodes = engine.lab().nodes();
    NodeLook look = nodes.look(NodeId(node));
    view = {"node", std::move(look.label), {}, {}, std::string(look.kind), look.pending};
    nodes.appendChildren(NodeId(node), found.parts);
    for (uint32_t index = 0; index < found.parts.size(); ++index)
      view.names.push_back(nodes.edgeLabel(NodeId(node), index));
  }
  for (const NodeId part : found.parts)
    view.parts.push_back(part.raw);
  return view;
}

std::string nodeText(Engine &engine, uint32_t node, uint32_t mostBytes) {
  return engine.lab().nodes().text(NodeId(node), mostBytes);
}

std::string lineText(Engine &engine, uint32_t item) {
  std::string text;
  engine.lab().run()->writeLine(lineOfItem(ItemId(item)), text);
  return text;
}

/// With no item selected, those of the whole run. One replay gives them all.
std::vector<WholeStep> allSteps(Engine &engine, const Selection &selection) {
  const Lab &lab = engine.lab();
  std::vector<Subject> subjects;
  if (selection.item.empty())
    subjects = everySubject(lab);
  else if (const std::optional<Subject> subject =
               subjectIn(lab, engine.keys(), engine.keys().find(selection.item), selection.field))
    subjects.push_back(*subject);
  std::vector<WholeStep> steps;
  for (const auto &trace : lab.explainer().trace(subjects)) {
    uint32_t index = 0;
    trace->forEachStep([&](const Step &step) {
      steps.push_back(
          {step, trace->depth(index++), trace->isAbridged(), engine.places().of(step.span)});
    });
  }
  return steps;
}

std::vector<Count> counts(Engine &engine) {
  std::vector<Count> all;
  if (const inspect::Run *run = engine.lab().run())
    for (const Figure &figure : run->figures())
      all.push_back({std::string(figure.name), static_cast<double>(figure.value)});
  return all;
}

std::vector<Problem> allProblems(Engine &engine) {
  std::vector<Problem> problems;
  for (const Diagnostic &diagnostic : engine.lab().diagnostics())
    problems.push_back(problemOf(diagnostic, engine.places()));
  return problems;
}

std::string problemText(Engine &engine, uint32_t index) {
  return render(engine.lab().diagnostics()[index], engine.lab().sources());
}

double usualWorkLimit(Engine & /*engine*/) { return limits::kWork; }

} // namespace

void bindQuerying(const EngineClass &engine) {
  value_object<DatumView>("Datum")
      .field("kind", &DatumView::kind)
      .field("text", &DatumView::text)
      .field("parts", &DatumView::parts)
      .field("names", &DatumView::names)
      .field("pool", &DatumView::pool)
      .field("pending", &DatumView::pending);
  value_object<WholeStep>("WholeStep")
      .field("kind", &WholeStep::kind)
      .field("depth", &WholeStep::depth)
      .field("context", &WholeStep::context)
      .field("before", &WholeStep::before)
      .field("part", &WholeStep::part)
      .field("after", &WholeStep::after)
      .field("result", &WholeStep::result)
      .field("sentence", &WholeStep::sentence)
      .field("place", &WholeStep::place)
      .field("isAbridged", &WholeStep::isAbridged);
  register_type<std::vector<WholeStep>>("WholeStep[]");
  value_object<Count>("Count").field("name", &Count::name).field("value", &Count::value);
  register_type<std::vector<Count>>("Count[]");
  engine.function("itemHandles(key)", &itemHandles)
      .function("itemPlace(item)", &itemPlace)
      .function("itemClasses(item)", &itemClasses)
      .function("itemLayout(item)", &itemLayout)
      .function("fieldNode(item, index)", &fieldNode)
      .function("datum(node)", &datum)
      .function("nodeText(node, mostBytes)", &nodeText)
      .function("lineText(item)", &lineText)
      .function("allSteps(selection)", &allSteps)
      .function("counts", &counts)
      .function("allProblems", &allProblems)
      .function("problemText(index)", &problemText)
      .function("usualWorkLimit", &usualWorkLimit);
}

} // namespace dagfold::wasm
