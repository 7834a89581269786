#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine.h"
#include "inspect/inspection.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

struct Pool {
  std::string name;
  double requests = 0;
  double hits = 0;
  double unique = 0;
  double bytes = 0;
};

std::optional<Inspection> inspection(Engine &engine, const Selection &selection,
                                     GraphLimits limits) {
  return inspectSelection(engine.lab(), engine.keys(), selection, limits);
}

std::vector<Pool> pools(Engine &engine) {
  std::vector<Pool> all;
  for (const PoolFigures &pool : engine.lab().nodes().pools()) {
    all.push_back({.name = std::string(pool.name),
                   .requests = static_cast<double>(pool.requests),
                   .hits = static_cast<double>(pool.hits),
                   .unique = static_cast<double>(pool.unique),
                   .bytes = static_cast<double>(pool.bytes)});
  }
  return all;
}

} // namespace

void bindGraph(const EngineClass &engine) {
  value_object<Selection>("Selection")
      .field("item", &Selection::item)
      .field("field", &Selection::field);
  value_object<GraphLimits>("GraphLimits")
      .field("nodes", &GraphLimits::nodes)
      .field("edgesPerNode", &GraphLimits::edgesPerNode);
  value_object<GraphEdge>("GraphEdge")
      .field("to", &GraphEdge::to)
      .field("label", &GraphEdge::label);
  register_type<std::vector<GraphEdge>>("GraphEdge[]");
  value_object<GraphNode>("GraphNode")
      .field("kind", &GraphNode::kind)
      .field("label", &GraphNode::label)
      .field("pending", &GraphNode::pending)
      .field("uses", &GraphNode::uses)
      .field("edges", &GraphNode::edges)
      .field("hiddenEdges", &GraphNode::hiddenEdges);
  register_type<std::vector<GraphNode>>("GraphNode[]");
  value_object<Graph>("Graph")
      .field("nodes", &Graph::nodes)
      .field("hiddenNodes", &Graph::hiddenNodes);
  value_object<Anchor>("Anchor")
      .field("kind", &Anchor::kind)
      .field("label", &Anchor::label)
      .field("edges", &Anchor::edges);
  register_type<std::vector<Anchor>>("Anchor[]");
  value_object<Sharing>("Sharing")
      .field("treeNodes", &Sharing::treeNodes)
      .field(
          "dagNodes", +[](const Sharing &sharing) { return static_cast<double>(sharing.dagNodes); },
          +[](Sharing &sharing, double count) { sharing.dagNodes = static_cast<uint64_t>(count); });
  value_object<Inspection>("Inspection")
      .field("sharing", &Inspection::sharing)
      .field("graph", &Inspection::graph)
      .field("anchors", &Inspection::anchors);
  register_optional<Inspection>();
  value_object<Pool>("Pool")
      .field("name", &Pool::name)
      .field("requests", &Pool::requests)
      .field("hits", &Pool::hits)
      .field("unique", &Pool::unique)
      .field("bytes", &Pool::bytes);
  register_type<std::vector<Pool>>("Pool[]");
  engine.function("inspect(selection, limits)", &inspection).function("pools", &pools);
}

} // namespace dagfold::wasm
