#include "inspect/sharing.h"

#include <algorithm>
#include <utility>

#include <ankerl/unordered_dense.h>

#include "inspect/big_count.h"

namespace dagfold::inspect {
namespace {

/// Ranks the nodes so that only an edge which closes a cycle fails to lead to a higher rank.
std::vector<uint32_t> rankDepthFirst(const Reach &reach) {
  struct Visit {
    uint32_t node;
    uint32_t childrenSeen;
  };
  std::vector<uint32_t> ranks(reach.size());
  std::vector<bool> isSeen(reach.size());
  std::vector<Visit> path;
  uint32_t left = reach.size();
  const auto enter = [&](uint32_t node) {
    if (!isSeen[node])
      path.push_back({node, 0});
    isSeen[node] = true;
  };
  // The roots have the lowest numbers.
  for (uint32_t root = 0; left > 0; ++root) {
    for (enter(root); !path.empty();) {
      Visit &top = path.back();
      if (top.childrenSeen < reach.children(top.node).size()) {
        enter(reach.children(top.node)[top.childrenSeen++]);
      } else {
        ranks[top.node] = --left;
        path.pop_back();
      }
    }
  }
  return ranks;
}

/// Each node after its parents, and as soon as can be. Edges that go against the `ranks`, if there
/// are any, are left out; without them the order stops short at a cycle.
std::vector<uint32_t> parentsFirst(const Reach &reach, const std::vector<uint32_t> &ranks) {
  const auto counts = [&](uint32_t parent, uint32_t child) {
    return ranks.empty() || ranks[parent] < ranks[child];
  };
  std::vector<uint32_t> edgesAwaited(reach.size());
  for (uint32_t node = 0; node < reach.size(); ++node)
    for (const uint32_t child : reach.children(node))
      edgesAwaited[child] += counts(node, child) ? 1 : 0;
  std::vector<uint32_t> order;
  for (uint32_t node = 0; node < reach.size(); ++node)
    if (edgesAwaited[node] == 0)
      order.push_back(node);
  for (size_t next = 0; next < order.size(); ++next)
    for (const uint32_t child : reach.children(order[next]))
      if (counts(order[next], child) && --edgesAwaited[child] == 0)
        order.push_back(child);
  return order;
}

} // namespace

// A tree holds one copy of a node for each path to it. Paths are counted from the roots down, and a
// node's count is dropped once its children have it, so only the frontier holds long numbers.
// Copies are totalled by the size of their node, so that bytes take one product for each size.
Sharing measureSharing(const NodeSource &source, const Reach &reach) {
  ankerl::unordered_dense::map<uint32_t, uint32_t> groupOfSize;
  std::vector<uint32_t> groups(reach.size());
  std::vector<BigCount> paths(reach.size());
  uint64_t dagBytes = 0;
  for (uint32_t node = 0; node < reach.size(); ++node) {
    const uint32_t bytes = source.bytes(reach.node(node));
    dagBytes += bytes;
    groups[node] =
        groupOfSize.try_emplace(bytes, static_cast<uint32_t>(groupOfSize.size())).first->second;
    paths[node] = BigCount(reach.rootUses(node));
  }

  std::vector<BigCount> copies(groupOfSize.size());
  std::vector<bool> isCounted(reach.size());
  uint32_t backEdges = 0;
  std::vector<uint32_t> order = parentsFirst(reach, {});
  if (order.size() < reach.size())
    order = parentsFirst(reach, rankDepthFirst(reach));
  for (const uint32_t node : order) {
    isCounted[node] = true;
    const BigCount count = std::exchange(paths[node], {});
    copies[groups[node]] += count;
    for (const uint32_t child : reach.children(node)) {
      // A leaf passes nothing on, so it need not hold a number while it waits for its last parent.
      if (isCounted[child])
        ++backEdges;
      else
        (reach.children(child).empty() ? copies[groups[child]] : paths[child]) += count;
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
          .dagBytes = std::to_string(dagBytes),
          .backEdges = backEdges};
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
