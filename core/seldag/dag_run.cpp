#include "seldag/dag_run.h"

#include <algorithm>

#include <fmt/format.h>

#include "inspect/clip.h"

namespace dagfold::seldag {
namespace {

std::string counted(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", withCommas(count), noun, count == 1 ? "" : "s");
}

} // namespace

bool DagRun::advance() {
  if (!hasRead_) {
    hasRead_ = !parser_.readStatement();
    return false;
  }
  if (interpreter_.runStatement())
    return false;
  for (uint32_t id = 1; isWatched() && id < graph_.endId(); ++id)
    interpreter_.graph.shortenTo(NodeId(id));
  return true;
}

const std::vector<NodeId> &DagRun::shown() const {
  if (!shown_) {
    shown_.emplace();
    for (NodeId node = graph_.order.first(); node; node = graph_.order.next(node)) {
      if (printer_.hasLine(node))
        shown_->push_back(node);
    }
  }
  return *shown_;
}

uint32_t DagRun::lineCount() const {
  return static_cast<uint32_t>(shown().size() + interpreter_.answers.size());
}

inspect::Line DagRun::line(uint32_t index) const {
  if (index >= shown().size()) {
    const Answer &answer = interpreter_.answers[index - shown().size()];
    return {"find", survivor(answer.node), answer.statement.span()};
  }
  const NodeId node = shown()[index];
  const Range range = graph_[node].range;
  return {printer_.name(node), node, range.end != 0 ? range.span() : Span()};
}

void DagRun::writeLine(uint32_t index, std::string &text) const {
  if (index < shown().size()) {
    printer_.writeLine(shown()[index], text);
    return;
  }
  const Answer &answer = interpreter_.answers[index - shown().size()];
  std::string question(sources.text(answer.statement.span()));
  std::erase(question, '\r');
  std::ranges::replace(question, '\n', ' ');
  text += fmt::format("// {}: {}{}", question, answer.node ? "found " : "not found", answer.name);
}

std::string DagRun::remark(uint32_t index) const {
  if (index >= shown().size())
    return {};
  const NodeId node = shown()[index];
  uint32_t uses = 0;
  for (UseId use = graph_[node].latestUse; use; use = graph_[use].next)
    ++uses;
  std::vector<std::string> parts;
  if (node == graph_.root.node())
    parts.emplace_back("root");
  else if (uses != 1)
    parts.push_back(uses == 0 ? "unused" : counted(uses, "use"));
  if (graph_.merges && graph_[node].state == Node::State::Apart)
    parts.emplace_back("not in the map");
  return parts.size() == 2 ? parts[0] + ", " + parts[1] : parts.empty() ? "" : parts[0];
}

std::string DagRun::headline() const {
  const Tally &tally = interpreter_.tally;
  std::string text = counted(shown().size(), "node");
  for (const auto &[count, noun] :
       {std::pair(tally.folds, "fold"), {tally.hits, "hit"}, {tally.merges, "merge"}})
    text += count > 0 ? ", " + counted(count, noun) : "";
  return text;
}

std::vector<inspect::Figure> DagRun::figures() const {
  const Tally &tally = interpreter_.tally;
  return {{"nodes", shown().size()},
          {"folds", tally.folds},
          {"hits", tally.hits},
          {"merges", tally.merges}};
}

void DagRun::describeEnd(inspect::StepSketch &step) const {
  if (interpreter_.narrator)
    interpreter_.narrator->addTables(step, {}, "");
}

void DagRun::appendRoots(std::vector<inspect::Root> &roots) const {
  for (NodeId node = graph_.order.first(); node; node = graph_.order.next(node)) {
    const bool isRoot = interpreter_.hasRoot && node == graph_.root.node();
    if (isRoot || (!graph_[node].latestUse && printer_.hasLine(node)))
      roots.push_back({node, isRoot ? "root" : ""});
  }
}

inspect::NodeLook DagRun::look(NodeId node) const {
  const Form &form = graph_[node].form;
  const bool isVariable = form.row < kUnknownOpcodes && !form.payload &&
                          printer_.isInline(Value(node)) && form.kind == Kind::Operation;
  return {isVariable ? "variable" : language.keyKinds[static_cast<size_t>(form.kind)].name,
          printer_.caption(node), graph_[node].state == Node::State::Changing};
}

void DagRun::appendChildren(NodeId node, std::vector<NodeId> &children) const {
  for (const Use &use : graph_.operands(node))
    children.push_back(use.value.node());
}

std::string DagRun::edgeLabel(NodeId node, uint32_t childIndex) const {
  const Value value = graph_.operand(node, childIndex);
  const Types type = graph_.type(value);
  // A condition code, a type and a block have the type of a chain, but order nothing.
  const bool isMarker =
      printer_.isInline(value) && (graph_.form(value).payload || graph_.op(value) == Op::Condition);
  if (type == script_.symbols.glue || (type == script_.symbols.chain && !isMarker))
    return script_.symbols.text(type);
  return value.result() > 0 ? fmt::format(":{}", value.result()) : "";
}

std::string DagRun::text(NodeId node, size_t mostBytes) const {
  std::string text;
  if (graph_[node].label && (!printer_.isInline(Value(node)) || !graph_[node].latestUse))
    printer_.writeLine(node, text, mostBytes);
  else
    printer_.writeOperand(Value(node), text);
  return inspect::clip(text, mostBytes);
}

uint32_t DagRun::bytes(NodeId node) const {
  return sizeof(Node) + graph_[node].operandCount * sizeof(Use);
}

NodeId DagRun::survivor(NodeId node) const {
  const NodeId last = graph_.survivor(node);
  return graph_[last].isLive() ? last : NodeId();
}

uint32_t DagRun::entryOf(NodeId node) const {
  return graph_[node].state == Node::State::InMap ? graph_[node].entry : 0;
}

std::string DagRun::entryText(uint32_t entry) const {
  constexpr size_t kEntryBytes = 60;
  return text(graph_.nodeOfEntry(entry), kEntryBytes);
}

std::string DagRun::explainExtra(const Key &key) const {
  return "opcode " + inspect::clip(script_.symbols.name(OpcodeId(key.extra)), kQuotedBytes);
}

std::string DagRun::explainWord(const Key &key, size_t index) const {
  const uint32_t word = key.words[index];
  if (index == 0)
    return "types " + inspect::clip(script_.symbols.text(Types(word)), kQuotedBytes);
  if (index >= Graph::kWordsBeforeOperands) {
    Value operand;
    operand.raw = word;
    return "operand " + printer_.operand(operand);
  }
  std::string text = word != 0 ? "payload " : "no payload";
  printer_.writePayload(Payload(word), text);
  return inspect::clip(text, kQuotedBytes);
}

} // namespace dagfold::seldag
