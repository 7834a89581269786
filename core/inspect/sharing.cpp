#include "inspect/sharing.h"

#include <algorithm>
#include <utility>

#include <ankerl/unordered_dense.h>

#include "inspect/big_count.h"

namespace dagfold::inspect {

// A tree holds one copy of a node for each path to it. Paths are counted from the roots down, and a
// node's count is dropped once its children have it, so only the frontier holds long numbers.
// Copies are totalled by the size of their node, so that bytes take one product for each size.
Sharing measureSharing(const NodeSource &source, const Reach &reach) {
  ankerl::unordered_dense::map<uint32_t, uint32_t> groupOfSize;
  std::vector<uint32_t> groups(reach.size());
  std::vector<BigCount> paths(reach.size());
  std::vector<uint32_t> edgesAwaited(reach.size());
  std::vector<uint32_t> ready;
  uint64_t dagBytes = 0;
  for (uint32_t node = 0; node < reach.size(); ++node) {
    const uint32_t bytes = source.bytes(reach.node(node));
    dagBytes += bytes;
    groups[node] =
        groupOfSize.try_emplace(bytes, static_cast<uint32_t>(groupOfSize.size())).first->second;
    paths[node] = BigCount(reach.rootUses(node));
    edgesAwaited[node] = reach.childUses(node);
    if (edgesAwaited[node] == 0)
      ready.push_back(node);
  }

  std::vector<BigCount> copies(groupOfSize.size());
  for (size_t next = 0; next < ready.size(); ++next) {
    const uint32_t node = ready[next];
    const BigCount count = std::exchange(paths[node], {});
    copies[groups[node]] += count;
    for (const uint32_t child : reach.children(node)) {
      // A leaf passes nothing on, so it need not hold a number while it waits for its last parent.
      (reach.children(child).empty() ? copies[groups[child]] : paths[child]) += count;
      if (--edgesAwaited[child] == 0)
        ready.push_back(child);
    }
  }

  BigCount treeNodes;
  BigCount treeBytes;
  for (const auto &[bytes, group] : groupOfSize) {
    treeNodes += copies[group];
    treeBytes += copies[group].times(bytes);
  }
  return {.treeNodes = treeNodes.decimal(),
          .dagNodes = reach.size(),
          .treeBytes = treeBytes.decimal(),
          .dagBytes = std::to_string(dagBytes)};
}

Sharing measureSharing(const NodeSource &source, std::span<const NodeId> roots) {
  return measureSharing(source, Reach(source, roots));
}

std::vector<uint32_t> mostUsed(const Reach &reach, size_t most) {
  std::vector<uint32_t> best;
  for (uint32_t node = 0; node < reach.size(); ++node) {
    const auto place = std::ranges::partition_point(
        best, [&](uint32_t other) { return reach.uses(other) >= reach.uses(node); });
    if (reach.uses(node) > 1)
      best.insert(place, node);
    best.resize(std::min(best.size(), most));
  }
  return best;
}

} // namespace dagfold::inspect
