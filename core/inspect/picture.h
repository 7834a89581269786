#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/explainer.h"
#include "inspect/graph.h"
#include "inspect/scene.h"
#include "inspect/sharing.h"

namespace dagfold::inspect {

/// A node that is spoken of, and the way to it. A key of 0 stands for no node.
struct Mention {
  uint32_t id = 0;
  uint32_t key = 0;
  NodePath path;
  std::string kind;
  std::string text;
  uint32_t uses = 0;
};

/// One use of a node.
struct User {
  /// The parent; none where the node is the value of `root`.
  Mention node;
  RootName root;
  uint32_t position = 0;
  std::string edgeLabel;
};

struct PictureQuery {
  GraphView view;
  /// The node to draw the graph around, if there is such a node.
  NodePath focus;
  /// The key of the drawn node whose users are wanted.
  uint32_t chosen = 0;
};

/// All that Graph and Sharing show of a scene.
struct Picture {
  Sharing sharing;
  std::vector<Mention> mostShared;
  Graph graph;
  Mention focus;
  Mention chosen;
  /// The first few of `chosen.uses`.
  std::vector<User> users;
};

/// Where the query has no focus and the first mark would be out of sight, that node is the focus.
Picture takePicture(const Scene &scene, const PictureQuery &query,
                    std::span<const NodeMark> marks = {});

} // namespace dagfold::inspect
