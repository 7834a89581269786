#pragma once

#include <cstdint>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "block/dag.h"

namespace dagfold::block {

/// An index as a value plus a constant. Two with one base are equal just when their offsets are;
/// of any other two, nothing is known.
struct Address {
  /// None for a constant index.
  ValueId base;
  uint64_t offset = 0;

  friend bool operator==(Address, Address) = default;
};

Address addressOf(const Dag &dag, ValueId index);

/// Which loads and stores of one array may touch the same element.
class Aliases {
public:
  /// The last store that may have written this element, or none.
  [[nodiscard]] ValueId lastStoreTo(Address address) const;
  void addLoad(ValueId load, Address address) { recentLoads_.push_back({load, address}); }
  /// Gives the loads that the store kills, in order.
  std::vector<ValueId> addStore(ValueId store, Address address);

private:
  struct Load {
    ValueId value;
    Address address;
  };
  struct Element {
    ValueId lastStore;
    std::vector<ValueId> loads;
  };

  // A store may alias everything that has another base, so only the latest stores that share one
  // need telling apart. That keeps the cost of each access constant.
  ValueId base_;
  ankerl::unordered_dense::map<uint64_t, Element> byOffset_;
  ValueId lastOtherStore_;
  ValueId lastStore_;
  /// Since the last store.
  std::vector<Load> recentLoads_;
};

} // namespace dagfold::block
