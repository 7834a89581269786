#include "inspect/selection.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace dagfold::inspect {
namespace {

std::optional<uint32_t> fieldNamed(const ItemSource &items, ItemId item, const std::string &name) {
  for (uint32_t index = 0; index < items.fieldCount(item); ++index) {
    if (items.field(item, index).name == name)
      return index;
  }
  return std::nullopt;
}

/// Which item and field each root of a selection comes from.
class RootOwners {
public:
  RootOwners(const Lab &lab, const ItemKeys &keys) : lab_(lab), keys_(keys) {}

  void add(ItemId item, uint32_t firstRoot, uint32_t firstField, uint32_t count) {
    if (count > 0)
      owners_.push_back({item, firstRoot, firstField, count});
  }

  RootName name(uint32_t root) {
    const Owner &owner = *(std::ranges::upper_bound(owners_, root, {}, &Owner::firstRoot) - 1);
    if (std::exchange(named_, owner.item) != owner.item) {
      Item item = lab_.items().item(owner.item);
      name_ = {.item = keys_.keyOf(owner.item), .kind = std::string(nameOf(item.kind))};
      name_.title =
          item.kind == ItemKind::Expression
              ? "line " + std::to_string(lab_.sources().line(item.span.file, item.span.byteBegin))
              : std::move(item.title);
    }
    if (lab_.items().kind(owner.item) != ItemKind::Expression)
      name_.field = lab_.items().field(owner.item, owner.firstField + root - owner.firstRoot).name;
    return name_;
  }

  [[nodiscard]] std::optional<uint32_t> find(const NodePath &path) const {
    const auto owner = std::ranges::find(owners_, keys_.find(path.item), &Owner::item);
    if (owner == owners_.end())
      return std::nullopt;
    const std::optional<uint32_t> field = lab_.items().kind(owner->item) == ItemKind::Expression
                                              ? 0
                                              : fieldNamed(lab_.items(), owner->item, path.field);
    if (!field || *field - owner->firstField >= owner->count)
      return std::nullopt;
    return owner->firstRoot + *field - owner->firstField;
  }

private:
  struct Owner {
    ItemId item;
    uint32_t firstRoot = 0;
    uint32_t firstField = 0;
    uint32_t count = 0;
  };

  const Lab &lab_;
  const ItemKeys &keys_;
  std::vector<Owner> owners_;
  /// The item that `name_` is of. Its fields are usually named in a row.
  ItemId named_;
  RootName name_;
};

/// Classes are templates for results, not results, unless there is nothing else.
std::vector<ItemId> allResults(const ItemSource &source) {
  std::vector<ItemId> items = source.list({});
  const auto isClass = [&source](ItemId item) { return source.kind(item) == ItemKind::Class; };
  if (!items.empty() && !isClass(items.front()))
    std::erase_if(items, isClass);
  return items;
}

} // namespace

std::unique_ptr<Scene> sceneOf(const Lab &lab, const ItemKeys &keys, const Selection &selection) {
  const ItemSource &items = lab.items();
  const ItemId selected = keys.find(selection.item);
  if (!selected && !selection.item.empty())
    return nullptr;

  const auto owners = std::make_shared<RootOwners>(lab, keys);
  std::vector<NodeId> roots;
  if (selected && !selection.field.empty()) {
    const std::optional<uint32_t> field = fieldNamed(items, selected, selection.field);
    if (!field)
      return nullptr;
    roots.push_back(items.field(selected, *field).node);
    owners->add(selected, 0, *field, 1);
  } else {
    for (const ItemId item : selected ? std::vector{selected} : allResults(items)) {
      const auto first = static_cast<uint32_t>(roots.size());
      items.appendRoots(item, roots);
      owners->add(item, first, 0, static_cast<uint32_t>(roots.size()) - first);
    }
  }
  return std::make_unique<Scene>(
      lab.nodes(), std::move(roots), [owners](uint32_t root) { return owners->name(root); },
      [owners](const NodePath &path) { return owners->find(path); });
}

} // namespace dagfold::inspect
