#include "metadata/picture.h"

#include <fmt/format.h>

namespace dagfold::metadata {

inspect::NodeLook Picture::look(NodeId node) const {
  const Node &shown = graph_[node];
  const Fact fact = speller_.numbering.factOf(node);
  std::string label = fact.hasId() ? fmt::format("#{} ", fact.id) : "";
  if (shown.isLeaf())
    return {kindName(shown.kind), label + speller_.name(node)};
  if (shown.kind == Kind::Placeholder)
    return {kindName(shown.kind), speller_.name(node), true};
  if (shown.name != 0)
    label += spellName(shown.name);
  if (shown.kind != Kind::Tuple)
    label.append(shown.name != 0 ? " " : "").append(kindName(shown.kind));
  else if (shown.name == 0)
    label += shown.operandCount > 0 ? "!{…}" : "!{}";
  return {shown.isDistinct ? "distinct" : "uniqued", label};
}

void Picture::appendChildren(NodeId node, std::vector<NodeId> &children) const {
  for (const uint32_t operand : graph_.operands(node))
    if (operand != 0)
      children.emplace_back(operand);
}

std::string Picture::edgeLabel(NodeId node, uint32_t childIndex) const {
  const std::span<const uint32_t> operands = graph_.operands(node);
  if (last_.node != node || last_.child > childIndex)
    last_ = {node};
  for (; last_.child < childIndex || operands[last_.operand] == 0; ++last_.operand)
    last_.child += operands[last_.operand] != 0 ? 1 : 0;
  std::string label(speller_.field(node, last_.operand));
  if (speller_.numbering.isForward(node, NodeId(operands[last_.operand])))
    label += label.empty() ? "forward" : ", forward";
  // Null operands have no edges, but they count.
  if (last_.operand != childIndex)
    return fmt::format("{}{}{}", last_.operand, label.empty() ? "" : ":", label);
  return label;
}

void Picture::appendRoots(std::vector<inspect::Root> &roots) const {
  std::vector<bool> isReached(graph_.size());
  std::vector<bool> isRoot(graph_.size());
  std::vector<NodeId> left;
  const auto add = [&](NodeId root, std::string label) {
    roots.push_back({root, std::move(label)});
    isRoot[root.raw] = true;
    for (left.push_back(root); !left.empty();) {
      const NodeId node = left.back();
      left.pop_back();
      if (!isReached[node.raw])
        appendChildren(node, left);
      isReached[node.raw] = true;
    }
  };
  for (const Root &root : speller_.module.roots)
    if (const NodeId node = graph_.current(root.node); !isRoot[node.raw])
      add(node, speller_.label(root));

  // Those that no other uses come first; what is left after them hangs from a cycle.
  std::vector<NodeId> others;
  std::vector<bool> isUsed(graph_.size());
  for (uint32_t raw = 1; raw < graph_.size(); ++raw) {
    const NodeId node(raw);
    if (isReached[raw] || graph_[node].replacement)
      continue;
    if (graph_[node].name != 0)
      others.push_back(node);
    for (const uint32_t operand : graph_.operands(node))
      isUsed[operand] = true;
  }
  for (const bool takesUsed : {false, true})
    for (const NodeId node : others)
      if (!isReached[node.raw] && (takesUsed || !isUsed[node.raw]))
        add(node, {});
}

} // namespace dagfold::metadata
