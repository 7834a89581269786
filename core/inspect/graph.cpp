#include "inspect/graph.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace dagfold::inspect {
namespace {

class GraphBuilder {
public:
  GraphBuilder(const NodeSource &source, const Reach &reach, GraphLimits limits)
      : source_(source), reach_(reach), limits_(limits) {}

  Graph build(std::span<const NodeId> roots) && {
    uint32_t explored = 0;
    for (const NodeId root : roots) {
      const std::optional<uint32_t> drawn = draw(reach_.indexOf(root));
      if (!drawn)
        break;
      graph_.roots.push_back(*drawn);
      for (; explored < reached_.size(); ++explored)
        drawEdges(explored);
    }
    graph_.hiddenNodes = reach_.size() - static_cast<uint32_t>(reached_.size());
    return std::move(graph_);
  }

private:
  /// The place of a reached node in the graph; nothing when it is new and the graph is full.
  std::optional<uint32_t> draw(uint32_t index) {
    if (const auto found = drawn_.find(index); found != drawn_.end())
      return found->second;
    const auto place = static_cast<uint32_t>(reached_.size());
    if (place == limits_.nodes)
      return std::nullopt;
    drawn_.emplace(index, place);
    reached_.push_back(index);
    NodeLook look = source_.look(reach_.node(index));
    GraphNode &node = graph_.nodes.emplace_back();
    node.kind = look.kind;
    node.label = std::move(look.label);
    node.pending = look.pending;
    node.uses = reach_.rootUses(index) + reach_.childUses(index);
    return place;
  }

  void drawEdges(uint32_t place) {
    const uint32_t index = reached_[place];
    const std::span<const uint32_t> children = reach_.children(index);
    const auto childCount = static_cast<uint32_t>(children.size());
    std::vector<GraphEdge> edges;
    for (uint32_t child = 0; child < std::min(childCount, limits_.edgesPerNode); ++child) {
      if (const std::optional<uint32_t> to = draw(children[child]))
        edges.push_back({.to = *to, .label = source_.edgeLabel(reach_.node(index), child)});
    }
    graph_.nodes[place].hiddenEdges = childCount - static_cast<uint32_t>(edges.size());
    graph_.nodes[place].edges = std::move(edges);
  }

  const NodeSource &source_;
  const Reach &reach_;
  GraphLimits limits_;
  Graph graph_;
  /// For each node of the graph, its index in `reach_`; `drawn_` is the inverse.
  std::vector<uint32_t> reached_;
  ankerl::unordered_dense::map<uint32_t, uint32_t> drawn_;
};

} // namespace

Graph neighbourhood(const NodeSource &source, const Reach &reach, std::span<const NodeId> roots,
                    GraphLimits limits) {
  return GraphBuilder(source, reach, limits).build(roots);
}

} // namespace dagfold::inspect
