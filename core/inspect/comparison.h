#pragma once

#include <cstdint>
#include <string>

#include "inspect/item_keys.h"
#include "inspect/rows.h"

namespace dagfold::inspect {

struct Comparison {
  /// The keys of two records or classes.
  std::string left;
  std::string right;
  bool withEqual = false;
};

/// A page of "pair" rows: the classes, which have no name, then the fields of the left item, then
/// those that only the right one has. There are no rows when an item does not exist.
RowPage compare(const ItemSource &items, const ItemKeys &keys, const Comparison &comparison,
                uint32_t first, uint32_t count);

} // namespace dagfold::inspect
