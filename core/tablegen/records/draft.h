#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "source/span.h"
#include "tablegen/records/layouts.h"
#include "tablegen/records/origins.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

struct Multiclass;

/// An `assert`, or a `dump` when it has no condition.
struct Check {
  ValueId condition;
  ValueId message;
  Span span;
};

/// A record that can still change: a class, a `def` inside a multiclass or loop, or one being
/// built.
struct Draft {
  ValueId name;
  Layout layout;
  AncestryId ancestry;
  Origin origin;
  /// Reserved once something has to refer to the record before it is finished.
  RecordId self;
  bool isAnonymous = false;
  /// An error in it has been reported; nothing more is said about it or what comes of it.
  bool isBroken = false;
  std::vector<ValueId> fields;
  /// Assertions first, then dumps.
  std::vector<Check> checks;

  void addCheck(const Check &check) {
    auto place = checks.end();
    while (check.condition && place != checks.begin() && !(place - 1)->condition)
      --place;
    checks.insert(place, check);
  }
  /// Counted alike on every build, so that the memory limit falls at the same place.
  [[nodiscard]] size_t bytes() const {
    constexpr size_t kFixedBytes = 120;
    return kFixedBytes + fields.size() * sizeof(ValueId) + checks.size() * sizeof(Check);
  }
};

/// A `foreach`, or one arm of an `if`, which runs over a list of one element or none.
/// Its body is the `length` entries that follow it, so walking entries needs no recursion.
struct Loop {
  /// None for an `if`.
  ValueId variable;
  ValueId list;
  Span span;
  uint32_t length = 0;
  ChainId chain;
};

/// A check that stands outside any record.
struct FreeCheck {
  Check check;
  ChainId chain;
};

/// A `defm` in a multiclass, kept as it is written in place of the copies that it makes.
struct Deferred {
  const Multiclass *source = nullptr;
  std::vector<ValueId> arguments;
  ValueId name;
  ExpansionId expansion;
};

/// A statement that waits for a `defm` or for its loop to run.
using Entry = std::variant<Draft, Loop, FreeCheck, Deferred>;

} // namespace dagfold::tablegen
