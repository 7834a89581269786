#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "inspect/nodes.h"
#include "inspect/reach.h"

namespace dagfold::inspect {

struct GraphEdge {
  /// An index into `Graph::nodes`.
  uint32_t to = 0;
  std::string label;
};

struct GraphNode {
  std::string kind;
  std::string label;
  bool pending = false;
  /// The roots and edges that refer to the node, drawn or not.
  uint32_t uses = 0;
  /// In the order of the node's children.
  std::vector<GraphEdge> edges;
  /// The children that have no edge in `edges`.
  uint32_t hiddenEdges = 0;
};

struct Graph {
  std::vector<GraphNode> nodes;
  /// The node of each root, for as many of the first roots as fit.
  std::vector<uint32_t> roots;
  /// The distinct nodes that are reachable but left out.
  uint32_t hiddenNodes = 0;
};

struct GraphLimits {
  uint32_t nodes = 0;
  uint32_t edgesPerNode = 0;
};

/// What lies nearest to the first roots, within the limits. Each root is explored breadth first
/// before the next one is taken. `reach` must hold all of `roots`, and gives the counts of uses.
Graph neighbourhood(const NodeSource &source, const Reach &reach, std::span<const NodeId> roots,
                    GraphLimits limits);

} // namespace dagfold::inspect
