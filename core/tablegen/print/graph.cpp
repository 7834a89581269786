#include "tablegen/print/graph.h"

#include <algorithm>

#include <fmt/format.h>

#include "inspect/clip.h"
#include "inspect/dot.h"
#include "tablegen/fold/operators.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen {

constexpr size_t kLabelBytes = 60;

inspect::NodeLook ValueGraph::look(inspect::NodeId node) const {
  const ValueId value(node.raw);
  const Kind kind = values_.kind(value);
  const Pool pool = kind == Kind::Bit ? Pool::Bits : poolOf(kind);
  return {kind == Kind::Unset ? "unset" : kPoolNames[static_cast<size_t>(pool)], label(value),
          isOpen(value)};
}

std::string ValueGraph::label(ValueId value) const {
  const Kind kind = values_.kind(value);
  if (kind == Kind::Dag) {
    const ValueId name = values_.dagName(value, 0);
    return toText(world_, values_.dagOperator(value), kLabelBytes) +
           (name ? ":$" + inspect::clip(values_.text(name), kLabelBytes) : "");
  }
  if (kind == Kind::List)
    return values_.words(value).empty() ? "[]" : "[…]";
  if (kind == Kind::FieldOf)
    return fmt::format(".{}", inspect::clip(values_.text(values_.name(value)), kLabelBytes));
  if (kind == Kind::BitOf)
    return fmt::format("{{{}}}", values_.rawWords(value)[0]);
  if (isInstance(kind))
    return fmt::format("{}<…>",
                       inspect::clip(world_.types.className(classOf(values_, value)), kLabelBytes));
  if (!isOperator(kind))
    return toText(world_, value, kLabelBytes);
  const Operator &row = operatorOf(kind);
  return fmt::format("{}{}", row.notation == Notation::Subscript ? "" : "!", row.name);
}

void ValueGraph::appendChildren(inspect::NodeId node,
                                std::vector<inspect::NodeId> &children) const {
  const ValueId value(node.raw);
  appendNodes(values_.is(value, Kind::Dag) ? values_.dagArguments(value) : values_.children(value),
              children);
}

std::string ValueGraph::edgeLabel(inspect::NodeId node, uint32_t childIndex) const {
  const ValueId value(node.raw);
  const ValueId name =
      values_.is(value, Kind::Dag) ? values_.dagName(value, childIndex + 1) : ValueId();
  return name ? "$" + inspect::clip(values_.text(name), kLabelBytes) : "";
}

std::string ValueGraph::text(inspect::NodeId node, size_t mostBytes) const {
  return toText(world_, ValueId(node.raw), mostBytes);
}

uint32_t ValueGraph::bytes(inspect::NodeId node) const {
  return static_cast<uint32_t>(8 + 4 * values_.rawWords(ValueId(node.raw)).size());
}

std::vector<inspect::PoolFigures> ValueGraph::pools() const { return poolFigures(world_); }

void appendNodes(ValueSpan values, std::vector<inspect::NodeId> &nodes) {
  for (const ValueId value : values)
    nodes.emplace_back(value.raw);
}

std::vector<inspect::PoolFigures> poolFigures(const World &world) {
  std::vector<inspect::PoolFigures> pools;
  for (size_t pool = 0; pool < kPoolNames.size(); ++pool) {
    const PoolCounters counters = world.interner.counters()[pool];
    pools.push_back(
        {kPoolNames[pool], counters.requests, counters.hits, counters.unique, counters.bytes});
  }
  return pools;
}

void printDot(const World &world, Output &out) {
  std::vector<inspect::NodeId> roots;
  roots.reserve(world.expressions.size());
  for (const BareExpression &expression : world.expressions)
    roots.emplace_back(expression.value.raw);
  std::vector<const Record *> records;
  std::vector<size_t> firstRoots;
  for (const Record &record : world.records) {
    if (record.state != Record::State::Sound)
      continue;
    records.push_back(&record);
    firstRoots.push_back(roots.size());
    appendNodes(world.records.fields(record), roots);
  }
  const auto name = [&](uint32_t root) -> inspect::RootName {
    if (root < world.expressions.size()) {
      const Span span = world.expressions[root].span;
      return {.item = std::to_string(root),
              .title = fmt::format("line {}", world.sources.line(span.file, span.byteBegin))};
    }
    const size_t owner = std::ranges::upper_bound(firstRoots, root) - firstRoots.begin() - 1;
    const Record &record = *records[owner];
    const ValueId field = world.layouts.fields(record.layout)[root - firstRoots[owner]].name;
    return {.item = std::to_string(firstRoots[owner]),
            .kind = "record",
            .title = inspect::clip(world.values.text(record.name), inspect::kRootNameBytes),
            .field = inspect::clip(world.values.text(field), inspect::kRootNameBytes)};
  };
  inspect::writeDot(ValueGraph(world), roots, name, out);
}

} // namespace dagfold::tablegen
