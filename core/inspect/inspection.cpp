#include "inspect/inspection.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace dagfold::inspect {
namespace {

/// Where a root comes from.
struct Origin {
  ItemId item;
  uint32_t field = 0;
};

/// Every root of a selection, and the origins of the first few.
struct Roots {
  std::vector<NodeId> nodes;
  std::vector<Origin> origins;
};

Roots rootsOfItems(const Lab &lab, std::span<const ItemId> items, size_t maxOrigins) {
  Roots roots;
  for (const ItemId item : items) {
    lab.items().appendRoots(item, roots.nodes);
    for (uint32_t field = 0; roots.origins.size() < std::min(roots.nodes.size(), maxOrigins);
         ++field)
      roots.origins.push_back({.item = item, .field = field});
  }
  return roots;
}

std::optional<Roots> rootsOf(const Lab &lab, const ItemKeys &keys, const Selection &selection,
                             size_t maxOrigins) {
  if (selection.item.empty()) {
    // Classes are templates for results, not results, unless there is nothing else.
    std::vector<ItemId> items = lab.items().list({});
    const auto isClass = [&lab](ItemId item) { return lab.items().kind(item) == ItemKind::Class; };
    if (!items.empty() && !isClass(items.front()))
      std::erase_if(items, isClass);
    return rootsOfItems(lab, items, maxOrigins);
  }
  const ItemId item = keys.find(selection.item);
  if (!item)
    return std::nullopt;
  if (selection.field.empty())
    return rootsOfItems(lab, {&item, 1}, maxOrigins);
  for (uint32_t index = 0; index < lab.items().fieldCount(item); ++index) {
    if (const Field field = lab.items().field(item, index); field.name == selection.field)
      return Roots{.nodes = {field.node}, .origins = {{.item = item, .field = index}}};
  }
  return std::nullopt;
}

Anchor anchorOf(const Lab &lab, ItemId id) {
  Item item = lab.items().item(id);
  if (item.kind == ItemKind::Expression)
    item.title = "line " + std::to_string(lab.sources().line(item.span.file, item.span.byteBegin));
  return {.kind = std::string(nameOf(item.kind)), .label = std::move(item.title), .edges = {}};
}

} // namespace

std::optional<Inspection> inspectSelection(const Lab &lab, const ItemKeys &keys,
                                           const Selection &selection, GraphLimits limits) {
  // Each root costs an edge even where its node is already drawn, so roots are bounded too.
  const std::optional<Roots> roots = rootsOf(lab, keys, selection, limits.nodes / 2);
  if (!roots)
    return std::nullopt;

  const Reach reach(lab.nodes(), roots->nodes);
  Inspection inspection;
  inspection.sharing = measureSharing(reach);
  inspection.graph = neighbourhood(lab.nodes(), reach,
                                   std::span(roots->nodes).first(roots->origins.size()), limits);

  ItemId anchored;
  for (size_t root = 0; root < inspection.graph.roots.size(); ++root) {
    const auto [item, field] = roots->origins[root];
    if (std::exchange(anchored, item) != item)
      inspection.anchors.push_back(anchorOf(lab, item));
    const bool isField = lab.items().kind(item) != ItemKind::Expression;
    inspection.anchors.back().edges.push_back(
        {.to = inspection.graph.roots[root],
         .label = isField ? lab.items().field(item, field).name : ""});
  }
  return inspection;
}

} // namespace dagfold::inspect
