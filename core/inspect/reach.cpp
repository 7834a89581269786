#include "inspect/reach.h"

#include <algorithm>

namespace dagfold::inspect {

Reach::Reach(const NodeSource &source, std::span<const NodeId> roots) {
  for (uint32_t root = 0; root < roots.size(); ++root) {
    const uint32_t index = add(roots[root], {.position = root});
    ++uses_[index].asRoot;
  }
  std::vector<NodeId> children;
  edgeStarts_.push_back(0);
  // `nodes_` is also the queue of the walk, so it grows under this loop.
  for (uint32_t parent = 0; parent < size(); ++parent) {
    children.clear();
    source.appendChildren(nodes_[parent], children);
    for (uint32_t child = 0; child < children.size(); ++child) {
      const uint32_t index = add(children[child], {.parent = parent, .position = child});
      ++uses_[index].asChild;
      edges_.push_back(index);
    }
    edgeStarts_.push_back(static_cast<uint32_t>(edges_.size()));
  }
}

std::optional<uint32_t> Reach::find(NodeId node) const {
  const auto found = indices_.find(node.raw);
  return found != indices_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<Reach::Use> Reach::usesOf(uint32_t index, std::span<const NodeId> roots,
                                      uint32_t most) const {
  std::vector<Use> found;
  const uint32_t byRoots = std::min(rootUses(index), most - std::min(childUses(index), most / 2));
  for (uint32_t root = 0; found.size() < byRoots; ++root) {
    if (roots[root] == nodes_[index])
      found.push_back({.position = root});
  }
  const uint32_t wanted = std::min(uses(index), most);
  uint32_t parent = 0;
  for (uint32_t edge = 0; found.size() < wanted; ++edge) {
    while (edgeStarts_[parent + 1] <= edge)
      ++parent;
    if (edges_[edge] == index)
      found.push_back({.parent = parent, .position = edge - edgeStarts_[parent]});
  }
  return found;
}

uint32_t Reach::add(NodeId node, Use use) {
  const auto [entry, isNew] = indices_.try_emplace(node.raw, size());
  if (isNew) {
    nodes_.push_back(node);
    uses_.push_back({.first = use});
  }
  return entry->second;
}

} // namespace dagfold::inspect
