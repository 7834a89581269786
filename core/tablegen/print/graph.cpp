#include "tablegen/print/graph.h"

#include <fmt/format.h>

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
           (name ? ":$" + std::string(values_.text(name).substr(0, kLabelBytes)) : "");
  }
  if (kind == Kind::List)
    return values_.words(value).empty() ? "[]" : "[…]";
  if (kind == Kind::FieldOf)
    return fmt::format(".{}", values_.text(values_.name(value)));
  if (kind == Kind::BitOf)
    return fmt::format("{{{}}}", values_.rawWords(value)[0]);
  if (isInstance(kind))
    return fmt::format("{}<…>", world_.types.className(classOf(values_, value)));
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
  return name ? fmt::format("${}", values_.text(name).substr(0, kLabelBytes)) : "";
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

} // namespace dagfold::tablegen
