#pragma once

#include <cstdint>

#include "source/suggest.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// What names mean at the place that is being read, short of globals.
class Scopes {
public:
  enum class Role : uint8_t { Variable, Parameter, Iterator, Bound };

  /// The state to go back to when a scope closes.
  struct Mark {
    uint32_t locals = 0;
    uint32_t depth = 0;
    uint32_t recordDepth = 0;
    uint32_t binders = 0;
    Draft *record = nullptr;
    Template *owner = nullptr;
    bool ownerIsClass = false;
  };

  explicit Scopes(World &world) : world_(world) {}

  [[nodiscard]] Mark mark() const;
  /// Each of these opens a scope, and gives the mark that closes it.
  Mark open();
  Mark openRecord(Draft &record);
  Mark openClass(Class &owner);
  Mark openMulticlass(Multiclass &owner);
  Mark openBinder();
  void close(const Mark &mark);

  void addVariable(ValueId name, ValueId value) { add(name, value, Role::Variable, 0); }
  /// Adds the variable of a loop (`Iterator`) or of an operator such as `!foreach` (`Bound`).
  void addLoopVariable(ValueId name, TypeId type, Role role);
  /// Adds the last of the owner's parameters.
  void addParameter();

  /// The value of a local name or field, or none.
  ValueId lookUp(ValueId name);
  /// The owner's `NAME`.
  ValueId nameVariable();
  /// The owner's name for a parameter.
  ValueId qualify(std::string_view name);

  [[nodiscard]] bool isOutermost() const { return state_.depth == 0; }
  [[nodiscard]] bool hasVariableHere(ValueId name) const;
  /// Whether the name is a field, or the variable of an enclosing operator.
  [[nodiscard]] bool isFieldOrBound(ValueId name) const;
  [[nodiscard]] Draft *record() const { return state_.record; }
  [[nodiscard]] DefinitionId definition() const {
    return state_.record != nullptr ? state_.record->origin.definition : DefinitionId();
  }
  [[nodiscard]] bool isInClass() const { return state_.ownerIsClass; }
  [[nodiscard]] bool isInMulticlass() const { return state_.owner != nullptr && !isInClass(); }
  [[nodiscard]] bool isInBinder() const { return state_.binders > 0; }
  void suggest(Suggestion &suggestion) const;

private:
  struct Local {
    ValueId name;
    /// For a parameter, made on first use.
    ValueId value;
    LocalId hidden;
    uint32_t depth;
    uint32_t parameter;
    Role role;
  };

  void add(ValueId name, ValueId value, Role role, uint32_t parameter);
  ValueId valueOf(Local &local);

  World &world_;
  Ledger<LocalId, Local> locals_;
  Mark state_;
};

} // namespace dagfold::tablegen
