#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inspect/nodes.h"
#include "inspect/reach.h"
#include "inspect/sharing.h"

namespace dagfold::inspect {

/// The way to a node. Unlike an id, it outlives edits.
struct NodePath {
  /// As in `RootName`. No path has an empty item.
  std::string item;
  std::string field;
  /// The position of each child on the way down, as in "/0/2".
  std::string steps;
};

/// Some roots with all that they reach: what the graph draws and the figures count. Making one
/// walks the DAG, and any number of pictures can then be taken of it. It holds until the next edit.
/// Nodes are named by their numbers in `reach()`.
class Scene {
public:
  /// The position of the root with this item and field.
  using RootFinder = std::function<std::optional<uint32_t>(const NodePath &)>;

  /// Without `name` and `find`, each root is an expression that goes by its position.
  Scene(const NodeSource &source, std::vector<NodeId> roots, RootNamer name = {},
        RootFinder find = {});
  /// Each root has a label, which may be empty; neighbours with one label share it. Nodes are keyed
  /// by their ids, so that a label is seen to move from one to another.
  Scene(const NodeSource &source, std::vector<NodeId> roots, std::vector<std::string> labels);

  [[nodiscard]] const NodeSource &source() const { return source_; }
  [[nodiscard]] std::span<const NodeId> roots() const { return roots_; }
  [[nodiscard]] const RootNamer &namer() const { return name_; }
  [[nodiscard]] const Reach &reach() const { return reach_; }
  [[nodiscard]] const Sharing &sharing() const { return sharing_; }

  [[nodiscard]] NodePath pathTo(uint32_t node) const;
  /// The node at the end of as much of the path as exists.
  [[nodiscard]] std::optional<uint32_t> follow(const NodePath &path) const;
  /// A hash of `pathTo(node)`, never 0. An edit that changes a node's contents keeps its key.
  [[nodiscard]] uint32_t keyOf(uint32_t node) const;

private:
  const NodeSource &source_;
  std::vector<NodeId> roots_;
  RootNamer name_;
  RootFinder find_;
  Reach reach_;
  Sharing sharing_;
  mutable std::vector<uint32_t> keys_;
};

uint32_t keyOfRoot(const RootName &name);
uint32_t keyOfChild(uint32_t parentKey, uint32_t position);

} // namespace dagfold::inspect
