#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "intern/id.h"

namespace dagfold::inspect {

/// A lab's own id for a node. Ids are sparse, and hold until the next edit.
using NodeId = Id<struct NodeTag>;

struct NodeLook {
  /// The name of the node's pool: "dag", "list", "int", "string", "record", "operator", …
  std::string_view kind;
  /// Short text: a dag's operator, an operator's name, a leaf's value.
  std::string label;
  /// True while the node waits for something and cannot fold.
  bool pending = false;
};

/// Whose value a root is.
struct RootName {
  /// Tells the root's item from the others, and outlives edits.
  std::string item;
  /// "expression", "record" or "class".
  std::string kind = "expression";
  std::string title;
  /// Empty for an expression.
  std::string field;
};

/// Where a title is cut.
constexpr size_t kRootNameBytes = 2000;

/// Names the root at a position. The roots of one item are neighbours.
using RootNamer = std::function<RootName(uint32_t root)>;

/// The graph of a lab, as the graph view and the sharing figures read it.
class NodeSource {
public:
  virtual ~NodeSource() = default;

  [[nodiscard]] virtual NodeLook look(NodeId node) const = 0;
  /// Appends the node's children in order, repeats included.
  virtual void appendChildren(NodeId node, std::vector<NodeId> &children) const = 0;
  /// The name on the edge to a child, such as "$src"; empty when it has none.
  [[nodiscard]] virtual std::string edgeLabel(NodeId node, uint32_t childIndex) const = 0;

  /// The node with all that is under it, as its language writes it; past `mostBytes`, cut with "…".
  [[nodiscard]] virtual std::string text(NodeId node, size_t /*mostBytes*/) const {
    return look(node).label;
  }
  /// The size of the node's key, which is what it holds apart from its children.
  [[nodiscard]] virtual uint32_t bytes(NodeId /*node*/) const { return 0; }
};

/// Counts of one pool of the intern table.
struct PoolFigures {
  std::string_view name;
  uint64_t requests = 0;
  uint64_t hits = 0;
  uint64_t unique = 0;
  uint64_t bytes = 0;
};

/// A lab's graph, with the table that stores it.
class NodeStore : public NodeSource {
public:
  [[nodiscard]] virtual std::vector<PoolFigures> pools() const = 0;
};

} // namespace dagfold::inspect
