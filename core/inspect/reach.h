#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "inspect/nodes.h"

namespace dagfold::inspect {

/// The distinct nodes that some roots reach, numbered densely from 0. Building it visits each node
/// and each edge once, without recursion.
class Reach {
public:
  Reach(const NodeSource &source, std::span<const NodeId> roots);

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(nodes_.size()); }
  [[nodiscard]] NodeId node(uint32_t index) const { return nodes_[index]; }
  /// The number of a node that the roots reach.
  [[nodiscard]] uint32_t indexOf(NodeId node) const { return indices_.find(node.raw)->second; }
  [[nodiscard]] std::span<const uint32_t> children(uint32_t index) const {
    return std::span(edges_).subspan(edgeStarts_[index],
                                     edgeStarts_[index + 1] - edgeStarts_[index]);
  }
  /// How many of the roots are this node.
  [[nodiscard]] uint32_t rootUses(uint32_t index) const { return uses_[index].asRoot; }
  /// How many edges lead to this node.
  [[nodiscard]] uint32_t childUses(uint32_t index) const { return uses_[index].asChild; }

private:
  struct Uses {
    uint32_t asRoot = 0;
    uint32_t asChild = 0;
  };

  uint32_t add(NodeId node);

  ankerl::unordered_dense::map<uint32_t, uint32_t> indices_;
  std::vector<NodeId> nodes_;
  std::vector<Uses> uses_;
  std::vector<uint32_t> edgeStarts_;
  std::vector<uint32_t> edges_;
};

} // namespace dagfold::inspect
