#include "metadata/numbering.h"

#include <algorithm>

namespace dagfold::metadata {

Group groupOf(const Node &node) {
  switch (node.kind) {
  case Kind::String:
    return Group::String;
  case Kind::Constant:
    return Group::Constant;
  case Kind::Local:
    return Group::Local;
  case Kind::ArgList:
    return Group::ArgList;
  default:
    return node.isDistinct ? Group::Distinct : Group::Uniqued;
  }
}

bool Numbering::advance() {
  if (facts_.empty()) {
    facts_.resize(graph_.size());
    events_.tell({Event::Type::StartWalk});
  }
  if (root_ == module_.roots.size()) {
    arrange();
    countForward();
    return true;
  }
  const Root &root = module_.roots[root_];
  events_.tell({Event::Type::Root, root.node, {}, 0, root.word});
  if (root.type == Root::Type::Location || graph_[root.node].kind == Kind::ArgList) {
    const std::span<const uint32_t> operands = graph_.operands(root.node);
    for (uint32_t index = 0; index < operands.size(); ++index)
      walkFrom(NodeId(operands[index]), root.node, index);
  } else {
    walkFrom(root.node, {}, 0);
  }
  ++root_;
  return false;
}

void Numbering::number(NodeId node) {
  facts_[node.raw].walkNumber = static_cast<uint32_t>(walked_.size());
  walked_.push_back(node);
}

bool Numbering::arrive(NodeId node, NodeId parent, uint32_t operand) {
  budget_.charge(1);
  if (!node || graph_[node].kind == Kind::Local)
    return false;
  const uint32_t function = module_.roots[root_].function;
  Fact &fact = facts_[node.raw];
  if (fact.isReached()) {
    if (fact.owner != 0 && fact.owner != function)
      disown(node, parent, operand);
    return false;
  }
  fact = {.root = root_, .parent = parent, .operand = operand, .owner = function};
  if (!graph_[node].isLeaf())
    return true;
  number(node);
  events_.tell({Event::Type::LeafNumbered, node, parent, operand});
  return false;
}

/// The module's block cannot refer into a function's, so all that is under the node goes with it.
void Numbering::disown(NodeId node, NodeId parent, uint32_t operand) {
  for (std::vector<uint32_t> left = {node.raw}; !left.empty();) {
    const NodeId next(left.back());
    left.pop_back();
    budget_.charge(1);
    if (Fact &fact = facts_[next.raw]; fact.owner != 0) {
      fact.owner = 0;
      fact.sharedBy = root_;
      left.insert(left.end(), graph_.operands(next).begin(), graph_.operands(next).end());
    }
  }
  events_.tell({Event::Type::Disowned, node, parent, operand});
}

void Numbering::walkFrom(NodeId start, NodeId parent, uint32_t operand) {
  if (!arrive(start, parent, operand))
    return;
  worklist_.push_back({start});
  events_.tell({Event::Type::Pushed, start, parent, operand});
  while (!worklist_.empty()) {
    const NodeId node = worklist_.back().node;
    if (const uint32_t index = worklist_.back().nextOperand++; index < graph_[node].operandCount) {
      const NodeId child(graph_.operands(node)[index]);
      if (!arrive(child, node, index))
        continue;
      const bool waits = options.delays && graph_[child].isDistinct && !graph_[node].isDistinct;
      facts_[child.raw].wasDelayed = waits;
      if (waits)
        delayed_.push_back(child);
      else
        worklist_.push_back({child});
      events_.tell({waits ? Event::Type::Delayed : Event::Type::Pushed, child, node, index});
      continue;
    }
    worklist_.pop_back();
    number(node);
    events_.tell({Event::Type::Numbered, node});
    const bool isInUniqued = !worklist_.empty() && !graph_[worklist_.back().node].isDistinct;
    if (!isInUniqued && !delayed_.empty()) {
      const auto count = static_cast<uint32_t>(delayed_.size());
      for (const NodeId waiting : delayed_)
        worklist_.push_back({waiting});
      delayed_.clear();
      events_.tell({Event::Type::Released, worklist_.back().node, {}, count});
    }
  }
}

void Numbering::place(NodeId node, uint32_t function) {
  const auto place = static_cast<uint32_t>(order_.size());
  if (blocks_.back().function != function) {
    blocks_.push_back({function, place, 0, blocks_[0].count});
    events_.tell({Event::Type::Block, {}, {}, function, module_.functions[function - 1].span});
  }
  Block &block = blocks_.back();
  if (Fact &fact = facts_[node.raw]; !fact.hasId()) {
    fact.place = place;
    fact.id = block.firstId + block.count;
  }
  ++block.count;
  order_.push_back(node);
  budget_.charge(1);
  events_.tell({Event::Type::Placed, node, {}, place});
}

void Numbering::placeLocals(uint32_t function) {
  const auto placeOnce = [&](NodeId node, Kind kind) {
    if (graph_[node].kind == kind && std::exchange(facts_[node.raw].owner, function) != function)
      place(node, function);
  };
  const std::vector<NodeId> &locals = module_.functions[function - 1].locals;
  for (const NodeId node : locals) {
    placeOnce(node, Kind::Local);
    for (const uint32_t argument : graph_.operands(node))
      placeOnce(NodeId(argument), Kind::Local);
  }
  for (const NodeId node : locals)
    placeOnce(node, Kind::ArgList);
}

void Numbering::arrange() {
  events_.tell({Event::Type::StartOrder});
  // A counting sort, by function and then by group, that keeps the order of the walk.
  constexpr uint32_t kGroups = static_cast<uint32_t>(Group::Local);
  const auto binOf = [&](NodeId node) {
    return facts_[node.raw].owner * kGroups +
           (options.groups ? static_cast<uint32_t>(groupOf(graph_[node])) : 0);
  };
  std::vector<uint32_t> ends((module_.functions.size() + 1) * kGroups + 1);
  for (const NodeId node : walked_)
    ++ends[binOf(node) + 1];
  for (size_t bin = 1; bin < ends.size(); ++bin)
    ends[bin] += ends[bin - 1];
  std::vector<NodeId> sorted(walked_.size());
  for (const NodeId node : walked_)
    sorted[ends[binOf(node)]++] = node;

  blocks_.push_back({});
  events_.tell({Event::Type::Block});
  uint32_t next = 0;
  for (uint32_t function = 0; function <= module_.functions.size(); ++function) {
    for (; next < ends[(function + 1) * kGroups - 1]; ++next)
      place(sorted[next], function);
    if (function > 0)
      placeLocals(function);
  }
}

bool Numbering::isForward(NodeId user, NodeId operand) const {
  const Fact used = factOf(operand);
  return used.hasId() && used.id >= factOf(user).id && graph_[user].kind != Kind::ArgList;
}

void Numbering::countForward() {
  std::vector<NodeId> users;
  for (const NodeId node : walked_) {
    const auto count = static_cast<uint32_t>(std::ranges::count_if(
        graph_.operands(node), [&](uint32_t operand) { return isForward(node, NodeId(operand)); }));
    forwardCount_ += count;
    uniquedForwardCount_ += graph_[node].isDistinct ? 0 : count;
    if (count > 0)
      users.push_back(node);
  }
  events_.tell({Event::Type::StartForward});
  for (const NodeId node : users)
    events_.tell({Event::Type::Forward, node});
}

const Block &Numbering::blockAt(uint32_t place) const {
  return std::ranges::upper_bound(blocks_, place, {}, &Block::first)[-1];
}

} // namespace dagfold::metadata
