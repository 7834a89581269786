#include "inspect/item_keys.h"

#include <algorithm>
#include <charconv>
#include <cstddef>

namespace dagfold::inspect {

std::string_view nameOf(ItemKind kind) {
  if (kind == ItemKind::Expression)
    return "expression";
  return kind == ItemKind::Record ? "record" : "class";
}

ItemKeys::ItemKeys(const Lab &lab) : lab_(lab) {
  for (const ItemId id : lab.items().list({})) {
    if (lab.items().kind(id) != ItemKind::Expression)
      break;
    expressions_.push_back(id);
  }
}

std::string ItemKeys::keyOf(ItemId id, const Item &item) const {
  const std::string prefix = std::string(nameOf(item.kind)) + ' ';
  if (item.kind != ItemKind::Expression)
    return prefix + item.title;
  return prefix + std::to_string(std::ranges::find(expressions_, id) - expressions_.begin());
}

ItemId ItemKeys::find(std::string_view key) const {
  const std::string_view kind = key.substr(0, key.find(' '));
  if (kind.size() == key.size())
    return {};
  const std::string name(key.substr(kind.size() + 1));
  if (kind == nameOf(ItemKind::Expression)) {
    size_t ordinal = expressions_.size();
    std::from_chars(name.data(), name.data() + name.size(), ordinal);
    return ordinal < expressions_.size() ? expressions_[ordinal] : ItemId();
  }
  for (const ItemId id : lab_.items().list({.text = name, .withIncluded = true})) {
    if (nameOf(lab_.items().kind(id)) == kind && lab_.items().item(id).title == name)
      return id;
  }
  return {};
}

} // namespace dagfold::inspect
