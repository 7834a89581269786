#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "inspect/nodes.h"
#include "inspect/reach.h"

namespace dagfold::inspect {

struct Sharing {
  /// The nodes needed if nothing were shared: exact at any size, in decimal.
  std::string treeNodes;
  /// The distinct nodes.
  uint64_t dagNodes = 0;
};

Sharing measureSharing(const Reach &reach);
Sharing measureSharing(const NodeSource &source, std::span<const NodeId> roots);

} // namespace dagfold::inspect
