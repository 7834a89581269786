#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "metadata/node_reader.h"

namespace dagfold::metadata {

/// Reads a module. Of all that is not metadata it follows only the brackets.
class Reader {
public:
  Reader(inspect::Run &run, Graph &graph, Module &module);

  /// Reads one definition, declaration or the like. True at the end of the text, when the module's
  /// roots are in the order of the walk.
  bool advance();
  [[nodiscard]] uint64_t bytes() const { return nodes_.bytes(); }

private:
  using Ranks = ankerl::unordered_dense::map<std::string, uint32_t>;
  enum class Records : uint8_t { Written, Intrinsic };

  void readEntity();
  void skipEntity();
  void readNamed();
  void readGlobal();
  void readFunction();
  void finish();

  /// The place of a name among those that have been seen.
  uint32_t rankIn(Ranks &ranks, const Token &name);
  Root &addRoot(Root::Type type, NodeId node, const Token &word, uint32_t rank = 0);
  void readAttachment(Root::Type type);
  /// Puts the roots from `first` on in the order of their kinds.
  void sortAttachments(size_t first);

  // In body.cpp.
  void readBody();
  void readInstructions(const Token &brace);
  void readInstructionAttachments();
  void readRecord(Records form);
  void endInstruction();

  Cursor cursor_;
  Graph &graph_;
  Module &module_;
  NodeReader nodes_;
  Ranks namedRanks_;
  Ranks kindRanks_;
  std::string buffer_;
  /// As in `Root`, for the global that is being read.
  uint32_t function_ = 0;
  Span holder_;
  /// Those of the records before the present instruction, which follow the instruction's own.
  std::vector<NodeId> recordLocals_;
};

} // namespace dagfold::metadata
