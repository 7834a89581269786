#pragma once

#include <cstdint>
#include <functional>

#include "inspect/nodes.h"
#include "source/span.h"

namespace dagfold::metadata {

using inspect::NodeId;

/// Something that uniquing or numbering has just done.
struct Event {
  enum class Type : uint8_t {
    StartReading,
    /// `node` was written at `span`, under the name `index` (as `Node::name`).
    Stored,
    Reused,
    /// Operand `index` of `node` has changed. After `Merged`, `other` takes the node's place.
    Patched,
    Reentered,
    Merged,
    MadeDistinct,

    StartWalk,
    /// The walk starts from the current root.
    Root,
    /// The walk has come to `node`, as operand `index` of `other` or else as the root.
    Pushed,
    Delayed,
    LeafNumbered,
    Disowned,
    /// All operands of `node` are done.
    Numbered,
    /// `index` delayed nodes have joined the worklist.
    Released,

    StartOrder,
    /// Block `index` begins.
    Block,
    /// `node` has its id, as line `index` of the order.
    Placed,
    StartForward,
    /// `node` has operands that are not yet known to a reader.
    Forward
  };

  Type type;
  NodeId node;
  NodeId other;
  uint32_t index = 0;
  Span span;
};

/// Hands events to a listener, if there is one.
struct Events {
  std::function<void(const Event &)> listener;

  void tell(const Event &event) const {
    if (listener) [[unlikely]]
      listener(event);
  }
};

} // namespace dagfold::metadata
