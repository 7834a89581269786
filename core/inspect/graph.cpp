#include "inspect/graph.h"

#include <algorithm>
#include <span>
#include <utility>

#include <ankerl/unordered_dense.h>

namespace dagfold::inspect {
namespace {

/// A layout bends an edge in each rank that it passes, and takes time for each bend.
constexpr uint32_t kMostRanksPassed = 1500;

class GraphBuilder {
public:
  GraphBuilder(const Scene &scene, const GraphView &view, std::optional<uint32_t> focus)
      : scene_(scene), reach_(scene.reach()), view_(view), focus_(focus) {}

  Graph build() && {
    const size_t total = focus_ ? reach_.children(*focus_).size() : scene_.roots().size();
    graph_.page = {.first = view_.first < total ? view_.first : 0,
                   .total = static_cast<uint32_t>(total)};
    if (focus_)
      drawAround(*focus_);
    else
      drawFromRoots();
    return std::move(graph_);
  }

private:
  void drawFromRoots() {
    GraphPage &page = graph_.page;
    // Each root costs an edge even where its node is already drawn, so roots are bounded too.
    const uint32_t most = std::min(page.total - page.first, (view_.mostNodes + 1) / 2);
    for (; page.count < most && drawRoot(page.first + page.count); ++page.count)
      explore();
  }

  void drawAround(uint32_t focus) {
    // In a tree each use brings a copy of the focus, and of all that is under it.
    const uint32_t share = view_.asTree && graph_.page.total > 0 ? 16 : 6;
    const std::vector<Reach::Use> uses =
        reach_.usesOf(focus, scene_.roots(), view_.mostNodes / share);
    uint32_t user = 0;
    for (size_t index = 0; index < uses.size(); ++index) {
      const auto [parent, position] = uses[index];
      if (parent == Reach::Use::kRoot) {
        drawRoot(position);
        continue;
      }
      if (index == 0 || uses[index - 1].parent != parent) {
        user = *draw(parent);
        isUser_[user] = true;
      }
      drawEdge(user, position);
    }
    if (uses.empty())
      draw(focus);
    explore();
  }

  bool drawRoot(uint32_t root) {
    const std::optional<uint32_t> to = draw(reach_.indexOf(scene_.roots()[root]));
    if (!to)
      return false;
    RootName name = scene_.namer()(root);
    if (name.kind == "label" && name.title.empty())
      return true;
    if (graph_.anchors.empty() || graph_.anchors.back().item != name.item)
      graph_.anchors.push_back({std::move(name.item), std::move(name.kind), std::move(name.title)});
    graph_.anchors.back().edges.push_back({.to = *to, .label = std::move(name.field)});
    return true;
  }

  /// The place of a node in the graph; nothing when it needs a new one and the graph is full.
  std::optional<uint32_t> draw(uint32_t index, uint32_t depth = 0) {
    if (const auto found = places_.find(index); found != places_.end() && !view_.asTree)
      return found->second;
    const auto place = static_cast<uint32_t>(indices_.size());
    if (place == view_.mostNodes)
      return std::nullopt;
    places_.try_emplace(index, place);
    indices_.push_back(index);
    depths_.push_back(depth);
    isUser_.push_back(false);
    NodeLook look = scene_.source().look(reach_.node(index));
    graph_.nodes.push_back({.id = reach_.node(index).raw,
                            .key = scene_.keyOf(index),
                            .kind = std::string(look.kind),
                            .label = std::move(look.label),
                            .pending = look.pending,
                            .uses = reach_.uses(index),
                            .childCount = static_cast<uint32_t>(reach_.children(index).size())});
    return place;
  }

  bool drawEdge(uint32_t place, uint32_t position) {
    // Edges, more than nodes, are what makes a layout slow and a picture unreadable.
    if (edgeCount_ == 3 * view_.mostNodes)
      return false;
    const uint32_t index = indices_[place];
    const uint32_t depth = depths_[place] + 1;
    const std::optional<uint32_t> to = draw(reach_.children(index)[position], depth);
    if (!to)
      return false;
    const uint32_t passed = std::max(depth, depths_[*to]) - std::min(depth, depths_[*to]);
    if (ranksPassed_ + passed > kMostRanksPassed)
      return false;
    ranksPassed_ += passed;
    ++edgeCount_;
    graph_.nodes[place].edges.push_back(
        {*to, position, scene_.source().edgeLabel(reach_.node(index), position)});
    return true;
  }

  void explore() {
    for (; explored_ < indices_.size(); ++explored_) {
      const uint32_t key = graph_.nodes[explored_].key;
      if (isUser_[explored_] || std::ranges::find(view_.collapsed, key) != view_.collapsed.end())
        continue;
      const bool isFocus = indices_[explored_] == focus_;
      const uint32_t first = isFocus ? graph_.page.first : 0;
      const uint32_t most =
          std::min(graph_.nodes[explored_].childCount - first, view_.mostChildren);
      uint32_t count = 0;
      while (count < most && drawEdge(explored_, first + count))
        ++count;
      if (isFocus)
        graph_.page.count = std::max(graph_.page.count, count);
    }
  }

  const Scene &scene_;
  const Reach &reach_;
  const GraphView &view_;
  std::optional<uint32_t> focus_;
  Graph graph_;
  /// For each node of the graph, its number in `reach_`; `places_` is the inverse.
  std::vector<uint32_t> indices_;
  ankerl::unordered_dense::map<uint32_t, uint32_t> places_;
  /// Along the way by which each node was first drawn.
  std::vector<uint32_t> depths_;
  /// A user of the focus shows only the edges that lead there.
  std::vector<bool> isUser_;
  uint32_t explored_ = 0;
  uint32_t edgeCount_ = 0;
  uint32_t ranksPassed_ = 0;
};

} // namespace

Graph neighbourhood(const Scene &scene, const GraphView &view, std::optional<uint32_t> focus) {
  return GraphBuilder(scene, view, focus).build();
}

} // namespace dagfold::inspect
