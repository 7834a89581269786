#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

class Call;
class Signature;

/// What an operand has to be. It also settles which type the operand is read with.
enum class Want : uint8_t {
  Anything,
  /// Anything but `?`.
  Typed,
  /// Anything, read with the type that the whole call should have.
  Outer,
  /// Converts to the type.
  Int,
  String,
  Dag,
  Record,
  /// Has exactly the type, or is `?`.
  PlainInt,
  PlainString,
  List,
  ListOrUnset,
  /// A string, list or dag.
  Sized,
  /// An int or a string that picks one argument of a dag.
  Key,
  /// These three share a type with the operands before them.
  AlikeList,
  AlikeComparable,
  AlikeOrdered,
};

/// How a call is written.
enum class Notation : uint8_t {
  Plain,
  /// `!name<type>(…)`
  WithType,
  MaybeWithType,
  /// Names variables for its last operand.
  Binder,
  /// `condition: value, …`
  Clauses,
  /// `key, case: value, …, default`
  Cases,
  /// Written in square brackets, with no name.
  Subscript,
};

/// All that is known about one operator.
struct Operator {
  /// More than two operands nest to the right, in pairs.
  static constexpr uint8_t kMany = 255;

  std::string_view name;
  std::string_view usage;
  uint8_t least;
  uint8_t most;
  /// The last goes for any further operands.
  std::array<Want, 3> wants;
  /// Checks what `wants` cannot, fills in defaults, and gives the type of the result.
  TypeId (*typeRule)(Signature &);
  /// Gives the folded value, poison, or none while it has to wait.
  /// Null for a binder, which the evaluator runs.
  ValueId (*fold)(const Call &);
  std::string_view help;
  Notation notation = Notation::Plain;
};

std::span<const Operator> operators();

inline const Operator &operatorOf(Kind kind) {
  return operators()[static_cast<size_t>(kind) - static_cast<size_t>(Kind::Cast)];
}

/// The operator that is written `!name`.
std::optional<Kind> findOperator(std::string_view name);

} // namespace dagfold::tablegen
