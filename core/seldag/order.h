#pragma once

#include <cstdint>

#include "inspect/nodes.h"
#include "intern/store.h"

namespace dagfold::seldag {

using inspect::NodeId;

/// A list of nodes that can say at once which of two comes first. Each has a rank, with gaps
/// between them, and an insertion that finds no gap spreads out the nodes after it.
class Order {
public:
  Order() { links_.push({}); }

  /// Adds the next id, from 1 up, at the end.
  void append() {
    const NodeId node(links_.size());
    const NodeId before = last();
    links_.push({at(before).rank + kGap, before, NodeId()});
    at(before).next = at(NodeId()).previous = node;
  }
  void remove(NodeId node) {
    const Link link = at(node);
    at(link.previous).next = link.next;
    at(link.next).previous = link.previous;
  }
  void moveBefore(NodeId node, NodeId other);

  [[nodiscard]] bool isBefore(NodeId node, NodeId other) const {
    return links_[node.raw].rank < links_[other.raw].rank;
  }
  // These give none at either end.
  [[nodiscard]] NodeId first() const { return next(NodeId()); }
  [[nodiscard]] NodeId last() const { return previous(NodeId()); }
  [[nodiscard]] NodeId next(NodeId node) const { return links_[node.raw].next; }
  [[nodiscard]] NodeId previous(NodeId node) const { return links_[node.raw].previous; }

  [[nodiscard]] uint64_t bytes() const { return links_.bytes(); }

private:
  struct Link {
    uint64_t rank = 0;
    NodeId previous;
    NodeId next;
  };
  static constexpr uint64_t kGap = 1U << 24;

  Link &at(NodeId node) { return links_[node.raw]; }

  /// The first link stands for both ends.
  Store<Link> links_;
};

} // namespace dagfold::seldag
