#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/lab.h"

namespace dagfold::inspect {

/// Names for items that outlive an edit, which ids do not: "record R0", "class Register", "line
/// t5", and "expression 2" for the third bare expression. The object itself holds until the next
/// edit.
class ItemKeys {
public:
  explicit ItemKeys(const Lab &lab) : items_(lab.items()), own_(items_.list({})) {}

  /// The items that the user's own files made.
  [[nodiscard]] const std::vector<ItemId> &own() const { return own_; }
  [[nodiscard]] std::string keyOf(ItemId id) const;
  /// The item with this key, or none.
  [[nodiscard]] ItemId find(std::string_view key) const;
  /// The index of an item's field. An expression's value has the empty name.
  [[nodiscard]] std::optional<uint32_t> findField(ItemId item, std::string_view name) const;

private:
  [[nodiscard]] std::span<const ItemId> expressions() const;

  const ItemSource &items_;
  std::vector<ItemId> own_;
};

/// "expression", "record", "class" or "line".
std::string_view nameOf(ItemKind kind);

} // namespace dagfold::inspect
