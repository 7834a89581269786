#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine.h"
#include "inspect/dot.h"
#include "inspect/picture.h"
#include "inspect/selection.h"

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

/// Moving about in a graph takes many pictures of one scene.
struct KeptScene {
  Selection selection;
  std::unique_ptr<Scene> scene;
};

const Scene *sceneFor(Engine &engine, const Selection &selection) {
  const ItemKeys &keys = engine.keys();
  auto &kept = engine.perRun<KeptScene>();
  if (!kept.scene || kept.selection != selection)
    kept = {selection, sceneOf(engine.lab(), keys, selection)};
  return kept.scene.get();
}

std::optional<Picture> picture(Engine &engine, const Selection &selection,
                               const PictureQuery &query) {
  const Scene *scene = sceneFor(engine, selection);
  return scene != nullptr ? std::optional(takePicture(*scene, query)) : std::nullopt;
}

/// Empty when the run lacks what is selected.
std::string dot(Engine &engine, const Selection &selection) {
  std::string text;
  if (const Scene *scene = sceneFor(engine, selection)) {
    Output out([&text](std::string_view bytes) { text += bytes; });
    writeDot(scene->source(), scene->roots(), scene->namer(), out);
    out.flush();
  }
  return text;
}

/// The first few of `count` places in the source that produced a node, the main file's first.
struct Producers {
  std::vector<Place> places;
  uint32_t count = 0;
};

/// Finding them runs statements again, so asking for more of the same does not.
struct KeptProducers {
  NodeId node;
  std::vector<Span> spans;
};

Producers producers(Engine &engine, uint32_t node, uint32_t most) {
  auto &kept = engine.perRun<KeptProducers>();
  if (kept.node != NodeId(node)) {
    kept = {NodeId(node), engine.lab().explainer().producersOf(NodeId(node))};
  }
  Producers found{.count = static_cast<uint32_t>(kept.spans.size())};
  for (const bool inMain : {true, false}) {
    for (const Span span : kept.spans) {
      if ((span.file == kMainFile) == inMain && found.places.size() < most)
        found.places.push_back(engine.places().of(span));
    }
  }
  return found;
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
  register_type<std::vector<uint32_t>>("number[]");
  value_object<Selection>("Selection")
      .field("item", &Selection::item)
      .field("field", &Selection::field);
  value_object<NodePath>("NodePath")
      .field("item", &NodePath::item)
      .field("field", &NodePath::field)
      .field("steps", &NodePath::steps);
  value_object<GraphView>("GraphView")
      .field("asTree", &GraphView::asTree)
      .field("mostNodes", &GraphView::mostNodes)
      .field("mostChildren", &GraphView::mostChildren)
      .field("first", &GraphView::first)
      .field("collapsed", &GraphView::collapsed);
  value_object<PictureQuery>("PictureQuery")
      .field("view", &PictureQuery::view)
      .field("focus", &PictureQuery::focus)
      .field("chosen", &PictureQuery::chosen);
  value_object<GraphEdge>("GraphEdge")
      .field("to", &GraphEdge::to)
      .field("position", &GraphEdge::position)
      .field("label", &GraphEdge::label);
  register_type<std::vector<GraphEdge>>("GraphEdge[]");
  value_object<GraphNode>("GraphNode")
      .field("id", &GraphNode::id)
      .field("key", &GraphNode::key)
      .field("kind", &GraphNode::kind)
      .field("label", &GraphNode::label)
      .field("pending", &GraphNode::pending)
      .field("mark", &GraphNode::mark)
      .field("uses", &GraphNode::uses)
      .field("childCount", &GraphNode::childCount)
      .field("edges", &GraphNode::edges);
  register_type<std::vector<GraphNode>>("GraphNode[]");
  value_object<Anchor>("Anchor")
      .field("item", &Anchor::item)
      .field("kind", &Anchor::kind)
      .field("label", &Anchor::label)
      .field("edges", &Anchor::edges);
  register_type<std::vector<Anchor>>("Anchor[]");
  value_object<GraphPage>("GraphPage")
      .field("first", &GraphPage::first)
      .field("count", &GraphPage::count)
      .field("total", &GraphPage::total);
  value_object<Graph>("Graph")
      .field("nodes", &Graph::nodes)
      .field("anchors", &Graph::anchors)
      .field("page", &Graph::page);
  value_object<Sharing>("Sharing")
      .field("treeNodes", &Sharing::treeNodes)
      .field("dagNodes", &Sharing::dagNodes)
      .field("treeBytes", &Sharing::treeBytes)
      .field("dagBytes", &Sharing::dagBytes)
      .field("backEdges", &Sharing::backEdges);
  value_object<Mention>("Mention")
      .field("id", &Mention::id)
      .field("key", &Mention::key)
      .field("path", &Mention::path)
      .field("kind", &Mention::kind)
      .field("text", &Mention::text)
      .field("uses", &Mention::uses);
  register_type<std::vector<Mention>>("Mention[]");
  value_object<RootName>("RootName")
      .field("item", &RootName::item)
      .field("kind", &RootName::kind)
      .field("title", &RootName::title)
      .field("field", &RootName::field);
  value_object<User>("User")
      .field("node", &User::node)
      .field("root", &User::root)
      .field("position", &User::position)
      .field("edgeLabel", &User::edgeLabel);
  register_type<std::vector<User>>("User[]");
  value_object<Picture>("Picture")
      .field("sharing", &Picture::sharing)
      .field("mostShared", &Picture::mostShared)
      .field("graph", &Picture::graph)
      .field("focus", &Picture::focus)
      .field("chosen", &Picture::chosen)
      .field("users", &Picture::users);
  register_optional<Picture>();
  register_type<std::vector<Place>>("Place[]");
  value_object<Producers>("Producers")
      .field("places", &Producers::places)
      .field("count", &Producers::count);
  value_object<Pool>("Pool")
      .field("name", &Pool::name)
      .field("requests", &Pool::requests)
      .field("hits", &Pool::hits)
      .field("unique", &Pool::unique)
      .field("bytes", &Pool::bytes);
  register_type<std::vector<Pool>>("Pool[]");
  engine.function("picture(selection, query)", &picture)
      .function("dot(selection)", &dot)
      .function("producers(node, most)", &producers)
      .function("pools", &pools);
}

} // namespace dagfold::wasm
