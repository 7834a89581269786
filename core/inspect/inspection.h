#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inspect/graph.h"
#include "inspect/item_keys.h"
#include "inspect/lab.h"
#include "inspect/sharing.h"

namespace dagfold::inspect {

/// All results when `item` is empty; else the item with that key, or one field of it.
struct Selection {
  std::string item;
  std::string field;
};

/// An item drawn beside the graph to show whose values the roots are. It is not a node.
struct Anchor {
  /// "expression", "record" or "class".
  std::string kind;
  std::string label;
  /// Labelled with the names of the fields.
  std::vector<GraphEdge> edges;
};

/// The graph and the figures of a selection.
struct Inspection {
  Sharing sharing;
  Graph graph;
  std::vector<Anchor> anchors;
};

/// Nothing when the run has no such item or field.
std::optional<Inspection> inspectSelection(const Lab &lab, const ItemKeys &keys,
                                           const Selection &selection, GraphLimits limits);

} // namespace dagfold::inspect
