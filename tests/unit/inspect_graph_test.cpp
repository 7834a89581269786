#include "inspect/graph.h"

#include <gtest/gtest.h>

#include "inspect_test_graph.h"

namespace dagfold::inspect {
namespace {

Graph draw(const TestGraph &graph, const std::vector<NodeId> &roots,
           GraphLimits limits = {.nodes = 100, .edgesPerNode = 100}) {
  return neighbourhood(graph, Reach(graph, roots), roots, limits);
}

/// A node a line: its label, its uses, its edges and the count of those left out.
std::string print(const Graph &graph) {
  std::string text;
  for (const GraphNode &node : graph.nodes) {
    text += node.label + " x" + std::to_string(node.uses);
    for (const GraphEdge &edge : node.edges)
      text += " " + edge.label + "=" + graph.nodes.at(edge.to).label;
    text += node.hiddenEdges > 0 ? " +" + std::to_string(node.hiddenEdges) + "\n" : "\n";
  }
  return text;
}

TEST(Graph, DrawsASharedNodeOnceWithItsUses) {
  TestGraph source;
  const NodeId sum = source.add("add", {source.add("a"), source.add("waiting")});
  const Graph graph = draw(source, {source.add("mul", {sum, sum}), sum});
  EXPECT_EQ(print(graph), "mul x1 $0=add $1=add\nadd x3 $0=a $1=waiting\na x1\nwaiting x1\n");
  EXPECT_EQ(graph.roots, (std::vector<uint32_t>{0, 1}));
  EXPECT_EQ(graph.hiddenNodes, 0U);
  EXPECT_FALSE(graph.nodes.at(2).pending);
  EXPECT_TRUE(graph.nodes.at(3).pending);
}

TEST(Graph, KeepsTheTopOfADeepValueAndCountsTheRest) {
  TestGraph source;
  const Graph graph = draw(source, {source.addTower(100'000)}, {.nodes = 2, .edgesPerNode = 8});
  EXPECT_EQ(print(graph), "pair x1 $0=pair $1=pair\npair x2 +2\n");
  EXPECT_EQ(graph.hiddenNodes, 99'999U);
}

TEST(Graph, CountsUsesByEdgesThatAreNotDrawn) {
  TestGraph source;
  const NodeId list = source.add("list", std::vector(1000, source.add("a")));
  EXPECT_EQ(print(draw(source, {list}, {.nodes = 8, .edgesPerNode = 2})),
            "list x1 $0=a $1=a +998\na x1000\n");
}

TEST(Graph, FinishesOneRootBeforeTheNextAndStopsWhenFull) {
  TestGraph source;
  const NodeId leaf = source.add("a");
  const std::vector roots{source.add("neg", {leaf}), leaf, source.add("b"), leaf};
  const Graph graph = draw(source, roots, {.nodes = 2, .edgesPerNode = 8});
  EXPECT_EQ(print(graph), "neg x1 $0=a\na x3\n");
  EXPECT_EQ(graph.roots, (std::vector<uint32_t>{0, 1}));
  EXPECT_EQ(graph.hiddenNodes, 1U);
}

} // namespace
} // namespace dagfold::inspect
