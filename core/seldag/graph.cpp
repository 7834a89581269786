#include "seldag/graph.h"

#include <array>
#include <utility>

#include "source/limits.h"

namespace dagfold::seldag {

static_assert(limits::kMemoryBytes / sizeof(Node) < Value::kMostNodes);
static_assert(limits::kElements + Graph::kWordsBeforeOperands <= Key::kMaxWords);

Graph::Graph(Interner &map, Symbols &symbols, bool merges)
    : symbols(symbols), merges(merges), map_(map) {
  nodes_.push({});
  uses_.push({});
  Form form = symbols.form("EntryToken");
  form.types = symbols.list(std::array{symbols.chain, symbols.glue});
  entryToken = add(form, {}, {});
  (*this)[entryToken].label = Label::ofNumber(0);
}

NodeId Graph::survivor(NodeId node) const {
  while ((*this)[node].twin)
    node = (*this)[node].twin;
  return node;
}

NodeId Graph::shortenTo(NodeId node) {
  const NodeId last = survivor(node);
  while (node != last)
    node = std::exchange((*this)[node].twin, last);
  return last;
}

NodeId Graph::requestKey() {
  place_ = map_.request(key_);
  return place_.id != 0 ? nodeOfEntry(place_.id) : NodeId();
}

NodeId Graph::requestTwin(NodeId node) {
  uint32_t *word = beginKey((*this)[node].form, (*this)[node].operandCount);
  for (const Use &use : operands(node))
    *word++ = use.value.raw;
  return requestKey();
}

NodeId Graph::find(const Form &form, std::span<const Value> operands) {
  setKey(form, operands);
  const uint32_t entry = map_.find(key_).id;
  return entry != 0 ? nodeOfEntry(entry) : NodeId();
}

NodeId Graph::add(const Form &form, std::span<const Value> operands, Range range) {
  const NodeId node(nodes_.push({.form = form, .range = range}));
  order.append();
  setOperands(node, operands);
  return node;
}

void Graph::enter(NodeId node) {
  Node &entering = (*this)[node];
  entering.state = Node::State::InMap;
  if (entering.entry != 0 && map_.key(entering.entry).head() == key_.head()) {
    map_.reinsert(place_, entering.entry, key_);
    return;
  }
  entering.entry = map_.insert(place_, key_, 1);
  map_.setNote(entering.entry, 0, node.raw);
}

bool Graph::leave(NodeId node) {
  Node &leaving = (*this)[node];
  if (std::exchange(leaving.state, Node::State::Changing) != Node::State::InMap)
    return false;
  map_.erase(leaving.entry);
  return true;
}

void Graph::link(UseId use, Value value) {
  const UseId next = std::exchange((*this)[value.node()].latestUse, use);
  Use &linked = uses_[use.raw];
  linked = {value, linked.user, UseId(), next};
  uses_[next.raw].previous = use;
}

void Graph::unlink(UseId use) {
  const Use old = uses_[use.raw];
  (old.previous ? uses_[old.previous.raw].next : (*this)[old.value.node()].latestUse) = old.next;
  uses_[old.next.raw].previous = old.previous;
}

void Graph::dropOperands(NodeId node) {
  const Node &user = (*this)[node];
  for (uint32_t index = 0; index < user.operandCount; ++index) {
    unlink(UseId(user.firstOperand.raw + index));
    uses_[user.firstOperand.raw + index].user = {};
  }
}

void Graph::setOperands(NodeId node, std::span<const Value> operands) {
  dropOperands(node);
  Node &user = (*this)[node];
  if (operands.size() > user.operandCount) {
    user.firstOperand = UseId(uses_.size());
    uses_.extend(operands.size());
  }
  user.operandCount = static_cast<uint32_t>(operands.size());
  for (uint32_t index = 0; index < user.operandCount; ++index) {
    uses_[user.firstOperand.raw + index].user = node;
    link(UseId(user.firstOperand.raw + index), operands[index]);
  }
}

void Graph::destroy(NodeId node, Range by, NodeId twin) {
  dropOperands(node);
  order.remove(node);
  Node &gone = (*this)[node];
  gone.state = twin ? Node::State::Merged : Node::State::Deleted;
  gone.range = by;
  gone.twin = twin;
}

void Graph::clear(Range by) {
  for (NodeId node = order.last(); node; node = order.previous(node)) {
    if (node == entryToken)
      continue;
    leave(node);
    destroy(node, by);
  }
  root = {};
  Node &entry = (*this)[entryToken];
  entry.label = Label::ofNumber(0);
  entry.range = {};
}

} // namespace dagfold::seldag
