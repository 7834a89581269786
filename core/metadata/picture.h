#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/run.h"
#include "metadata/speller.h"

namespace dagfold::metadata {

/// The graph as the views draw it, at any step. Null operands are left out.
class Picture {
public:
  explicit Picture(const Speller &speller) : speller_(speller), graph_(speller.graph) {}

  [[nodiscard]] inspect::NodeLook look(NodeId node) const;
  void appendChildren(NodeId node, std::vector<NodeId> &children) const;
  [[nodiscard]] std::string edgeLabel(NodeId node, uint32_t childIndex) const;
  /// The module's roots, then the named nodes that those do not reach.
  void appendRoots(std::vector<inspect::Root> &roots) const;

private:
  struct Edge {
    NodeId node;
    uint32_t child = 0;
    uint32_t operand = 0;
  };

  const Speller &speller_;
  const Graph &graph_;
  /// Edges are asked for in order, so the search for the next starts at the last.
  mutable Edge last_;
};

} // namespace dagfold::metadata
