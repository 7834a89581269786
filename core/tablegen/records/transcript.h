#pragma once

#include <cstdint>

#include "intern/store.h"
#include "source/span.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

/// A value, and where it is written.
struct Operand {
  ValueId value;
  Span span;
};

enum class AssignmentMode : uint8_t { Replace, Append, Prepend };

/// What the source says, in the order in which it was read. It grows with the text and not with the
/// work, and is kept only for a session that may be asked to explain itself.
struct Transcript {
  /// How a value is written.
  enum class Form : uint8_t {
    Literal,
    Name,
    Instance,
    Call,
    Dag,
    List,
    Bits,
    BitRange,
    Subscript,
    Field,
    Paste,
  };
  /// A value as it was read. Its parts come just before it.
  struct Reading {
    Span span;
    ValueId value;
    Form form = Form::Literal;
  };

  struct Clause {
    enum class Kind : uint8_t {
      /// A class, def or defm, whose clauses follow.
      Start,
      /// A parent class. `target` is its id, and `first` its first argument.
      Parent,
      /// A multiclass, with `first` as for a class.
      Multiclass,
      /// A field's declaration, with its first value if it has one.
      Declaration,
      /// `first` and `count` give the positions of the bits that it sets.
      Let,
      /// A let around statements. `target` is the next one further out.
      OuterLet,
      /// The place where the lets around a statement apply. `target` is the innermost.
      OuterLets,
      Defvar,
    };
    Kind kind = Kind::Start;
    AssignmentMode mode = AssignmentMode::Replace;
    /// The whole clause; for `Start`, from the keyword to the end of the name.
    Span span;
    ValueId name;
    Operand operand;
    uint32_t target = 0;
    uint32_t first = 0;
    uint32_t count = 0;
    /// How many readings came before it.
    uint32_t readings = 0;
  };
  using ClauseId = Id<Clause>;

  struct Mark {
    uint32_t readings = 0;
    uint32_t clauses = 0;
    uint32_t arguments = 0;
    uint32_t positions = 0;
  };

  bool isKept = false;
  Store<Reading> readings;
  Store<Clause> clauses;
  /// One for each parameter of a parent. A default has no span.
  Store<Operand> arguments;
  Store<uint32_t> positions;

  ClauseId add(Clause clause) {
    clause.readings = readings.size();
    return ClauseId(isKept ? clauses.push(clause) + 1 : 0);
  }
  const Clause &operator[](ClauseId id) const { return clauses[id.raw - 1]; }

  [[nodiscard]] Mark mark() const {
    return {readings.size(), clauses.size(), arguments.size(), positions.size()};
  }
  void rollBack(Mark mark) {
    readings.truncate(mark.readings);
    clauses.truncate(mark.clauses);
    arguments.truncate(mark.arguments);
    positions.truncate(mark.positions);
  }
};

using Clause = Transcript::Clause;
using ClauseId = Transcript::ClauseId;

} // namespace dagfold::tablegen
