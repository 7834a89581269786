#pragma once

#include <string>
#include <vector>

#include "inspect/nodes.h"
#include "source/output.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A world's values as the graph and the sharing figures see them. A dag, a list or an unfolded
/// operator has children; a dag's operator and names are labels; any other value is a leaf.
class ValueGraph : public inspect::NodeStore {
public:
  explicit ValueGraph(const World &world) : world_(world), values_(world.values) {}

  [[nodiscard]] inspect::NodeLook look(inspect::NodeId node) const override;
  void appendChildren(inspect::NodeId node, std::vector<inspect::NodeId> &children) const override;
  [[nodiscard]] std::string edgeLabel(inspect::NodeId node, uint32_t childIndex) const override;
  [[nodiscard]] std::vector<inspect::PoolFigures> pools() const override;
  [[nodiscard]] std::string text(inspect::NodeId node, size_t mostBytes) const override;
  [[nodiscard]] uint32_t bytes(inspect::NodeId node) const override;

private:
  [[nodiscard]] std::string label(ValueId value) const;

  const World &world_;
  const Values &values_;
};

void appendNodes(ValueSpan values, std::vector<inspect::NodeId> &nodes);
std::vector<inspect::PoolFigures> poolFigures(const World &world);
/// Writes the bare expressions and the sound records as one Graphviz graph.
void printDot(const World &world, Output &out);

} // namespace dagfold::tablegen
