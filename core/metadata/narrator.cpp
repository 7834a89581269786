#include "metadata/narrator.h"

#include <algorithm>

#include <fmt/format.h>

namespace dagfold::metadata {
namespace {

using inspect::StepRow;
using Type = Event::Type;

constexpr size_t kStepBytes = 400;

uint32_t lastOf(size_t count) { return count > 0 ? static_cast<uint32_t>(count - 1) : 0; }

uint32_t depthOf(Type type) {
  switch (type) {
  case Type::StartReading:
  case Type::StartWalk:
  case Type::StartOrder:
  case Type::StartForward:
    return 0;
  case Type::Stored:
  case Type::Reused:
  case Type::Root:
  case Type::Block:
  case Type::Forward:
    return 1;
  default:
    return 2;
  }
}

/// Fills in the step for one event.
class Teller {
public:
  Teller(const Event &event, const Speller &speller, inspect::StepSketch &step)
      : event_(event), speller_(speller), graph_(speller.graph), numbering_(speller.numbering),
        step_(step), name_(event.node ? speller.name(event.node) : "") {}

  void tell() {
    if (event_.type < Type::StartWalk) {
      step_.context = "uniquing";
      tellUniquing();
    } else if (event_.type < Type::StartOrder) {
      step_.context = "the walk";
      tellWalk();
      addWalkTables();
    } else {
      step_.context = event_.type < Type::StartForward ? "the ids" : "forward references";
      tellOrder();
      addIdTable(step_, speller_,
                 event_.type == Type::Placed ? event_.index : numbering_.factOf(event_.node).place);
    }
  }

private:
  void say(std::string_view kind, std::string sentence) {
    step_.kind = kind;
    step_.sentence = std::move(sentence);
  }
  void showOperand(NodeId node, uint32_t operand) {
    Pieces pieces = speller_.around(node, operand);
    step_.before = std::move(pieces.before);
    step_.part = std::move(pieces.operand);
    step_.after = std::move(pieces.after);
  }
  void showNode(uint32_t name) {
    step_.before = name != 0 ? spellName(name) + " = " : "";
    step_.part = speller_.text(event_.node, kStepBytes);
  }
  void showNode() { showNode(graph_[event_.node].name); }

  void tellUniquing() {
    const Node &node = graph_[event_.node];
    if (event_.type == Type::StartReading) {
      say("wait", "First the text is read. Each node is looked up by its contents, so that equal "
                  "nodes exist once.");
    } else if (event_.type == Type::Stored) {
      showNode();
      step_.mark = "new";
      say("store",
          node.isDistinct
              ? fmt::format("`{}` is distinct: it is stored without a lookup, and never merges.",
                            name_)
              : fmt::format("`{}` is like no node so far, and is stored.{}", name_, waiting()));
    } else if (event_.type == Type::Reused) {
      showNode(event_.index);
      step_.mark = "hit";
      const bool isRenamed = event_.index != 0 && event_.index != node.name;
      step_.result = isRenamed || event_.index == 0 ? name_ : "";
      say("reuse", isRenamed ? fmt::format("`{}` {}, so both are one node.",
                                           spellName(event_.index), likenessTo(event_.node))
                             : fmt::format("`{}` is already stored, and is used again.", name_));
    } else {
      tellChange();
    }
  }

  [[nodiscard]] std::string waiting() const {
    for (const uint32_t operand : graph_.operands(event_.node))
      if (operand != 0 && graph_[NodeId(operand)].kind == Kind::Placeholder)
        return fmt::format(" A placeholder stands for `{}`, which is not yet defined.",
                           speller_.name(NodeId(operand)));
    return {};
  }

  [[nodiscard]] std::string likenessTo(NodeId twin) const {
    return fmt::format(fmt::runtime(graph_.isUniquedByName(twin)
                                        ? "has the name of `{}`, in a type with an `identifier`"
                                        : "equals `{}`"),
                       speller_.name(twin));
  }

  void tellChange() {
    showOperand(event_.node, event_.index);
    const std::string change =
        fmt::format("`{}` gets `{}` as {}", name_,
                    speller_.name(NodeId(graph_.operands(event_.node)[event_.index])),
                    speller_.operandName(event_.node, event_.index));
    if (event_.type == Type::Patched) {
      say("substitute", change + ". It is distinct, so it needs no lookup.");
    } else if (event_.type == Type::Reentered) {
      say("substitute", change + ". It is looked up again, and is still unlike any other.");
    } else if (event_.type == Type::MadeDistinct) {
      say("fold", change + ". A node that holds itself cannot be looked up: it becomes distinct.");
    } else {
      step_.mark = "hit";
      say("reuse", fmt::format("{}. Now it {}: they merge, and its users change in turn.", change,
                               likenessTo(event_.other)));
    }
  }

