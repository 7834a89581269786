#include "inspect/item_keys.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>

namespace dagfold::inspect {

std::string_view nameOf(ItemKind kind) {
  constexpr std::array<std::string_view, 4> kNames = {"expression", "record", "class", "line"};
  return kNames[static_cast<size_t>(kind)];
}

std::span<const ItemId> ItemKeys::expressions() const {
  const auto isExpression = [&](ItemId id) { return items_.kind(id) == ItemKind::Expression; };
  return {own_.begin(), std::ranges::partition_point(own_, isExpression)};
}

std::string ItemKeys::keyOf(ItemId id) const {
  const ItemKind kind = items_.kind(id);
  std::string key = std::string(nameOf(kind)) + ' ';
  if (kind != ItemKind::Expression)
    return key.append(items_.name(id));
  const std::span<const ItemId> all = expressions();
  return key + std::to_string(std::ranges::lower_bound(all, id) - all.begin());
}

ItemId ItemKeys::find(std::string_view key) const {
  const std::string_view word = key.substr(0, key.find(' '));
  if (word.size() == key.size())
    return {};
  const std::string_view name = key.substr(word.size() + 1);
  for (const ItemKind kind : {ItemKind::Record, ItemKind::Class, ItemKind::Line})
    if (word == nameOf(kind)) {
      const ItemId found = items_.find(kind, name);
      return found && items_.kind(found) == kind ? found : ItemId();
    }
  const std::span<const ItemId> all = expressions();
  size_t ordinal = all.size();
  if (word == nameOf(ItemKind::Expression))
    std::from_chars(name.data(), name.data() + name.size(), ordinal);
  return ordinal < all.size() ? all[ordinal] : ItemId();
}

std::optional<uint32_t> ItemKeys::findField(ItemId item, std::string_view name) const {
  if (!item)
    return std::nullopt;
  if (items_.kind(item) == ItemKind::Expression && name.empty())
    return 0;
  for (uint32_t index = 0; index < items_.fieldCount(item); ++index)
    if (items_.fieldName(item, index) == name)
      return index;
  return std::nullopt;
}

} // namespace dagfold::inspect
