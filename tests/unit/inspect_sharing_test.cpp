#include "inspect/sharing.h"

#include <random>
#include <set>

#include <gtest/gtest.h>

#include "inspect/big_count.h"
#include "inspect_test_graph.h"

namespace dagfold::inspect {
namespace {

void expectSharing(const TestGraph &graph, const std::vector<NodeId> &roots,
                   const std::string &treeNodes, uint64_t dagNodes) {
  const Sharing sharing = measureSharing(graph, roots);
  EXPECT_EQ(sharing.treeNodes, treeNodes);
  EXPECT_EQ(sharing.dagNodes, dagNodes);
}

TEST(Sharing, OfNothingIsZero) { expectSharing(TestGraph(), {}, "0", 0); }

TEST(Sharing, CountsARepeatedSubtreeOnceAndIgnoresWhatIsNotReached) {
  TestGraph graph;
  graph.add("unused");
  const NodeId sum = graph.add("add", {graph.add("a"), graph.add("3")});
  expectSharing(graph, {graph.add("mul", {sum, sum})}, "7", 4);
}

TEST(Sharing, CountsRootsThatRepeatOrLieUnderOtherRoots) {
  TestGraph graph;
  const NodeId leaf = graph.add("a");
  const NodeId inner = graph.add("neg", {leaf});
  expectSharing(graph, {leaf, inner, graph.add("neg", {inner}), inner}, "8", 3);
}

TEST(Sharing, LeavesOutTheEdgesThatCloseCycles) {
  TestGraph graph;
  const NodeId inner = graph.add("inner", {graph.add("leaf")});
  const NodeId top = graph.add("top", {inner, inner});
  graph.addEdge(inner, inner);
  graph.addEdge(inner, top);
  expectSharing(graph, {top}, "5", 3);
  EXPECT_EQ(measureSharing(graph, std::vector{top}).backEdges, 2U);
}

TEST(Sharing, CountsACycleOfAnyLength) {
  TestGraph graph;
  const NodeId last = graph.add("last");
  NodeId top = last;
  for (int level = 1; level < 100'000; ++level)
    top = graph.add("link", {top});
  graph.addEdge(last, top);
  expectSharing(graph, {top}, "100000", 100'000);
}

TEST(Sharing, IsExactPast64Bits) {
  TestGraph graph;
  expectSharing(graph, {graph.addTower(40)}, "2199023255551", 41);
  expectSharing(graph, {graph.addTower(127)}, "340282366920938463463374607431768211455", 128);
  // 2^127 leaves of 8 bytes, under 2^127 - 1 pairs of 16.
  EXPECT_EQ(measureSharing(graph, std::vector{graph.addTower(127)}).treeBytes,
            "4083388403051261561560495289181218537456");
}

TEST(Sharing, VisitsEachNodeOfADeepTowerOnce) {
  TestGraph graph;
  const std::vector roots{graph.addTower(100'000)};
  const Sharing sharing = measureSharing(graph, roots);
  EXPECT_EQ(sharing.dagNodes, 100'001U);
  EXPECT_EQ(graph.visits(), 100'001U);
  // 2^100001 - 1.
  ASSERT_EQ(sharing.treeNodes.size(), 30'104U);
  EXPECT_EQ(sharing.treeNodes.substr(0, 12), "199800418602");
  EXPECT_EQ(sharing.treeNodes.substr(30'092), "779766218751");
}

TEST(Sharing, TakesTenMillionRoots) {
  TestGraph graph;
  expectSharing(graph, std::vector(10'000'000, graph.addTower(2)), "70000000", 3);
}

TEST(Sharing, AgreesWithWalkingTheTree) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    TestGraph graph;
    std::vector nodes{graph.add("leaf")};
    const auto pick = [&] {
      std::vector<NodeId> picked(random() % 4);
      for (NodeId &node : picked)
        node = nodes[random() % nodes.size()];
      return picked;
    };
    while (nodes.size() < 25)
      nodes.push_back(graph.add("node", pick()));
    const std::vector<NodeId> roots = pick();

    std::vector<NodeId> tree = roots;
    for (size_t next = 0; next < tree.size(); ++next)
      graph.appendChildren(tree[next], tree);
    expectSharing(graph, roots, std::to_string(tree.size()),
                  std::set(tree.begin(), tree.end()).size());

    const auto bytesOf = [&](const auto &some) {
      uint64_t total = 0;
      for (const NodeId node : some)
        total += graph.bytes(node);
      return std::to_string(total);
    };
    EXPECT_EQ(measureSharing(graph, roots).treeBytes, bytesOf(tree));
    EXPECT_EQ(measureSharing(graph, roots).dagBytes, bytesOf(std::set(tree.begin(), tree.end())));
  }
}

TEST(BigCount, CarriesThroughLimbsAndPrintsTheirZeros) {
  BigCount nines;
  for (int digit = 0; digit < 54; ++digit) {
    const BigCount once = nines;
    for (int copy = 1; copy < 10; ++copy)
      nines += once;
    nines += BigCount(9);
  }
  EXPECT_EQ(nines.decimal(), std::string(54, '9'));
  nines += BigCount(1);
  EXPECT_EQ(nines.decimal(), "1" + std::string(54, '0'));
}

} // namespace
} // namespace dagfold::inspect
