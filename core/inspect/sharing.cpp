#include "inspect/sharing.h"

#include <cstddef>
#include <utility>
#include <vector>

#include "inspect/big_count.h"

namespace dagfold::inspect {

// A tree holds one copy of a node for each path to it. Paths are counted from the roots down, and a
// node's count is dropped once its children have it, so only the frontier holds long numbers.
Sharing measureSharing(const Reach &reach) {
  std::vector<BigCount> paths(reach.size());
  std::vector<uint32_t> edgesAwaited(reach.size());
  std::vector<uint32_t> ready;
  for (uint32_t node = 0; node < reach.size(); ++node) {
    paths[node] = BigCount(reach.rootUses(node));
    edgesAwaited[node] = reach.childUses(node);
    if (edgesAwaited[node] == 0)
      ready.push_back(node);
  }

  BigCount total;
  for (size_t next = 0; next < ready.size(); ++next) {
    const uint32_t node = ready[next];
    const BigCount count = std::exchange(paths[node], {});
    total += count;
    for (const uint32_t child : reach.children(node)) {
      // A leaf passes nothing on, so it need not hold a number while it waits for its last parent.
      (reach.children(child).empty() ? total : paths[child]) += count;
      if (--edgesAwaited[child] == 0)
        ready.push_back(child);
    }
  }
  return {.treeNodes = total.decimal(), .dagNodes = reach.size()};
}

Sharing measureSharing(const NodeSource &source, std::span<const NodeId> roots) {
  return measureSharing(Reach(source, roots));
}

} // namespace dagfold::inspect
