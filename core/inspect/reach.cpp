#include "inspect/reach.h"

namespace dagfold::inspect {

Reach::Reach(const NodeSource &source, std::span<const NodeId> roots) {
  for (const NodeId root : roots) {
    const uint32_t index = add(root);
    ++uses_[index].asRoot;
  }
  std::vector<NodeId> children;
  edgeStarts_.push_back(0);
  // `nodes_` is also the queue of the walk, so it grows under this loop.
  for (uint32_t parent = 0; parent < size(); ++parent) {
    children.clear();
    source.appendChildren(nodes_[parent], children);
    for (const NodeId child : children) {
      const uint32_t index = add(child);
      ++uses_[index].asChild;
      edges_.push_back(index);
    }
    edgeStarts_.push_back(static_cast<uint32_t>(edges_.size()));
  }
}

uint32_t Reach::add(NodeId node) {
  const auto [entry, isNew] = indices_.try_emplace(node.raw, size());
  if (isNew) {
    nodes_.push_back(node);
    uses_.emplace_back();
  }
  return entry->second;
}

} // namespace dagfold::inspect
