#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "inspect/lab.h"

namespace dagfold {

constexpr size_t kItemsRead = 40;
constexpr uint32_t kFieldsRead = 20;
constexpr size_t kNodesRead = 100;

inline std::string describeItem(const inspect::Lab &lab, inspect::ItemId id) {
  const inspect::Item item = lab.items().item(id);
  std::string text = fmt::format("{}{} at {}:", item.title, item.parameters, item.span.byteBegin);
  for (const std::string &name : item.classes)
    text += " " + name;
  for (uint32_t index = 0; index < std::min(item.fieldCount, kFieldsRead); ++index) {
    const inspect::Field field = lab.items().field(id, index);
    text += fmt::format("\n  {} {} = {}", field.type, field.name, field.value);
  }
  return text + "\n";
}

/// The first nodes that a breadth-first walk from `queue` meets.
inline std::string describeNodes(const inspect::Lab &lab, std::vector<inspect::NodeId> queue) {
  std::string text;
  for (size_t index = 0; index < std::min(queue.size(), kNodesRead); ++index) {
    const inspect::NodeId node = queue[index];
    const inspect::NodeLook look = lab.nodes().look(node);
    const size_t sizeBefore = queue.size();
    lab.nodes().appendChildren(node, queue);
    const std::string edge = queue.size() > sizeBefore ? lab.nodes().edgeLabel(node, 0) : "";
    text += fmt::format("{} {} {} {}\n", look.kind, look.label, look.pending, edge);
  }
  return text;
}

/// All that can be seen of a result, short of the far ends of a large one.
inline std::string describeLab(const inspect::Lab &lab) {
  std::string text = fmt::format("{} steps, {} records\n", lab.work(), lab.recordCount());
  for (const inspect::PoolFigures &pool : lab.nodes().pools())
    text += fmt::format("{}: {} {} {} {}\n", pool.name, pool.requests, pool.hits, pool.unique,
                        pool.bytes);
  for (const Diagnostic &diagnostic : lab.diagnostics())
    text += render(diagnostic, lab.sources());

  std::vector<inspect::ItemId> items = lab.items().list({.withIncluded = true});
  items.resize(std::min(items.size(), kItemsRead));
  std::vector<inspect::NodeId> roots;
  for (const inspect::ItemId item : items) {
    text += describeItem(lab, item);
    lab.items().appendRoots(item, roots);
  }
  return text + describeNodes(lab, std::move(roots));
}

} // namespace dagfold
