#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "inspect/nodes.h"

namespace dagfold::inspect {

/// The distinct nodes that some roots reach, numbered densely from 0. Building it visits each node
/// and each edge once, without recursion.
class Reach {
public:
  /// An edge, or one of the roots.
  struct Use {
    static constexpr uint32_t kRoot = UINT32_MAX;

    uint32_t parent = kRoot;
    /// Among the parent's children, or among the roots.
    uint32_t position = 0;
  };

  Reach(const NodeSource &source, std::span<const NodeId> roots);

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(nodes_.size()); }
  [[nodiscard]] NodeId node(uint32_t index) const { return nodes_[index]; }
  /// The number of a node that the roots reach.
  [[nodiscard]] uint32_t indexOf(NodeId node) const { return indices_.find(node.raw)->second; }
  [[nodiscard]] std::optional<uint32_t> find(NodeId node) const;
  [[nodiscard]] std::span<const uint32_t> children(uint32_t index) const {
    return std::span(edges_).subspan(edgeStarts_[index],
                                     edgeStarts_[index + 1] - edgeStarts_[index]);
  }
  /// How many of the roots are this node.
  [[nodiscard]] uint32_t rootUses(uint32_t index) const { return uses_[index].asRoot; }
  /// How many edges lead to this node.
  [[nodiscard]] uint32_t childUses(uint32_t index) const { return uses_[index].asChild; }
  [[nodiscard]] uint32_t uses(uint32_t index) const { return rootUses(index) + childUses(index); }
  /// The last step of a shortest way from the roots to this node. The parent has a lower number.
  [[nodiscard]] Use firstUse(uint32_t index) const { return uses_[index].first; }
  /// Up to `most` uses of a node: by roots, then by edges in order. Where there are more, each of
  /// the two kinds has its share. `roots` are those that this was made from.
  [[nodiscard]] std::vector<Use> usesOf(uint32_t index, std::span<const NodeId> roots,
                                        uint32_t most) const;

private:
  struct Uses {
    uint32_t asRoot = 0;
    uint32_t asChild = 0;
    Use first;
  };

  uint32_t add(NodeId node, Use use);

  ankerl::unordered_dense::map<uint32_t, uint32_t> indices_;
  std::vector<NodeId> nodes_;
  std::vector<Uses> uses_;
  std::vector<uint32_t> edgeStarts_;
  std::vector<uint32_t> edges_;
};

} // namespace dagfold::inspect
