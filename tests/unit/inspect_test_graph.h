#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "inspect/nodes.h"

namespace dagfold::inspect {

/// A graph built by hand. Its ids are sparse, as a lab's are.
class TestGraph : public NodeSource {
public:
  NodeId add(std::string label, std::vector<NodeId> children = {}) {
    nodes_.push_back({.label = std::move(label), .children = std::move(children)});
    return NodeId(static_cast<uint32_t>(nodes_.size()) * kSpacing);
  }

  void addEdge(NodeId from, NodeId to) {
    nodes_.at((from.raw / kSpacing) - 1).children.push_back(to);
  }

  /// A leaf under `height` nodes that each use the one below twice.
  NodeId addTower(int height) {
    NodeId top = add("leaf");
    for (int level = 0; level < height; ++level)
      top = add("pair", {top, top});
    return top;
  }

  [[nodiscard]] NodeLook look(NodeId node) const override {
    return {.kind = "test", .label = at(node).label, .pending = at(node).label == "waiting"};
  }
  void appendChildren(NodeId node, std::vector<NodeId> &children) const override {
    ++visits_;
    children.insert(children.end(), at(node).children.begin(), at(node).children.end());
  }
  [[nodiscard]] std::string edgeLabel(NodeId /*node*/, uint32_t childIndex) const override {
    return "$" + std::to_string(childIndex);
  }
  [[nodiscard]] uint32_t bytes(NodeId node) const override {
    return static_cast<uint32_t>(8 + 4 * at(node).children.size());
  }

  /// How often a node was asked for its children.
  [[nodiscard]] uint64_t visits() const { return visits_; }

private:
  static constexpr uint32_t kSpacing = 4099;

  struct Node {
    std::string label;
    std::vector<NodeId> children;
  };

  [[nodiscard]] const Node &at(NodeId node) const { return nodes_.at((node.raw / kSpacing) - 1); }

  std::vector<Node> nodes_;
  mutable uint64_t visits_ = 0;
};

} // namespace dagfold::inspect
