#include <string>
#include <vector>

#include <emscripten/bind.h>

#include "arrays.h"
#include "engine.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

void bindRun() {
  value_object<SourceFile>("SourceFile")
      .field("name", &SourceFile::name)
      .field("text", &SourceFile::text);
  register_type<std::vector<SourceFile>>("SourceFile[]");
  value_object<Progress>("Progress")
      .field("done", &Progress::done)
      .field("work", &Progress::work)
      .field("recordCount", &Progress::recordCount);
  value_object<Place>("Place")
      .field("file", &Place::file)
      .field("line", &Place::line)
      .field("column", &Place::column)
      .field("utf16Begin", &Place::utf16Begin)
      .field("utf16End", &Place::utf16End);
  value_object<Remark>("Remark").field("place", &Remark::place).field("text", &Remark::text);
  register_type<std::vector<Remark>>("Remark[]");
  value_object<Problem>("Problem")
      .field("severity", &Problem::severity)
      .field("code", &Problem::code)
      .field("place", &Problem::place)
      .field("message", &Problem::message)
      .field("notes", &Problem::notes);
  register_type<std::vector<Problem>>("Problem[]");
  value_object<Summary>("Summary")
      .field("expressionCount", &Summary::expressionCount)
      .field("recordCount", &Summary::recordCount)
      .field("classCount", &Summary::classCount)
      .field("errorCount", &Summary::errorCount)
      .field("problems", &Summary::problems)
      .field("hiddenProblems", &Summary::hiddenProblems)
      .field("values", &Summary::values);
}

void bindListing() {
  register_type<std::vector<std::string>>("string[]");
  value_object<ListQuery>("ListQuery")
      .field("filter", &ListQuery::filter)
      .field("opened", &ListQuery::opened)
      .field("closed", &ListQuery::closed);
  value_object<Row>("Row")
      .field("kind", &Row::kind)
      .field("item", &Row::item)
      .field("owner", &Row::owner)
      .field("name", &Row::name)
      .field("type", &Row::type)
      .field("value", &Row::value)
      .field("classes", &Row::classes)
      .field("place", &Row::place)
      .field("fieldCount", &Row::fieldCount)
      .field("open", &Row::open);
  register_type<std::vector<Row>>("Row[]");
  value_object<RowPage>("RowPage")
      .field("itemCount", &RowPage::itemCount)
      .field("rowCount", &RowPage::rowCount)
      .field("first", &RowPage::first)
      .field("rows", &RowPage::rows);
}

void bindInspection() {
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
}

} // namespace

EMSCRIPTEN_BINDINGS(dagfold) {
  bindRun();
  bindListing();
  bindInspection();
  class_<Engine>("Engine")
      .constructor()
      .function("edit(files, workLimit)", &Engine::edit)
      .function("advance(steps)", &Engine::advance)
      .function("summary", &Engine::summary)
      .function("rows(query, first, count)", &Engine::rows)
      .function("inspect(selection, limits)", &Engine::inspect)
      .function("pools", &Engine::pools);
}

} // namespace dagfold::wasm
