#include "metadata/result.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "source/json_string.h"

namespace dagfold::metadata {

Result::Result(const Speller &speller)
    : speller_(speller), graph_(speller.graph), numbering_(speller.numbering) {
  for (const Block &block : numbering_.blocks()) {
    if (block.count > 0)
      rows_.push_back({{}, block.first});
    for (uint32_t place = block.first; place < block.first + block.count; ++place)
      rows_.push_back({numbering_.order()[place], place});
  }
  std::vector<bool> isInInstruction(graph_.size());
  for (const Root &root : speller.module.roots)
    isInInstruction[root.node.raw] = root.type == Root::Type::Location;
  for (const Definition &definition : speller.module.definitions) {
    const NodeId node = definition.node;
    if (definition.name != graph_[node].name)
      aliases_.emplace_back(node, definition.name);
    else if (!numbering_.factOf(node).hasId() && !isInInstruction[node.raw])
      unreached_.push_back(node);
  }
  std::ranges::sort(aliases_);
  if (!unreached_.empty())
    rows_.push_back({{}, Fact::kNone});
  for (const NodeId node : unreached_)
    rows_.push_back({node, Fact::kNone});
}

inspect::Line Result::line(uint32_t index) const {
  const auto [node, place] = rows_[index];
  const uint32_t function = place != Fact::kNone ? numbering_.blockAt(place).function : 0;
  if (!node)
    return {.span = function != 0 ? speller_.module.functions[function - 1].span : Span()};
  return {graph_[node].name != 0
              ? spellName(graph_[node].name)
              : fmt::format("{}#{}", function != 0 ? speller_.owner(function) : "",
                            numbering_.idAt(place)),
          node, graph_[node].span};
}

void Result::writeHeading(uint32_t place, std::string &text) const {
  if (place == Fact::kNone) {
    text += "; not written, as nothing reaches them";
    return;
  }
  const Block &block = numbering_.blockAt(place);
  text += fmt::format("; {}{}: {}", block.function != 0 ? "function " : "",
                      speller_.owner(block.function), counted(block.count, "id"));
}

void Result::writeLine(uint32_t index, std::string &text) const {
  constexpr size_t kUnreachedBytes = 400;
  const auto [node, place] = rows_[index];
  if (!node) {
    writeHeading(place, text);
    return;
  }
  // Outside any block, an id could be that of any function.
  if (place == Fact::kNone)
    text += spellName(graph_[node].name) + " = " + speller_.text(node, kUnreachedBytes);
  else
    speller_.writeWithIds(node, text += '#' + std::to_string(numbering_.idAt(place)) + " = ");
}

std::string Result::remark(uint32_t index) const {
  constexpr size_t kMostInRemark = 4;
  const auto [node, place] = rows_[index];
  if (!node || place == Fact::kNone)
    return {};
  std::string text = graph_[node].name != 0 ? spellName(graph_[node].name) : "";
  const auto aliases =
      std::ranges::equal_range(aliases_, node, {}, &std::pair<NodeId, uint32_t>::first);
  for (size_t alias = 0; alias < std::min(aliases.size(), kMostInRemark); ++alias)
    text += " = " + spellName(aliases[static_cast<ptrdiff_t>(alias)].second);
  text += aliases.size() > kMostInRemark ? " = …" : "";

  std::array<uint32_t, kMostInRemark> listed{};
  size_t count = 0;
  for (const uint32_t operand : graph_.operands(node)) {
    if (!numbering_.isForward(node, NodeId(operand)) ||
        std::ranges::find(listed, operand) != listed.end())
      continue;
    if (count == kMostInRemark)
      return text + " …";
    text += count > 0 ? " #" : text.empty() ? "forward #" : ", forward #";
    text += std::to_string(numbering_.factOf(NodeId(operand)).id);
    listed[count++] = operand;
  }
  return text;
}

std::string Result::headline() const {
  if (numbering_.order().empty())
    return unreached_.empty() ? "no metadata" : "no bitcode ids, as nothing reaches these nodes";
  const bool isAsLlvm = numbering_.options.delays && numbering_.options.groups;
  const uint32_t costly = numbering_.uniquedForwardCount();
  return fmt::format("{} ({}), {}{}",
                     counted(numbering_.order().size(), isAsLlvm ? "bitcode id" : "id"),
                     isAsLlvm ? "#N, not the !N of the text" : "a switch is off, so not LLVM's",
                     counted(numbering_.forwardCount(), "forward reference"),
                     costly > 0 ? fmt::format(", {} in uniqued nodes", withCommas(costly)) : "");
}

std::vector<inspect::Figure> Result::figures() const {
  std::array<uint64_t, static_cast<size_t>(Group::ArgList) + 1> counts{};
  for (const NodeId node : numbering_.order())
    ++counts[static_cast<size_t>(groupOf(graph_[node]))];
  const auto of = [&](Group group) { return counts[static_cast<size_t>(group)]; };
  return {{"ids", numbering_.order().size()},
          {"moduleIds", numbering_.blocks()[0].count},
          {"strings", of(Group::String)},
          {"constants", of(Group::Constant)},
          {"distinctNodes", of(Group::Distinct)},
          {"uniquedNodes", of(Group::Uniqued)},
          {"locals", of(Group::Local) + of(Group::ArgList)},
          {"merges", graph_.mergeCount()},
          {"unreached", unreached_.size()},
          {"forwardReferences", numbering_.forwardCount()},
          {"uniquedForwardReferences", numbering_.uniquedForwardCount()}};
}

void Result::print(Output &out) const {
  constexpr size_t kRemarkColumn = 44;
  std::string text = "; " + headline() + '\n';
  out.put(text);
  for (uint32_t index = 0; index < rows_.size(); ++index) {
    text.clear();
    writeLine(index, text);
    if (const std::string note = remark(index); !note.empty())
      text.append(kRemarkColumn - std::min(text.size(), kRemarkColumn), ' ').append("  ; ") += note;
    out.put(text += '\n');
  }
}

void Result::printJson(Output &out) const {
  out.put(R"({"order":[)");
  std::string text;
  for (const Block &block : numbering_.blocks()) {
    for (uint32_t offset = 0; offset < block.count; ++offset) {
      const NodeId id = numbering_.order()[block.first + offset];
      const Node &node = graph_[id];
      out.put(block.first + offset > 0 ? ",\n{\"id\":" : "\n{\"id\":");
      out.put(std::to_string(block.firstId + offset));
      out.put(R"(,"kind":")");
      out.put(kindName(node.kind));
      out.put(node.isDistinct ? R"(","distinct":true,"function":)"
                              : R"(","distinct":false,"function":)");
      if (block.function == 0)
        out.put("null");
      else
        putJsonString(out, speller_.module.functions[block.function - 1].name);
      out.put(R"(,"text":)");
      text.clear();
      if (!node.isLeaf())
        speller_.writeWithIds(id, text);
      putJsonString(out, node.isLeaf() ? graph_.text(id) : text);
      out.put("}");
    }
  }
  out.put("\n]}\n");
}

} // namespace dagfold::metadata
