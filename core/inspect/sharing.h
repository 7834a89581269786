#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "inspect/nodes.h"
#include "inspect/reach.h"

namespace dagfold::inspect {

struct Sharing {
  /// The nodes needed if nothing were shared: exact at any size, in decimal.
  std::string treeNodes;
  /// The distinct nodes.
  uint32_t dagNodes = 0;
  /// The bytes of those nodes' keys, in decimal.
  std::string treeBytes;
  std::string dagBytes;
  /// The edges that lead back to a node above them. The tree would be endless, so it leaves them
  /// out.
  uint32_t backEdges = 0;
};

Sharing measureSharing(const NodeSource &source, const Reach &reach);
Sharing measureSharing(const NodeSource &source, std::span<const NodeId> roots);

/// The numbers of up to `most` nodes with more than one use, the most used first.
std::vector<uint32_t> mostUsed(const Reach &reach, size_t most);

} // namespace dagfold::inspect
