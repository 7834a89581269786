#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "intern/interner.h"
#include "intern/store.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

using MulticlassId = Id<struct MulticlassTag>;
using LocalId = Id<struct LocalTag>;

/// One of the things that a name can stand for, all at once.
template <typename IdType> struct Role {
  uint32_t index;
};

namespace role {
constexpr Role<ValueId> kDef{0};
/// A top-level `defvar` or a `defset`.
constexpr Role<ValueId> kGlobal{1};
constexpr Role<ClassId> kClass{2};
constexpr Role<MulticlassId> kMulticlass{3};
constexpr Role<TypeId> kTypeAlias{4};
constexpr Role<LocalId> kLocal{5};
/// The name itself, once it is defined for the preprocessor.
constexpr Role<ValueId> kMacro{6};
/// The record that an undeclared name stands for in bare expressions.
constexpr Role<ValueId> kStandIn{7};
} // namespace role

/// What each name stands for. A string's note leads straight here, so no lookup hashes a name
/// twice.
class Names {
public:
  struct Mark {
    uint32_t entries = 0;
    uint32_t changes = 0;
    uint32_t defNames = 0;
  };

  explicit Names(Interner &interner) : interner_(interner) { entries_.push({}); }

  template <typename IdType> [[nodiscard]] IdType get(ValueId name, Role<IdType> role) const {
    const uint32_t note = interner_.note(name.raw, 0);
    if ((note & kOnlyDef) != 0)
      return IdType(role.index == role::kDef.index ? note - kOnlyDef : 0);
    return IdType(entries_[note].roles[role.index]);
  }

  template <typename IdType> void set(ValueId name, Role<IdType> role, IdType meaning) {
    if (role.index == role::kDef.index) {
      defNames_.push(name);
      if (interner_.note(name.raw, 0) == 0) {
        interner_.overwriteNote(name.raw, 0, kOnlyDef + meaning.raw);
        return;
      }
    }
    const uint32_t entry = entryFor(name);
    changes_.push({entry * kRoles + role.index, entries_[entry].roles[role.index]});
    entries_[entry].roles[role.index] = meaning.raw;
  }

  /// The bit of a value's summary that stands for a field or loop variable of this name. Names take
  /// bits in turn, so those that are introduced together do not share one.
  uint32_t waitBit(ValueId name) {
    return 1U << (waits::kFirstNameBit + entryFor(name) % (32 - waits::kFirstNameBit));
  }

  /// Visits each name that has a meaning in the role, oldest first.
  template <typename IdType, typename Visit> void forEach(Role<IdType> role, Visit visit) const {
    if (role.index == role::kDef.index) {
      std::ranges::for_each(defNames_, visit);
      return;
    }
    for (const Entry &entry : entries_)
      if (entry.roles[role.index] != 0)
        visit(entry.name);
  }

  [[nodiscard]] Mark mark() const { return {entries_.size(), changes_.size(), defNames_.size()}; }
  /// Goes with undoing the interner's notes to the same moment.
  void rollBack(Mark mark) {
    while (changes_.size() > mark.changes) {
      const Change change = changes_.pop();
      entries_[change.place / kRoles].roles[change.place % kRoles] = change.before;
    }
    entries_.truncate(mark.entries);
    defNames_.truncate(mark.defNames);
  }
  [[nodiscard]] size_t bytes() const {
    return entries_.bytes() + changes_.bytes() + defNames_.bytes();
  }

private:
  static constexpr uint32_t kRoles = 8;
  /// Most names stand for a record and nothing else. Their note is that record, and this bit.
  static constexpr uint32_t kOnlyDef = kOpen;
  struct Entry {
    ValueId name;
    std::array<uint32_t, kRoles> roles{};
  };
  struct Change {
    uint32_t place;
    uint32_t before;
  };

  DAGFOLD_HOT uint32_t entryFor(ValueId name) {
    if (const uint32_t note = interner_.note(name.raw, 0); note == 0 || (note & kOnlyDef) != 0)
      interner_.overwriteNote(name.raw, 0, entries_.push({name, {note & ~kOnlyDef}}));
    return interner_.note(name.raw, 0);
  }

  Interner &interner_;
  Store<Entry> entries_;
  Store<Change> changes_;
  Store<ValueId> defNames_;
};

} // namespace dagfold::tablegen
