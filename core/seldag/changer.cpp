#include "seldag/changer.h"

#include <algorithm>
#include <utility>

#include "seldag/memory.h"

namespace dagfold::seldag {

// Only a node that comes after `bound` can depend on it, so the search is confined to those. Each
// that it finishes is moved before `bound`, and so is not searched again, now or by a later change.
NodeId Changer::putBefore(NodeId start, NodeId bound, Value forbidden) {
  Order &order = graph_.order;
  visits_.truncate(0);
  if (!order.isBefore(start, bound))
    visits_.push({start});
  while (!visits_.empty()) {
    budget_.charge(1);
    const Visit visit = visits_.back();
    if (visit.node == bound)
      return bound;
    if (visit.nextOperand == graph_[visit.node].operandCount) {
      order.moveBefore(visits_.pop().node, bound);
      continue;
    }
    const Value operand = graph_.operand(visit.node, visits_.back().nextOperand++);
    if (operand == forbidden)
      return visit.node;
    if (!order.isBefore(operand.node(), bound))
      visits_.push({operand.node()});
  }
  return {};
}

NodeId Changer::prepareToReplace(Value from, Value to) {
  NodeId earliest;
  for (UseId id = graph_[from.node()].latestUse; id; id = graph_[id].next) {
    budget_.charge(1);
    const Use &use = graph_[id];
    if (use.value == from && (!earliest || graph_.order.isBefore(use.user, earliest)))
      earliest = use.user;
  }
  return earliest ? putBefore(to.node(), earliest, from) : NodeId();
}

NodeId Changer::prepareToUse(NodeId user, Value operand) {
  return putBefore(operand.node(), user, {});
}

bool Changer::leave(NodeId node) {
  budget_.charge(1 + graph_[node].operandCount / 8);
  const bool wasInMap = graph_.leave(node);
  if (narrator != nullptr)
    narrator->left(node, wasInMap);
  return wasInMap;
}

bool Changer::settle(NodeId node, bool mayEnter, Blend blend) {
  const bool isMapped = graph_.isMapped(graph_[node].form, graph_[node].operandCount);
  const NodeId twin = isMapped ? graph_.requestTwin(node) : NodeId();
  if (!twin) {
    if (isMapped && mayEnter)
      graph_.enter(node);
    else
      graph_[node].state = Node::State::Apart;
    if (narrator != nullptr)
      narrator->entered(node);
    return false;
  }
  ++tally_.merges;
  const uint16_t flagsBefore = graph_[twin].form.flags;
  Form &kept = graph_[twin].form;
  const Form &lost = graph_[node].form;
  if (blend != Blend::Nothing)
    kept.flags &= lost.flags;
  if (blend == Blend::FlagsAndRange && kept.kind == Kind::Memory && kept.detail != lost.detail) {
    Symbols &symbols = graph_.symbols;
    budget_.chargeBytes(2 * (symbols.text(kept.detail).size() + symbols.text(lost.detail).size()));
    kept.detail =
        symbols.payload(withCommonRange(symbols.text(kept.detail), symbols.text(lost.detail)));
  }
  // The two have the same operands, so the twin may stand wherever the node does.
  if (graph_.order.isBefore(node, twin))
    graph_.order.moveBefore(twin, node);
  if (narrator != nullptr)
    narrator->metTwin(node, twin, flagsBefore);
  moves_.push({Value(node), Value(twin), graph_[node].latestUse, true});
  return true;
}

void Changer::moveUses() {
  while (!moves_.empty()) {
    if (moves_.back().next)
      moveNextUser();
    else
      finishMove();
  }
}

// Which of two twins survives depends on the order of the uses, so that is as in LLVM: the latest
// first, and one user's together only where they are neighbours.
void Changer::moveNextUser() {
  const Move move = moves_.back();
  const NodeId user = graph_[move.next].user;
  bool hasLeft = false;
  UseId id = move.next;
  for (; id && (graph_[id].user == user || !graph_[id].user);) {
    budget_.charge(1);
    const Use use = graph_[id];
    const UseId moved = std::exchange(id, use.next);
    if (!use.user || (!move.isMerge && use.value != move.from))
      continue;
    if (!std::exchange(hasLeft, true))
      leave(user);
    const Value to = move.isMerge ? Value(move.to.node(), use.value.result()) : move.to;
    graph_.setOperand(moved, to);
    if (narrator != nullptr)
      narrator->moved(user, use.value, to);
  }
  moves_.back().next = id;
  if (hasLeft)
    settle(user, true, Blend::FlagsAndRange);
}

void Changer::finishMove() {
  const Move move = moves_.pop();
  Value &root = graph_.root;
  if (!move.isMerge) {
    root = root == move.from ? move.to : root;
    return;
  }
  if (root.node() == move.from.node())
    root = Value(move.to.node(), root.result());
  graph_.destroy(move.from.node(), statement, move.to.node());
  if (narrator != nullptr)
    narrator->merged(move.from.node(), move.to.node());
}

void Changer::replace(Value from, Value to) {
  if (narrator != nullptr)
    narrator->replacing(from, to);
  if (from == to)
    return;
  moves_.push({from, to, graph_[from.node()].latestUse});
  moveUses();
}

void Changer::update(NodeId node, std::span<const Value> operands) {
  if (narrator != nullptr)
    narrator->altering("update", node, graph_[node].form, operands);
  if (std::ranges::equal(graph_.operands(node), operands, {}, &Use::value))
    return;
  const bool wasInMap = leave(node);
  for (uint32_t index = 0; index < operands.size(); ++index) {
    if (graph_.operand(node, index) != operands[index])
      graph_.setOperand(UseId(graph_[node].firstOperand.raw + index), operands[index]);
  }
  if (narrator != nullptr)
    narrator->altered(node);
  settle(node, wasInMap, Blend::Flags);
  moveUses();
}

void Changer::morph(NodeId node, const Form &form, std::span<const Value> operands) {
  if (narrator != nullptr)
    narrator->altering("morph", node, form, operands);
  if (graph_.find(form, operands) == node) {
    graph_[node].form = form;
    return;
  }
  unused_.truncate(0);
  for (const Use &use : graph_.operands(node))
    unused_.push(use.value.node());
  const bool wasInMap = leave(node);
  graph_[node].form = form;
  graph_.setOperands(node, operands);
  if (narrator != nullptr)
    narrator->altered(node);
  if (settle(node, wasInMap, Blend::Nothing)) {
    moveUses();
    return;
  }
  while (!unused_.empty()) {
    const NodeId old = unused_.pop();
    if (!isUnused(old))
      continue;
    for (const Use &use : graph_.operands(old))
      unused_.push(use.value.node());
    erase(old);
  }
}

bool Changer::isUnused(NodeId node) const {
  return graph_[node].isLive() && !graph_[node].latestUse && node != graph_.root.node() &&
         node != graph_.entryToken;
}

void Changer::erase(NodeId node) {
  budget_.charge(1 + graph_[node].operandCount);
  graph_.leave(node);
  graph_.destroy(node, statement);
  if (narrator != nullptr)
    narrator->deleted(node);
}

void Changer::prune() {
  for (NodeId node = graph_.order.last(); node; node = graph_.order.previous(node)) {
    budget_.charge(1);
    if (isUnused(node))
      erase(node);
  }
}

} // namespace dagfold::seldag