  void tellRoot() {
    const Root &root = speller_.module.roots[numbering_.rootIndex()];
    const Kind kind = graph_[event_.node].kind;
    showNode();
    say("wait",
        fmt::format(
            "Next is `{}`, from {}.{}", name_, speller_.phrase(root),
            root.type == Root::Type::Location
                ? " It is written inside the instruction, so only its operands get ids."
            : kind == Kind::Local   ? " A local value gets its id last, in its function's block."
            : kind == Kind::ArgList ? " Only its constants are numbered now."
            : numbering_.factOf(event_.node).isReached() ? " The walk has been there already."
                                                         : ""));
  }

  void tellWalk() {
    if (event_.other)
      showOperand(event_.other, event_.index);
    else if (event_.node)
      showNode();
    const Fact fact = numbering_.factOf(event_.node);
    switch (event_.type) {
    case Type::StartWalk:
      say("wait", "Now the bitcode writer walks the graph, from named metadata, then globals, then "
                  "functions. A node is numbered after its operands.");
      break;
    case Type::Root:
      tellRoot();
      break;
    case Type::Pushed:
      say("substitute", fmt::format("`{}` is new to the walk, and goes on the worklist.", name_));
      break;
    case Type::Delayed:
      step_.mark = "left";
      say("wait", fmt::format("`{}` is distinct and `{}` is uniqued, so `{}` is delayed until the "
                              "uniqued nodes are done.",
                              name_, speller_.name(event_.other), name_));
      break;
    case Type::LeafNumbered:
      step_.mark = "new";
      say("store", fmt::format("`{}` is a {}, so it is numbered at once: number {} in the walk.",
                               name_, kindName(graph_[event_.node].kind), fact.walkNumber));
      break;
    case Type::Disowned:
      step_.mark = "hit";
      say("reuse",
          fmt::format("`{}` belonged to `{}`, and is now reached from elsewhere too. It moves to "
                      "the module{}.",
                      name_, speller_.owner(speller_.module.roots[fact.root].function),
                      graph_[event_.node].operandCount > 0 ? ", with all that is under it" : ""));
      break;
    case Type::Numbered:
      step_.mark = "new";
      say("store", fmt::format("`{}` has no operands left to visit. It leaves the worklist, and is "
                               "number {} in the walk.",
                               name_, fact.walkNumber));
      break;
    default:
      say("fold", event_.index == 1
                      ? fmt::format("The uniqued nodes are done, so `{}` moves from the delayed "
                                    "list to the worklist.",
                                    name_)
                      : fmt::format("The uniqued nodes are done, so {} move to the worklist. The "
                                    "last of them, `{}`, is on top and goes first.",
                                    counted(event_.index, "delayed node"), name_));
    }
  }

  [[nodiscard]] std::string markOf(NodeId node) const {
    if (node != event_.node || event_.type == Type::Root)
      return {};
    return event_.type == Type::Disowned ? "rewritten" : "new";
  }

  void addWalkTables() {
    const std::vector<Numbering::Visit> &worklist = numbering_.worklist();
    const auto count = [](const auto &list) { return static_cast<uint32_t>(list.size()); };
    step_.addTable("Worklist", {"Node", "Operands seen"}, count(worklist), lastOf(worklist.size()),
                   [&](uint32_t row) {
                     const auto [node, next] = worklist[row];
                     return StepRow{{speller_.name(node),
                                     fmt::format("{} of {}", next, graph_[node].operandCount)},
                                    markOf(node)};
                   });
    const std::vector<NodeId> &delayed = numbering_.delayed();
    step_.addTable("Delayed", {"Node"}, count(delayed), lastOf(delayed.size()), [&](uint32_t row) {
      return StepRow{{speller_.name(delayed[row])}, markOf(delayed[row])};
    });
    const std::vector<NodeId> &walked = numbering_.walked();
    const bool hasOwners = !speller_.module.functions.empty();
    std::vector<std::string> columns = {"Number", "Node", "Owner"};
    columns.resize(hasOwners ? 3 : 2);
    step_.addTable("Walk order", columns, count(walked),
                   event_.type == Type::Disowned ? numbering_.factOf(event_.node).walkNumber
                                                 : lastOf(walked.size()),
                   [&](uint32_t row) {
                     StepRow cells{{std::to_string(row), speller_.name(walked[row]),
                                    speller_.owner(numbering_.factOf(walked[row]).owner)},
                                   markOf(walked[row])};
                     cells.cells.resize(columns.size());
                     return cells;
                   });
  }

