#include "inspect/selection.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "inspect/clip.h"
#include "inspect/run.h"

namespace dagfold::inspect {
namespace {

/// Which item and field each root of a selection comes from.
class RootOwners {
public:
  RootOwners(const Lab &lab, const ItemKeys &keys) : lab_(lab), keys_(keys) {}

  void add(ItemId item, uint32_t firstRoot, uint32_t firstField, uint32_t count) {
    if (count > 0)
      owners_.push_back({item, firstRoot, firstField, count});
  }

  [[nodiscard]] RootName name(uint32_t root) const {
    const Owner &owner = *(std::ranges::upper_bound(owners_, root, {}, &Owner::firstRoot) - 1);
    const ItemSource &items = lab_.items();
    const ItemKind kind = items.kind(owner.item);
    RootName name{.item = keys_.keyOf(owner.item), .kind = std::string(nameOf(kind))};
    if (kind == ItemKind::Expression) {
      const Span span = items.span(owner.item);
      name.title = "line " + std::to_string(lab_.sources().line(span.file, span.byteBegin));
    } else {
      name.title = clip(items.name(owner.item), kRootNameBytes);
      name.field = items.fieldName(owner.item, owner.firstField + root - owner.firstRoot);
    }
    return name;
  }

  [[nodiscard]] std::optional<uint32_t> find(const NodePath &path) const {
    const auto owner = std::ranges::find(owners_, keys_.find(path.item), &Owner::item);
    if (owner == owners_.end())
      return std::nullopt;
    const std::optional<uint32_t> field = keys_.findField(owner->item, path.field);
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
};

/// Classes are templates for results, not results, unless there is nothing else.
std::vector<ItemId> allResults(const ItemSource &source, std::vector<ItemId> items) {
  const auto isClass = [&source](ItemId item) { return source.kind(item) == ItemKind::Class; };
  if (!items.empty() && !isClass(items.front()))
    std::erase_if(items, isClass);
  return items;
}

std::unique_ptr<Scene> sceneOfLines(const Lab &lab, const Run &run, ItemId selected) {
  std::vector<Root> roots;
  if (!selected)
    run.appendRoots(roots);
  else if (Line line = run.line(lineOfItem(selected)); line.node)
    roots.push_back({line.node, std::move(line.name)});
  std::vector<NodeId> nodes;
  std::vector<std::string> labels;
  for (Root &root : roots) {
    nodes.push_back(root.node);
    labels.push_back(std::move(root.label));
  }
  return std::make_unique<Scene>(lab.nodes(), std::move(nodes), std::move(labels));
}

} // namespace

std::unique_ptr<Scene> sceneOf(const Lab &lab, const ItemKeys &keys, const Selection &selection) {
  const ItemSource &items = lab.items();
  const ItemId selected = keys.find(selection.item);
  if (!selected && !selection.item.empty())
    return nullptr;

  if (const Run *run = lab.run(); run != nullptr && selection.field.empty())
    return sceneOfLines(lab, *run, selected);

  const auto owners = std::make_shared<RootOwners>(lab, keys);
  std::vector<NodeId> roots;
  if (selected && !selection.field.empty()) {
    const std::optional<uint32_t> field = keys.findField(selected, selection.field);
    if (!field)
      return nullptr;
    roots.push_back(items.fieldNode(selected, *field));
    owners->add(selected, 0, *field, 1);
  } else {
    for (const ItemId item : selected ? std::vector{selected} : allResults(items, keys.own())) {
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
