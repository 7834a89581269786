#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "seldag/graph.h"
#include "seldag/script.h"

namespace dagfold::seldag {

/// Writes nodes as `llc` dumps them.
class Printer {
public:
  Printer(std::string_view source, const Script &script, const Graph &graph)
      : source_(source), script_(script), symbols_(script.symbols), graph_(graph) {}

  /// Whether an operand is written out in place of a name.
  [[nodiscard]] bool isInline(Value value) const;
  /// Whether a live node has a line in the dump.
  [[nodiscard]] bool hasLine(NodeId node) const;

  /// As in "t5: i32 = add nsw t2, Constant:i32<1>". Operands past `mostBytes` are left out.
  void writeLine(NodeId node, std::string &text, size_t mostBytes = SIZE_MAX) const;
  /// The line up to its operands.
  void writeHead(NodeId node, std::string &text) const;
  void writeOperand(Value value, std::string &text) const;

  // These are cut short, for messages and steps.
  [[nodiscard]] std::string name(NodeId node) const;
  [[nodiscard]] std::string operand(Value value) const;
  [[nodiscard]] std::string line(NodeId node) const;
  /// A key, as in "i32 = add t2, t4".
  [[nodiscard]] std::string key(const Form &form, std::span<const Value> operands) const;
  [[nodiscard]] std::string key(NodeId node) const;
  /// As `key`, with the flags and details that are no part of it.
  [[nodiscard]] std::string request(const Form &form, std::span<const Value> operands) const;
  /// What stands in the node's box in the graph.
  [[nodiscard]] std::string caption(NodeId node) const;

  static void writeFlags(uint16_t flags, std::string &text);
  void writePayload(Payload payload, std::string &text) const;

private:
  void writeName(NodeId node, std::string &text) const;
  /// As in "i32 = add nsw".
  void writeForm(const Form &form, std::string &text) const;
  void writeDetails(const Form &form, std::string &text) const;

  std::string_view source_;
  const Script &script_;
  const Symbols &symbols_;
  const Graph &graph_;
};

} // namespace dagfold::seldag
