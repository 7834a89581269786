#include "metadata/reasons.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace dagfold::metadata {
namespace {

constexpr size_t kMostListed = 12;
constexpr size_t kReasonBytes = 200;

class Reasoner {
public:
  Reasoner(const Speller &speller, NodeId node)
      : speller_(speller), graph_(speller.graph), numbering_(speller.numbering), node_(node),
        fact_(numbering_.factOf(node)) {}

  inspect::Explanation explain(uint32_t place) {
    found_.subject = speller_.name(node_);
    found_.value = place == Fact::kNone ? "no id" : fmt::format("#{}", numbering_.idAt(place));
    addDefinitions();
    if (place == Fact::kNone) {
      add("No named metadata, global, function or instruction reaches it, so it is not written.");
      return found_;
    }
    if (fact_.isReached()) {
      addWay();
      addOwner();
    }
    addPlace(place);
    addForward();
    return found_;
  }

private:
  void add(std::string sentence, Span span = {}, uint32_t depth = 0, std::string text = {}) {
    found_.reasons.push_back({.depth = depth,
                              .text = std::move(text),
                              .span = span ? span : graph_[node_].span,
                              .sentence = std::move(sentence)});
  }

  void addDefinitions() {
    const Node &node = graph_[node_];
    add(node.isDistinct ? "It is distinct, so it is equal to no other node."
        : graph_.isUniquedByName(node_)
            ? "It is in a type with an `identifier`, so only its scope and name make it unique."
            : "It is uniqued: wherever the same is written, it is this one.",
        {}, 0, speller_.text(node_, kReasonBytes));
    size_t count = 0;
    for (const Definition &definition : speller_.module.definitions)
      if (definition.node == node_ && definition.name != node.name && count++ < kMostListed)
        add(fmt::format("`{}` turned out to be the same node.", spellName(definition.name)),
            definition.span, 1);
    if (count > kMostListed)
      add(fmt::format("So did {} more.", withCommas(count - kMostListed)), {}, 1);
  }

  void addWay() {
    const Root &root = speller_.module.roots[fact_.root];
    add(fmt::format("The walk first came to it from {}.", speller_.phrase(root)), root.word);
    // From the node upwards. A location or argument list at the top may have a way of its own.
    std::vector<Fact> way;
    size_t length = 0;
    for (Fact fact = fact_; fact.parent; fact = numbering_.factOf(fact.parent)) {
      if (length++ < kMostListed)
        way.push_back(fact);
      if (fact.parent == root.node)
        break;
    }
    if (length > way.size())
      add(fmt::format("It went down through {}, then:", counted(length - way.size(), "node")),
          root.word, 1);
    for (size_t index = way.size(); index-- > 0;) {
      const Fact &edge = way[index];
      add(fmt::format("`{}` is {} of `{}`.{}",
                      speller_.name(NodeId(graph_.operands(edge.parent)[edge.operand])),
                      speller_.operandName(edge.parent, edge.operand), speller_.name(edge.parent),
                      edge.wasDelayed ? " Being distinct under a uniqued node, it was delayed."
                                      : ""),
          graph_[edge.parent].span, 1);
    }
    add(fmt::format("The walk finished {} before it.", counted(fact_.walkNumber, "other")));
  }

  void addOwner() {
    const std::vector<Root> &roots = speller_.module.roots;
    if (fact_.sharedBy != Fact::kNone)
      add(fmt::format(
              "It belonged to `{}` until {} reached it too, so it is in the module's block.",
              speller_.owner(roots[fact_.root].function), speller_.phrase(roots[fact_.sharedBy])),
          roots[fact_.sharedBy].word);
    else if (fact_.owner != 0)
      add(fmt::format("Only `{}` reaches it, so it is in that function's block.",
                      speller_.owner(fact_.owner)),
          speller_.module.functions[fact_.owner - 1].span);
  }

  void addPlace(uint32_t place) {
    const Block &block = numbering_.blockAt(place);
    std::array<uint32_t, static_cast<size_t>(Group::ArgList) + 1> counts{};
    for (uint32_t earlier = block.first; earlier < place; ++earlier)
      ++counts[static_cast<size_t>(groupOf(graph_[numbering_.order()[earlier]]))];
    std::string list = block.firstId > 0 ? "the module's " + counted(block.firstId, "id") : "";
    for (size_t group = 0; group < counts.size(); ++group)
      if (counts[group] > 0)
        list += (list.empty() ? "" : ", ") +
                counted(counts[group], groupName(static_cast<Group>(group)));
    if (const size_t comma = list.rfind(", "); comma != std::string::npos)
      list.replace(comma, 1, " and");
    add(list.empty() ? "Nothing comes before it, so its id is `#0`."
                     : fmt::format("It comes after {}, so its id is `{}`.", list, found_.value));
  }

  void addForward() {
    const std::span<const uint32_t> operands = graph_.operands(node_);
    size_t count = 0;
    for (uint32_t index = 0; index < operands.size(); ++index)
      if (const NodeId operand(operands[index]);
          numbering_.isForward(node_, operand) && count++ < kMostListed)
        add(fmt::format("It refers forward to `{}`, which is `#{}`, as {}.", speller_.name(operand),
                        numbering_.factOf(operand).id, speller_.operandName(node_, index)),
            graph_[operand].span);
    if (count > kMostListed)
      add(fmt::format("It has {} more forward references.", withCommas(count - kMostListed)));
  }

  const Speller &speller_;
  const Graph &graph_;
  const Numbering &numbering_;
  NodeId node_;
  Fact fact_;
  inspect::Explanation found_;
};

} // namespace

inspect::Explanation explainNode(const Speller &speller, NodeId node, uint32_t place) {
  return Reasoner(speller, node).explain(place);
}

} // namespace dagfold::metadata
