#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tablegen/world.h"

namespace dagfold::tablegen {

/// The moment at which something is folded, for the few folds that look at the records so far.
struct Moment {
  /// Inside a class, multiclass or def, where `!instances` waits for the final pass.
  bool inRecord = false;
  /// The last chance: a record that is missing now is missing for good.
  bool isFinal = false;
  /// The record in its final pass, which may refer to itself.
  Draft *record = nullptr;
};

/// One application of an operator, as its fold sees it.
class Call {
public:
  Call(World &owner, Kind operatorKind, TypeId resultType, ValueSpan allWords, Moment when)
      : world(owner), values(owner.values), kind(operatorKind), type(resultType), words(allWords),
        operands(allWords.subspan(labelCount(operatorKind))), moment(when) {}

  ValueId operator[](size_t index) const { return operands[index]; }
  [[nodiscard]] bool has(size_t index, Kind wanted) const {
    return values.is(operands[index], wanted);
  }
  [[nodiscard]] bool hasText(size_t index) const { return values.isText(operands[index]); }
  [[nodiscard]] DAGFOLD_HOT std::optional<int64_t> number(size_t index) const {
    return values.number(operands[index]);
  }
  /// The world's scratch room, emptied.
  [[nodiscard]] Store<ValueId> &gather() const {
    world.scratch.truncate(0);
    return world.scratch;
  }

  [[nodiscard]] ValueId fail(std::string_view code, std::string message,
                             std::string hint = {}) const;
  /// Poison if a list or dag of `count` elements would be past the limit, or else none.
  [[nodiscard]] ValueId refuseElements(uint64_t count) const;
  [[nodiscard]] ValueId refuseBytes(uint64_t count) const;

  World &world;
  Values &values;
  Kind kind;
  TypeId type;
  /// These lie outside the arena, so they stay good while values are made.
  ValueSpan words;
  ValueSpan operands;
  Moment moment;
};

/// The operator that joins two values of a type, if there is one.
inline std::optional<Kind> joinFor(const Types &types, TypeId type) {
  if (types.isList(type))
    return Kind::ListConcat;
  if (type == types.dag())
    return Kind::Con;
  return type == types.string() ? std::optional(Kind::StrConcat) : std::nullopt;
}

/// Whether `!con` can take the value: a dag whose operator is a record or `?`.
inline bool isJoinableDag(const Values &values, ValueId value) {
  return values.is(value, Kind::Dag) && (values.is(values.dagOperator(value), Kind::Def) ||
                                         values.dagOperator(value) == values.unset());
}

/// Folds anything but a binder or an instance. Gives none while the call has to wait.
ValueId tryFold(const Call &call);

/// The folded value, or else the call as a node that waits.
DAGFOLD_HOT ValueId foldOrWait(const Call &call) {
  const ValueId folded = tryFold(call);
  return folded ? folded : call.values.node(call.kind, call.type, call.words);
}

inline ValueId foldOrWait(World &world, Kind kind, TypeId type,
                          std::initializer_list<ValueId> words) {
  return foldOrWait(Call(world, kind, type, words, {}));
}

} // namespace dagfold::tablegen
