#pragma once

#include <cstdint>

#include "intern/store.h"
#include "source/span.h"
#include "tablegen/records/transcript.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

using DefinitionId = Id<struct DefinitionTag>;
using ExpansionId = Id<struct ExpansionTag>;
using ChainId = Id<struct ChainTag>;

/// A `class` or `def` statement, or a class written as a value.
struct Definition {
  Span name;
  /// Set for a `class` statement.
  ClassId classId;
  /// Where a statement's clauses start.
  ClauseId start;
  /// A class written as a value: that value.
  ValueId instance;
};

/// An interned value has no place of its own, so each place where one is written is kept here.
struct Site {
  Span span;
  /// The class or def that it stands in, if any.
  DefinitionId owner;
  /// What was made of it when it was read.
  ValueId written;
};

/// One copying of statements, shared by all that it copies.
struct Expansion {
  enum class Cause : uint8_t {
    Defm,
    ParentMulticlass,
    Iteration,
    /// An argument to a parent multiclass, of a type that the parameter does not take.
    LooseArgument,
  };
  Cause cause = Cause::Defm;
  Span span;
  /// The name of the multiclass or loop variable; for a loose argument, the parameter's variable.
  ValueId name;
  ValueId value;
  ExpansionId outer;
  /// For a multiclass, the clause that names it.
  ClauseId clause;
};

/// The expansions that a record went through, latest first.
struct Chain {
  ExpansionId expansion;
  ChainId earlier;
};

struct Origin {
  DefinitionId definition;
  ChainId chain;
};

/// Items that are only ever added, each named by its position.
template <typename IdType, typename Item> class Ledger {
public:
  IdType add(Item item) { return IdType(items_.push(item) + 1); }
  Item &operator[](IdType id) { return items_[id.raw - 1]; }
  const Item &operator[](IdType id) const { return items_[id.raw - 1]; }
  [[nodiscard]] uint32_t size() const { return items_.size(); }
  [[nodiscard]] size_t bytes() const { return items_.bytes(); }
  [[nodiscard]] const Item *begin() const { return items_.begin(); }
  [[nodiscard]] const Item *end() const { return items_.end(); }
  void truncate(uint32_t size) { items_.truncate(size); }

private:
  Store<Item> items_;
};

/// Where things came from in the source.
struct Origins {
  struct Mark {
    uint32_t definitions = 0;
    uint32_t sites = 0;
    uint32_t expansions = 0;
    uint32_t chains = 0;
  };

  Ledger<DefinitionId, Definition> definitions;
  Ledger<SiteId, Site> sites;
  Ledger<ExpansionId, Expansion> expansions;
  Ledger<ChainId, Chain> chains;

  [[nodiscard]] Mark mark() const {
    return {definitions.size(), sites.size(), expansions.size(), chains.size()};
  }
  void rollBack(Mark mark) {
    definitions.truncate(mark.definitions);
    sites.truncate(mark.sites);
    expansions.truncate(mark.expansions);
    chains.truncate(mark.chains);
  }
  [[nodiscard]] size_t bytes() const {
    return definitions.bytes() + sites.bytes() + expansions.bytes() + chains.bytes();
  }
};

} // namespace dagfold::tablegen
