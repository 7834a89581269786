#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A record or a class, as far as they are alike. With no name, it stands for the top level.
struct Made {
  ValueId name;
  Origin origin;
  Layout layout;
  AncestryId ancestry;
  /// Set for a record.
  RecordId record;
  /// Set for a class.
  ClassId classId;

  static Made ofRecord(const World &world, RecordId id);
  static Made ofClass(const World &world, ClassId id);
  [[nodiscard]] ValueSpan fields(const World &world) const;
};

/// The clauses of the statement that has this one, from its `Start` on.
std::span<const Clause> statementOf(const Transcript &transcript, ClauseId member);
/// The readings of an operand and of its parts. The operand belongs to `clause`.
std::span<const Transcript::Reading> readingsOf(const Transcript &transcript, const Clause &clause,
                                                Span operand);

/// All that gave a record its fields: its own statement, its classes, and the loops and
/// multiclasses that it was copied through. Each is a scope, which says what some variables stand
/// for.
class Lineage {
public:
  using ScopeId = Id<struct ScopeTag>;
  struct Scope {
    ScopeId outer;
    /// The class or multiclass whose parameters it binds, and the clause that gives them.
    const Template *bound = nullptr;
    const Clause *clause = nullptr;
    /// Set for a multiclass, a loop or an `if`.
    const Expansion *expansion = nullptr;
    /// Set for the class of a record that was written as a value.
    ValueId instance;

    [[nodiscard]] bool isClass() const { return bound != nullptr && expansion == nullptr; }
  };
  struct Setter {
    const Clause *clause;
    ScopeId scope;
  };

  Lineage(const World &world, const Made &made);

  [[nodiscard]] const Made &made() const { return made_; }
  const Scope &operator[](ScopeId id) const { return scopes_[id.raw - 1]; }
  /// The scope of the record's own statement. Those around it are its expansions, innermost first.
  [[nodiscard]] ScopeId innermost() const { return innermost_; }
  /// Each declaration and let of a field, in the order in which they took effect.
  std::vector<Setter> settersOf(ValueId field);
  /// What a scope gives for one of its parameters. A default has no span.
  [[nodiscard]] Operand argument(const Scope &scope, uint32_t parameter) const;

  /// The class or multiclass that a scope lies in, as in "class Register"; or nothing.
  [[nodiscard]] std::string ownerOf(ScopeId id) const;

private:
  ScopeId add(const Scope &scope);
  void addSetters(std::span<const Clause> clauses, ScopeId scope, ValueId field,
                  std::vector<Setter> &found);
  ScopeId scopeOfParent(const Clause &clause, ScopeId outer);
  [[nodiscard]] std::span<const Clause> clausesOf(const Class &declared) const;

  const World &world_;
  Made made_;
  std::vector<Scope> scopes_;
  ScopeId innermost_;
  ScopeId instance_;
  ankerl::unordered_dense::map<uint64_t, ScopeId> parents_;
};

} // namespace dagfold::tablegen