  void tellOrder() {
    switch (event_.type) {
    case Type::StartOrder:
      say("wait",
          numbering_.options.groups
              ? "Each block is now sorted: strings, constants, distinct nodes, uniqued "
                "nodes. That gives the bitcode ids, `#N`, which are not the `!N` of the text."
              : "Each block keeps the order of the walk. That gives the bitcode ids, `#N`, "
                "which are not the `!N` of the text.");
      break;
    case Type::Block:
      say("wait", event_.index == 0
                      ? "The module's block holds all that no one function owns."
                      : fmt::format("The block of `{}` holds what only it uses. Like every "
                                    "function's, its ids start after the module's, at `#{}`.",
                                    speller_.owner(event_.index), numbering_.blocks()[0].count));
      break;
    case Type::Placed:
      tellPlace();
      break;
    case Type::StartForward:
      say("wait", numbering_.forwardCount() == 0
                      ? "Every operand comes before its user: there is no forward reference."
                      : fmt::format("The order leaves {}: operands that a reader has not met yet. "
                                    "Of those, uniqued nodes have {}.",
                                    counted(numbering_.forwardCount(), "forward reference"),
                                    numbering_.uniquedForwardCount() > 0
                                        ? withCommas(numbering_.uniquedForwardCount())
                                        : "none"));
      break;
    default:
      tellForward();
    }
  }

  void tellPlace() {
    const uint32_t id = numbering_.idAt(event_.index);
    const Fact fact = numbering_.factOf(event_.node);
    const Group group = groupOf(graph_[event_.node]);
    showNode();
    step_.result = fmt::format("#{}", id);
    step_.mark = "new";
    say("store", group >= Group::Local
                     ? fmt::format("The {} `{}` follows the function's nodes, and gets id `#{}`.",
                                   groupName(group), name_, id)
                     : fmt::format("The {} `{}`, number {} in the walk, gets id `#{}`.",
                                   groupName(group), name_, fact.walkNumber, id));
  }

  void tellForward() {
    const std::span<const uint32_t> operands = graph_.operands(event_.node);
    const auto isForward = [&](uint32_t operand) {
      return numbering_.isForward(event_.node, NodeId(operand));
    };
    const auto first = std::ranges::find_if(operands, isForward);
    const auto others = std::count_if(first + 1, operands.end(), isForward);
    showOperand(event_.node, static_cast<uint32_t>(first - operands.begin()));
    step_.result = fmt::format("#{}", numbering_.factOf(NodeId(*first)).id);
    step_.otherMarks.push_back({NodeId(*first), "hit"});
    say("wait",
        fmt::format("`{}`, which is `#{}`, refers forward to `{}`{}. {}", name_,
                    numbering_.factOf(event_.node).id, step_.result,
                    others > 0 ? fmt::format(" and {} more", withCommas(others)) : "",
                    graph_[event_.node].isDistinct
                        ? "It is distinct, so a reader only has to fill in the operand later."
                        : "It is uniqued, so a reader must look it up again later."));
  }

  const Event &event_;
  const Speller &speller_;
  const Graph &graph_;
  const Numbering &numbering_;
  inspect::StepSketch &step_;
  std::string name_;
};

} // namespace

void addIdTable(inspect::StepSketch &step, const Speller &speller, uint32_t focus) {
  const Numbering &numbering = speller.numbering;
  const std::vector<NodeId> &order = numbering.order();
  std::vector<std::string> columns = {"Id", "Node", "Group", "Block"};
  columns.resize(speller.module.functions.empty() ? 3 : 4);
  const std::vector<NodeId> &walked = numbering.walked();
  if (order.size() < walked.size() || focus != Fact::kNone) {
    const uint32_t marked =
        focus != Fact::kNone ? numbering.factOf(order[focus]).walkNumber : focus;
    step.addTable("Walk order", {"Number", "Node"}, static_cast<uint32_t>(walked.size()),
                  marked != Fact::kNone ? marked : 0, [&](uint32_t row) {
                    return StepRow{{std::to_string(row), speller.name(walked[row])},
                                   row == marked ? "hit" : ""};
                  });
  }
  step.addTable("Bitcode ids", columns, static_cast<uint32_t>(order.size()),
                focus != Fact::kNone ? focus : 0, [&](uint32_t row) {
                  StepRow cells{{fmt::format("#{}", numbering.idAt(row)), speller.name(order[row]),
                                 std::string(groupName(groupOf(speller.graph[order[row]]))),
                                 speller.owner(numbering.blockAt(row).function)},
                                row == focus ? "new" : ""};
                  cells.cells.resize(columns.size());
                  return cells;
                });
}

void narrate(const Event &event, const Speller &speller, inspect::Run &run) {
  const Span span = event.span ? event.span : speller.graph[event.node].span;
  run.step(
      span, event.type == Type::Merged ? event.other : event.node,
      [&](inspect::StepSketch &step) { Teller(event, speller, step).tell(); }, depthOf(event.type));
}

} // namespace dagfold::metadata
