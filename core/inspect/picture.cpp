#include "inspect/picture.h"

#include <algorithm>
#include <optional>

namespace dagfold::inspect {
namespace {

constexpr size_t kMentionBytes = 120;
constexpr size_t kMostShared = 8;
constexpr uint32_t kListedUsers = 20;

Mention mention(const Scene &scene, uint32_t index) {
  const NodeId node = scene.reach().node(index);
  return {.id = node.raw,
          .key = scene.keyOf(index),
          .path = scene.pathTo(index),
          .kind = std::string(scene.source().look(node).kind),
          .text = scene.source().text(node, kMentionBytes),
          .uses = scene.reach().uses(index)};
}

std::vector<User> usersOf(const Scene &scene, uint32_t index) {
  std::vector<User> users;
  for (const auto [parent, position] : scene.reach().usesOf(index, scene.roots(), kListedUsers)) {
    User &user = users.emplace_back();
    if (parent == Reach::Use::kRoot) {
      user.root = scene.namer()(position);
      continue;
    }
    user.node = mention(scene, parent);
    user.position = position;
    user.edgeLabel = scene.source().edgeLabel(scene.reach().node(parent), position);
  }
  return users;
}

} // namespace

Picture takePicture(const Scene &scene, const PictureQuery &query,
                    std::span<const NodeMark> marks) {
  const Reach &reach = scene.reach();
  std::optional<uint32_t> focus = scene.follow(query.focus);
  Picture picture{.sharing = scene.sharing(), .graph = neighbourhood(scene, query.view, focus)};
  std::vector<GraphNode> &nodes = picture.graph.nodes;
  if (!focus && !marks.empty() &&
      std::ranges::find(nodes, marks.front().node.raw, &GraphNode::id) == nodes.end()) {
    focus = reach.find(marks.front().node);
    picture.graph = neighbourhood(scene, query.view, focus);
  }
  for (GraphNode &node : nodes) {
    if (const auto found = std::ranges::find(marks, NodeId(node.id), &NodeMark::node);
        found != marks.end())
      node.mark = found->mark;
  }

  if (focus)
    picture.focus = mention(scene, *focus);
  if (const auto chosen = std::ranges::find(nodes, query.chosen, &GraphNode::key);
      chosen != nodes.end()) {
    const uint32_t index = reach.indexOf(NodeId(chosen->id));
    picture.chosen = mention(scene, index);
    picture.users = usersOf(scene, index);
  }
  for (const uint32_t index : mostUsed(reach, kMostShared))
    picture.mostShared.push_back(mention(scene, index));
  return picture;
}

} // namespace dagfold::inspect
