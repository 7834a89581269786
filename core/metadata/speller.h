#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "metadata/numbering.h"
#include "source/sources.h"

namespace dagfold::metadata {

/// A node's text, split at one of its operands.
struct Pieces {
  std::string before;
  std::string operand;
  std::string after;
};

/// Writes nodes and roots as text. It may be asked at any step.
class Speller {
public:
  Speller(const Sources &sources, const Graph &graph, const Module &module,
          const Numbering &numbering)
      : graph(graph), module(module), numbering(numbering), sources_(sources) {}

  /// Appends a node as the bitcode has it: its operands are `#ID`, except for short leaves.
  void writeWithIds(NodeId node, std::string &text) const;
  /// A node as the source has it: its operands are `!N`. Past `mostBytes`, cut with "…".
  [[nodiscard]] std::string text(NodeId node, size_t mostBytes) const;
  [[nodiscard]] Pieces around(NodeId node, uint32_t operand) const;
  /// `!N`, or else the start of its text.
  [[nodiscard]] std::string name(NodeId node) const;
  /// As in "scope"; empty for an operand of a tuple.
  [[nodiscard]] std::string_view field(NodeId node, uint32_t operand) const;
  /// As in "`scope`" or "operand 2".
  [[nodiscard]] std::string operandName(NodeId node, uint32_t operand) const;

  /// As in "!named" or "@f !dbg".
  [[nodiscard]] std::string label(const Root &root) const;
  /// As in "the `!dbg` of `@f`".
  [[nodiscard]] std::string phrase(const Root &root) const;
  /// "module", or a function's name with its `@`.
  [[nodiscard]] std::string owner(uint32_t function) const;

  const Graph &graph;
  const Module &module;
  const Numbering &numbering;

private:
  class Writer;

  const Sources &sources_;
};

/// What one word of a key in the intern table is.
std::string explainKeyWord(const Speller &speller, const Key &key, size_t index);

/// `!N`, for a name as in `Node`.
std::string spellName(uint32_t name);
/// As in "1 node" and "2,000 nodes".
std::string counted(uint64_t count, std::string_view noun);
/// As in "string" or "distinct node".
std::string_view groupName(Group group);

} // namespace dagfold::metadata
