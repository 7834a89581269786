#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "metadata/cursor.h"
#include "metadata/module.h"

namespace dagfold::metadata {

/// Reads metadata and makes its nodes. Nodes may be written inside one another to any depth.
class NodeReader {
public:
  NodeReader(Cursor &cursor, Graph &graph, Module &module)
      : cursor_(cursor), graph_(graph), module_(module) {}

  /// `!N = …`
  void readDefinition();
  /// `!N`, or a node written out.
  NodeId readNode();
  /// What an instruction or debug record of this function may have: also a string, a constant, a
  /// local value or a list of values.
  NodeId readOperand(uint32_t function);
  /// Reports each `!N` that was used but never defined.
  void finish();

  [[nodiscard]] uint64_t bytes() const {
    return open_.bytes() + words_.bytes() + sizeof(Name) * names_.size() + 24 * sparseNames_.size();
  }

private:
  /// A node whose closing bracket is still to come. Its words so far are the last of `words_`.
  struct Open {
    const Schema *schema;
    uint32_t byteBegin;
    uint32_t firstWord;
    /// The field that is being read.
    const Field *field = nullptr;
    /// A bit for each field that has been given.
    uint32_t given = 0;
    /// Between the braces of a tuple or of `operands:`.
    bool isInList = false;
  };
  struct Name {
    NodeId node;
    /// Where its definition starts, plus 1; or 0.
    uint32_t definedAt = 0;
  };

  uint32_t takeName();
  /// Holds until the next call.
  Name &named(uint32_t name);
  NodeId readReference();
  NodeId readString(const Token &first, const Token &string);
  NodeId readValue(uint32_t function);
  NodeId readArguments(uint32_t function);
  [[nodiscard]] bool isAtNode() const;
  /// Anything but null or a node written out.
  NodeId readSimple();

  NodeId readWritten(bool isDistinct, uint32_t name, Span start);
  void open();
  /// Reads on to the node's end, and gives true; or to a node inside it.
  bool resume(bool isAfterOperand);
  bool readList(bool isAfterOperand);
  void give(NodeId operand);
  Draft close(bool isDistinct);

  // In fields.cpp.
  void readElements();
  void beginField();
  /// False when its value is a node written out, which is then still to be read.
  bool readField();
  uint64_t readNumber(const Field &field);
  uint64_t readSigned(uint32_t width);
  NodeId readNumericOperand(const Field &field);
  void checkFields(const Open &node, bool isDistinct);
  uint32_t *numbersOf(const Open &node) {
    return words_.begin() + node.firstWord + node.schema->operands.size();
  }

  Cursor &cursor_;
  Graph &graph_;
  Module &module_;
  /// By name. Compilers count from 0, so only a name that is high for its text needs hashing.
  std::vector<Name> names_;
  ankerl::unordered_dense::map<uint32_t, Name> sparseNames_;
  Store<Open> open_;
  Store<uint32_t> words_;
  std::string buffer_;
};

} // namespace dagfold::metadata
