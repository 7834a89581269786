#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "inspect/lab.h"

namespace dagfold::inspect {

/// Names for items that outlive an edit, which ids do not: "record R0", "class Register", and
/// "expression 2" for the third bare expression. The object itself holds until the next edit.
class ItemKeys {
public:
  explicit ItemKeys(const Lab &lab);

  [[nodiscard]] std::string keyOf(ItemId id, const Item &item) const;
  /// The item with this key, or none.
  [[nodiscard]] ItemId find(std::string_view key) const;

private:
  const Lab &lab_;
  std::vector<ItemId> expressions_;
};

/// "expression", "record" or "class".
std::string_view nameOf(ItemKind kind);

} // namespace dagfold::inspect
