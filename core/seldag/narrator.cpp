#include "seldag/narrator.h"

#include <array>
#include <vector>

#include <fmt/format.h>

#include "inspect/clip.h"

namespace dagfold::seldag {
namespace {

using inspect::StepRow;
using inspect::StepSketch;

constexpr size_t kStepBytes = 240;

std::string aboutLostFlags(std::string_view name, uint16_t before, uint16_t after) {
  if (before == after)
    return {};
  std::string lost;
  Printer::writeFlags(before & ~after, lost);
  return fmt::format(" `{}` loses `{}`: it keeps only the flags that both have.", name,
                     lost.substr(1));
}

} // namespace

void Narrator::addTables(StepSketch &step, NodeId focus, std::string_view mark) const {
  if (!step.wantsTables)
    return;
  std::vector<NodeId> rows;
  uint32_t focusRow = 0;
  for (uint32_t id = 1; id < graph_.endId(); ++id) {
    const NodeId node(id);
    focusRow = node == focus ? static_cast<uint32_t>(rows.size()) : focusRow;
    if (graph_[node].state == Node::State::InMap || (node == focus && mark == "removed"))
      rows.push_back(node);
  }
  const auto rowCount = static_cast<uint32_t>(rows.size());
  step.addTable("CSE map", {"Node", "Key"}, rowCount,
                std::min(focusRow, std::max(rowCount, 1U) - 1), [&](uint32_t row) {
                  const NodeId node = rows[row];
                  return StepRow{
                      {graph_[node].label ? printer_.name(node) : "", printer_.key(node)},
                      std::string(node == focus ? mark : "")};
                });
  if (moves_.empty())
    return;
  step.addTable(
      "Cascade", {"Uses of", "Move to"}, moves_.size(), moves_.size() - 1, [&](uint32_t row) {
        return StepRow{{printer_.operand(moves_[row].from), printer_.operand(moves_[row].to)},
                       row + 1 == moves_.size() ? "rewritten" : ""};
      });
}

void Narrator::tell(Span span, NodeId node, uint32_t depth, std::string_view kind,
                    std::string_view mark, const Describe &describe) {
  run_.step(
      span, node,
      [&](StepSketch &step) {
        step.kind = kind;
        step.mark = mark;
        step.context = depth > 0 || kind == "substitute" ? "changing" : "building";
        describe(step);
      },
      depth);
}

void Narrator::tellChange(NodeId node, std::string_view kind, std::string_view mark,
                          const Describe &describe) {
  tell(run_.blamed, node, depth_ + moves_.size(), kind, mark, [&](StepSketch &step) {
    if (!moves_.empty()) {
      const Move &move = moves_[moves_.size() - 1];
      step.context = fmt::format("moving the uses of {} to {}", printer_.operand(move.from),
                                 printer_.operand(move.to));
    }
    step.part = printer_.line(node);
    describe(step);
  });
}

std::string Narrator::whyApart(NodeId node) const {
  const Form &form = graph_[node].form;
  if (node == graph_.entryToken)
    return "there is only one entry token";
  if (graph_.symbols.hasGlue(form.types))
    return "it produces glue, which ties it to one user";
  if (graph_.symbols.row(form).op == Op::Label)
    return "each label marks a place of its own";
  return graph_.merges ? "it was not in it before the change" : "merging is off";
}

std::string Narrator::aboutNew(NodeId node) const {
  const Form &form = graph_[node].form;
  if (graph_.symbols.row(form).shape == Shape::Commutative) {
    const NodeId mirror =
        graph_.find(form, std::array{graph_.operand(node, 1), graph_.operand(node, 0)});
    if (mirror && mirror != node)
      return fmt::format(" `{}` has the same operands in the other order, which is another key.",
                         printer_.name(mirror));
  }
  if (form.row < kUnknownOpcodes && graph_[node].operandCount > 0)
    return fmt::format(" Nothing need be known of `{}` for that.",
                       inspect::clip(graph_.symbols.name(form.opcode), kStepBytes));
  return {};
}

void Narrator::made(Range range, NodeId node) {
  tell(range.span(), node, 0, "store", "new", [&](StepSketch &step) {
    step.part = printer_.key(node);
    step.result = printer_.name(node);
    step.sentence =
        graph_[node].state == Node::State::InMap
            ? fmt::format("The map has no such node, so `{}` is made and enters it.{}", step.result,
                          aboutNew(node))
            : fmt::format("`{}` stays out of the map: {}.", step.result, whyApart(node));
    addTables(step, node, "new");
  });
}

void Narrator::found(Range range, const Form &asked, std::span<const Value> operands, NodeId node,
                     const Form &before) {
  tell(range.span(), node, 0, "reuse", "hit", [&](StepSketch &step) {
    const Form &after = graph_[node].form;
    step.part = printer_.request(asked, operands);
    step.result = printer_.name(node);
    step.sentence = fmt::format("The map already has this node, as `{}`.{}", step.result,
                                aboutLostFlags(step.result, before.flags, after.flags));
    if (after.detail != before.detail)
      step.sentence +=
          fmt::format(" It keeps the better alignment, and what is true of both: `{}`.",
                      inspect::clip(graph_.symbols.text(after.detail), kStepBytes));
    addTables(step, node, "hit");
  });
}

void Narrator::folded(Range range, const Form &asked, std::span<const Value> operands, Value result,
                      std::string_view reason) {
  tell(range.span(), result.node(), 0, "fold", "rewritten", [&](StepSketch &step) {
    step.part = printer_.request(asked, operands);
    step.result = printer_.operand(result);
    step.sentence = fmt::format("Folded to `{}`: {}.", step.result, reason);
    addTables(step, result.node(), "rewritten");
  });
}

void Narrator::rewritten(Range range, const Form &asked, std::span<const Value> operands,
                         const Form &form, std::span<const Value> newOperands,
                         std::string_view reason) {
  tell(range.span(), {}, 0, "fold", "rewritten", [&](StepSketch &step) {
    step.part = printer_.request(asked, operands);
    step.result = printer_.request(form, newOperands);
    step.sentence = fmt::format("Rewritten before the lookup: {}.", reason);
    addTables(step, {}, "");
  });
}

void Narrator::searched(Range asked, NodeId node) {
  tell(run_.blamed, node, 0, node ? "reuse" : "wait", "hit", [&](StepSketch &step) {
    step.context = "looking up";
    step.part = inspect::clip(run_.sources.text(asked.span()), kStepBytes);
    step.result = node ? printer_.name(node) : "";
    step.sentence = node ? fmt::format("The map has this node, as `{}`.", step.result)
                         : "The map has no such node, and `find` makes none.";
    addTables(step, node, "hit");
  });
}

void Narrator::replacing(Value from, Value to) {
  depth_ = 0;
  tell(run_.blamed, from.node(), 0, "substitute", "rewritten", [&](StepSketch &step) {
    uint32_t count = 0;
    for (UseId use = graph_[from.node()].latestUse; use; use = graph_[use].next)
      count += graph_[use].value == from ? 1 : 0;
    step.part = printer_.operand(from);
    step.result = printer_.operand(to);
    if (from == to)
      step.sentence = "The two are one value, so nothing changes.";
    else if (count == 0)
      step.sentence = fmt::format("Nothing uses `{}`, so no node changes.", step.part);
    else if (count == 1)
      step.sentence =
          fmt::format("The one use of `{}` is to move to `{}`.", step.part, step.result);
    else
      step.sentence = fmt::format("The {} uses of `{}` are to move to `{}`, the latest first.",
                                  withCommas(count), step.part, step.result);
    step.otherMarks = {{to.node(), "hit"}};
    addTables(step, from.node(), "rewritten");
  });
}

void Narrator::altering(std::string_view command, NodeId node, const Form &form,
                        std::span<const Value> operands) {
  depth_ = 1;
  lineBefore_ = printer_.line(node);
  tell(run_.blamed, node, 0, "substitute", "rewritten", [&](StepSketch &step) {
    step.part = lineBefore_;
    step.result = printer_.request(form, operands);
    step.sentence =
        fmt::format("`{}` changes `{}` in place. Nothing is folded.", command, printer_.name(node));
    addTables(step, node, "rewritten");
  });
}

void Narrator::left(NodeId node, bool wasInMap) {
  if (!wasInMap)
    return;
  tellChange(node, "leave", "left", [&](StepSketch &step) {
    step.sentence = fmt::format("`{}` leaves the map, because its key is about to change.",
                                printer_.name(node));
    addTables(step, node, "removed");
  });
}

void Narrator::moved(NodeId user, Value from, Value to) {
  tellChange(user, "change", "left", [&](StepSketch &step) {
    step.result = printer_.operand(to);
    step.part = printer_.operand(from);
    step.sentence = fmt::format("`{}` now uses `{}` in place of `{}`.", printer_.name(user),
                                step.result, step.part);
    // The operand that was moved last is the latest use of its new node.
    const uint32_t changed = graph_[to.node()].latestUse.raw - graph_[user].firstOperand.raw;
    const uint32_t count = graph_[user].operandCount;
    constexpr uint32_t kNear = 6;
    const uint32_t first = changed - std::min(changed, kNear);
    printer_.writeHead(user, step.before);
    step.before = inspect::clip(step.before, kStepBytes) + (first > 0 ? " …, " : " ");
    for (uint32_t index = first; index < changed; ++index)
      step.before += printer_.operand(graph_.operand(user, index)) + ", ";
    for (uint32_t index = changed + 1; index < std::min(count, changed + kNear); ++index)
      step.after += ", " + printer_.operand(graph_.operand(user, index));
    step.after += count > changed + kNear ? ", …" : "";
    addTables(step, user, "");
  });
}

void Narrator::altered(NodeId node) {
  tellChange(node, "change", "left", [&](StepSketch &step) {
    step.result = std::exchange(step.part, lineBefore_);
    step.sentence = fmt::format("`{}` is changed.", printer_.name(node));
    addTables(step, node, "");
  });
}

void Narrator::entered(NodeId node) {
  tellChange(node, "enter", "new", [&](StepSketch &step) {
    step.sentence =
        graph_[node].state == Node::State::InMap
            ? fmt::format("No node has the new key, so `{}` enters the map again. Its users need "
                          "not change.",
                          printer_.name(node))
            : fmt::format("`{}` stays out of the map: {}.", printer_.name(node), whyApart(node));
    addTables(step, node, "new");
  });
}

void Narrator::metTwin(NodeId node, NodeId twin, uint16_t flagsBefore) {
  tellChange(node, "merge", "left", [&](StepSketch &step) {
    step.result = printer_.name(twin);
    step.sentence = fmt::format("`{1}` already has the new key, so `{0}` merges into it{2}.{3}",
                                printer_.name(node), step.result,
                                graph_[node].latestUse ? ", and its users change in turn" : "",
                                aboutLostFlags(step.result, flagsBefore, graph_[twin].form.flags));
    step.otherMarks = {{twin, "hit"}};
    addTables(step, twin, "hit");
  });
}

void Narrator::merged(NodeId node, NodeId twin) {
  tellChange(twin, "delete", "hit", [&](StepSketch &step) {
    step.part = printer_.line(node);
    step.sentence =
        fmt::format("`{}` has no users left and is deleted. Its name now stands for `{}`.",
                    printer_.name(node), printer_.name(twin));
    addTables(step, twin, "hit");
  });
}

void Narrator::deleted(NodeId node) {
  tell(run_.blamed, node, 1, "delete", "removed", [&](StepSketch &step) {
    step.part = printer_.line(node);
    step.sentence = fmt::format("Nothing uses `{}`, so it is deleted.", printer_.name(node));
    addTables(step, node, graph_[node].entry != 0 ? "removed" : "");
  });
}

void Narrator::did(NodeId node, std::string_view sentence) {
  tell(run_.blamed, node, 0, "substitute", "hit", [&](StepSketch &step) {
    step.part = inspect::clip(run_.sources.text(run_.blamed), kStepBytes);
    step.sentence = fmt::format(fmt::runtime(sentence), node ? printer_.name(node) : "");
    addTables(step, node, "hit");
  });
}

} // namespace dagfold::seldag
