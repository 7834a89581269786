#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tablegen/fold/operators.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A value as it was read, with its place.

/// A call that is being read. Checks each operand as it arrives; a mismatch abandons the statement.
class Signature {
public:
  Signature(World &owner, Kind operatorKind, Span name, TypeId wanted)
      : world(owner), types(owner.types), row(operatorOf(operatorKind)), span(name),
        expected(wanted), shared(row.wants[0] == Want::AlikeList ? wanted : TypeId()) {
    operands.reserve(4);
  }

  /// The type to read the next operand with, if any.
  [[nodiscard]] TypeId nextExpected() const;
  /// Checks the next operand against the row's `wants`.
  void add(Operand operand);
  /// Checks the count, and gives the type of the result.
  TypeId finish();

  [[nodiscard]] TypeId typeAt(size_t index) const {
    return world.values.type(operands[index].value);
  }
  /// Refuses an operand unless `holds`; `wanted` describes what would do, as in "a list".
  void require(bool holds, size_t index, std::string_view wanted) const;
  /// Gives `result` if it converts to what is expected here.
  [[nodiscard]] TypeId checked(TypeId result) const;

  World &world;
  Types &types;
  const Operator &row;
  /// The operator that messages speak of, when this call is part of another.
  const Operator *shownAs = &row;
  Span span;
  TypeId expected;
  /// The type in angle brackets.
  TypeId written;
  /// The type that the operands so far have in common.
  TypeId shared;
  std::vector<Operand> operands;

private:
  [[nodiscard]] Want wantAt(size_t index) const { return row.wants[std::min<size_t>(index, 2)]; }
  void addAlike(size_t index);
};

/// The type rules that the operator table names. The `checked` ones, as in LLVM, hold the result
/// against the expected type at once, even where a suffix or paste follows.
namespace rule {
using Rule = TypeId(Signature &);
Rule integer, string, dag, written, test, shared;
Rule checkedBit, checkedInt, checkedString, checkedDag, checkedWritten;
Rule map, sameList, sort, accumulate, choice, clauses, instances;
Rule substring, find, substitute, interleave;
Rule head, tail, splat, flatten, range, buildDag, dagOperator;
} // namespace rule

} // namespace dagfold::tablegen
