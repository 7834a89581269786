#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "inspect/scene.h"

namespace dagfold::inspect {

struct GraphEdge {
  /// An index into `Graph::nodes`.
  uint32_t to = 0;
  /// Which child of its parent this is.
  uint32_t position = 0;
  std::string label;
};

struct GraphNode {
  /// The lab's id.
  uint32_t id = 0;
  /// `Scene::keyOf` the node. In a tree, its copies share it.
  uint32_t key = 0;
  std::string kind;
  std::string label;
  bool pending = false;
  /// As in `NodeMark`, or empty.
  std::string mark;
  /// The roots and edges that refer to the node, drawn or not.
  uint32_t uses = 0;
  /// Drawn or not.
  uint32_t childCount = 0;
  /// In the order of the node's children.
  std::vector<GraphEdge> edges;
};

/// An item drawn beside the nodes to show whose values the roots are. It is not a node.
struct Anchor {
  std::string item;
  std::string kind;
  std::string label;
  /// Labelled with the names of the fields.
  std::vector<GraphEdge> edges;
};

/// Which of the roots are drawn, or which children of the focus.
struct GraphPage {
  uint32_t first = 0;
  uint32_t count = 0;
  uint32_t total = 0;
};

struct Graph {
  std::vector<GraphNode> nodes;
  std::vector<Anchor> anchors;
  GraphPage page;
};

struct GraphView {
  /// Draws a copy of a node for each use.
  bool asTree = false;
  uint32_t mostNodes = 0;
  uint32_t mostChildren = 0;
  /// Where `Graph::page` starts.
  uint32_t first = 0;
  /// The keys of the nodes whose children are left out.
  std::vector<uint32_t> collapsed;
};

/// What lies nearest to the roots, within the view's limits: each root is explored breadth first
/// before the next one is taken. With a focus, that node, a few of its users, and what is under it.
Graph neighbourhood(const Scene &scene, const GraphView &view, std::optional<uint32_t> focus);

} // namespace dagfold::inspect
