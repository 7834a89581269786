#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "intern/store.h"
#include "seldag/name_table.h"
#include "seldag/symbols.h"
#include "source/diagnostic.h"

namespace dagfold::seldag {

struct Range {
  uint32_t begin = 0;
  uint32_t end = 0;

  [[nodiscard]] Span span() const { return {kMainFile, begin, end}; }
};

/// One name between two `clear`s.
struct Name {
  /// Where it is first written.
  Range range;
  /// The statement that defines it, counted from 1; 0 if none does.
  uint32_t definition = 0;
  /// It is `tN` or an address, so it is never a variable.
  bool isNumbered = false;
};

/// A node or an operand as it is written. A term follows its operands.
struct Term {
  enum class Is : uint8_t { Node, Name, Number };

  /// Its types are none where none are written. A name has only types.
  Form form;
  Range range;
  /// A node's count of operands, or a name's id.
  uint32_t number = 0;
  Is is = Is::Node;
  /// Which result a name picks.
  uint8_t result = 0;

  [[nodiscard]] NameId name() const { return NameId(number); }
  [[nodiscard]] uint32_t operandCount() const { return is == Is::Node ? number : 0; }
};

struct Statement {
  enum class Does : uint8_t { Define, Replace, Update, Morph, Root, Prune, Clear, Find, Nothing };

  Does does = Does::Define;
  /// It could not be read.
  bool isBroken = false;
  /// The name that it defines, if any.
  NameId name;
  /// Definitions with no other statement between them have one number, and may use each other.
  uint32_t block = 0;
  Range range;
  /// In `Script::terms`. For a change, the first is its subject.
  uint32_t firstTerm = 0;
  uint32_t endTerm = 0;
};

/// A whole text, read but not yet run.
struct Script {
  explicit Script(size_t sourceBytes) : nameTable(sourceBytes) { names.push({}); }

  [[nodiscard]] uint64_t bytes() const {
    return symbols.bytes() + statements.bytes() + terms.bytes() + names.bytes() + nameTable.bytes();
  }

  Symbols symbols;
  Store<Statement> statements;
  Store<Term> terms;
  /// By id.
  Store<Name> names;
  NameTable nameTable;
  /// What reading found, in order. Each is reported when the run comes to it.
  std::vector<Diagnostic> problems;
  /// It is what follows "Cannot select:", which leaves out chains and distant operands.
  bool isFragment = false;
};

} // namespace dagfold::seldag
