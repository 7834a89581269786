#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "inspect/clip.h"
#include "inspect/run.h"
#include "seldag/cursor.h"
#include "seldag/script.h"

namespace dagfold::seldag {

/// A message quotes this much of a name or a node.
constexpr size_t kQuotedBytes = 80;

/// Reads nodes and operands into a script's terms. Dags may be nested to any depth.
class TermReader {
public:
  TermReader(inspect::Run &run, Script &script, Cursor &cursor)
      : run_(run), script_(script), symbols_(script.symbols), cursor_(cursor) {}

  /// Reads `OPCODE OPERAND, …` as a dump writes it, or one operand. With `isNode`, a word that
  /// stands alone is an opcode rather than a name.
  void readLine(Types types, bool isNode);
  /// Reads a list, which may be empty, to the end of its line. Gives its length.
  uint32_t readOperands();
  void readOperand();
  void readName();
  /// Reads the types before a '=', and any blanks after them.
  Types readResultTypes();
  NameId nameAt(Range range);

  uint32_t errorCount = 0;
  /// Where the last term ended.
  uint32_t end = 0;
  /// Whether another operand could follow the last term.
  bool mayContinue = false;
  /// Nodes are named by addresses, so `0x…` is no number.
  bool hasAddresses = false;

private:
  /// Reads an opcode with its types and details. The range starts at `begin`.
  Term readHead(uint32_t begin, Types types);
  Term headOf(Range word, Types types);
  Types readInlineTypes();
  Types typeAt(Range range);
  void readLeaf();
  void addName(Range word, Types types);
  void add(Term term);
  [[nodiscard]] bool isAtNumber() const;
  bool skipsSourcePlace();

  inspect::Run &run_;
  Script &script_;
  Symbols &symbols_;
  Cursor &cursor_;
  std::vector<Types> types_;
  /// The dags that are not yet closed, outermost first.
  Store<Term> open_;
};

} // namespace dagfold::seldag
