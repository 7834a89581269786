#include "seldag/order.h"

namespace dagfold::seldag {

void Order::moveBefore(NodeId node, NodeId other) {
  remove(node);
  const NodeId before = previous(other);
  const uint64_t base = at(before).rank;

  // Spreading the shortest run whose ranks span more than its length squared keeps an insertion
  // logarithmic on average (Dietz and Sleator's rule).
  uint64_t count = 1;
  NodeId end = other;
  for (; end && at(end).rank - base <= count * count; end = next(end))
    ++count;
  const uint64_t gap = end ? (at(end).rank - base) / count : kGap;
  uint64_t rank = base;
  for (NodeId spread = other; spread != end; spread = next(spread))
    at(spread).rank = rank += gap;

  at(node) = {base + (at(other).rank - base) / 2, before, other};
  at(before).next = at(other).previous = node;
}

} // namespace dagfold::seldag
