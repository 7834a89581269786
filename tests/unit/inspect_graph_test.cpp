#include "inspect/picture.h"

#include <random>
#include <set>

#include <gtest/gtest.h>

#include "inspect_test_graph.h"

namespace dagfold::inspect {
namespace {

PictureQuery limitedTo(uint32_t mostNodes = 100, uint32_t mostChildren = 100) {
  return {.view = {.mostNodes = mostNodes, .mostChildren = mostChildren}};
}

/// A node a line: its label, its uses, its edges and the count of those left out.
std::string print(const Picture &picture) {
  std::string text;
  for (const GraphNode &node : picture.graph.nodes) {
    text += node.label + " x" + std::to_string(node.uses);
    for (const GraphEdge &edge : node.edges)
      text += " " + edge.label + "=" + picture.graph.nodes.at(edge.to).label;
    const size_t hidden = node.childCount - node.edges.size();
    text += hidden > 0 ? " +" + std::to_string(hidden) + "\n" : "\n";
  }
  return text;
}

/// (mul (add a, waiting), (add a, waiting)), and that sum again.
class Product : public testing::Test {
protected:
  TestGraph source;
  NodeId leaf = source.add("a");
  NodeId sum = source.add("add", {leaf, source.add("waiting")});
  Scene scene{source, {source.add("mul", {sum, sum}), sum}};
  PictureQuery query = limitedTo();
};

TEST_F(Product, DrawsASharedNodeOnceWithItsUses) {
  const Picture picture = takePicture(scene, query);
  EXPECT_EQ(print(picture), "mul x1 $0=add $1=add\nadd x3 $0=a $1=waiting\na x1\nwaiting x1\n");
  EXPECT_EQ(picture.graph.anchors.at(1).edges.at(0).to, 1U);
  EXPECT_FALSE(picture.graph.nodes.at(2).pending);
  EXPECT_TRUE(picture.graph.nodes.at(3).pending);
  ASSERT_EQ(picture.mostShared.size(), 1U);
  EXPECT_EQ(picture.mostShared[0].text, "add");
}

TEST_F(Product, CollapsesEveryCopyOfANode) {
  query.view.collapsed = {takePicture(scene, query).graph.nodes.at(1).key};
  query.view.asTree = true;
  EXPECT_EQ(print(takePicture(scene, query)),
            "mul x1 $0=add $1=add\nadd x3 +2\nadd x3 +2\nadd x3 +2\n");
}

TEST_F(Product, ListsTheUsersOfTheChosenNode) {
  query.chosen = takePicture(scene, query).graph.nodes.at(1).key;
  const Picture picture = takePicture(scene, query);
  ASSERT_EQ(picture.users.size(), 3U);
  EXPECT_EQ(picture.users[0].root.title, "value 2");
  EXPECT_EQ(picture.users[2].node.text, "mul");
  EXPECT_EQ(picture.users[2].position, 1U);
}

TEST_F(Product, DrawsAFocusUnderItsUsers) {
  query.focus = {.item = "0", .steps = "/1/0"};
  EXPECT_EQ(print(takePicture(scene, query)), "add x3 $0=a +1\na x1\n");
}

TEST_F(Product, FollowsAsMuchOfAPathAsExists) {
  for (const char *steps : {"/1/7/0", "/1/", "/1/x", "/1/-1", "/1/99999999999"}) {
    query.focus = {.item = "0", .steps = steps};
    EXPECT_EQ(takePicture(scene, query).focus.text, "add") << steps;
  }
  query.focus = {.item = "2"};
  EXPECT_EQ(takePicture(scene, query).focus.key, 0U);
}

TEST(Graph, KeepsTheTopOfADeepValue) {
  TestGraph source;
  const Scene scene(source, {source.addTower(100'000)});
  EXPECT_EQ(print(takePicture(scene, limitedTo(2))), "pair x1 $0=pair $1=pair\npair x2 +2\n");
  PictureQuery asTree = limitedTo(4);
  asTree.view.asTree = true;
  EXPECT_EQ(print(takePicture(scene, asTree)),
            "pair x1 $0=pair $1=pair\npair x2 $0=pair +1\npair x2 +2\npair x2 +2\n");
}

TEST(Graph, MovesToAMarkThatWouldBeOutOfSight) {
  TestGraph source;
  NodeId top = source.add("bottom");
  const std::vector<NodeMark> marks{{top, "hit"}};
  for (int level = 0; level < 100'000; ++level)
    top = source.add("neg", {top});
  const Picture picture = takePicture(Scene(source, {top}), limitedTo(), marks);
  EXPECT_EQ(print(picture), "neg x1 $0=bottom\nbottom x1\n");
  EXPECT_EQ(picture.graph.nodes.at(0).mark, "");
  EXPECT_EQ(picture.graph.nodes.at(1).mark, "hit");
}

TEST(Graph, CountsUsesByEdgesThatAreNotDrawnAndPagesThroughThem) {
  TestGraph source;
  const Scene scene(source, {source.add("list", std::vector(1000, source.add("a")))});
  PictureQuery query = limitedTo(8, 2);
  EXPECT_EQ(print(takePicture(scene, query)), "list x1 $0=a $1=a +998\na x1000\n");
  query.focus = {.item = "0"};
  query.view.first = 999;
  EXPECT_EQ(print(takePicture(scene, query)), "list x1 $999=a +999\na x1000\n");
}

TEST(Graph, FinishesOneRootBeforeTheNextAndStopsWhenFull) {
  TestGraph source;
  const NodeId leaf = source.add("a");
  const Scene scene(source, {source.add("neg", {leaf}), source.add("b"), source.add("c"), leaf});
  PictureQuery query = limitedTo(3);
  EXPECT_EQ(print(takePicture(scene, query)), "neg x1 $0=a\na x2\nb x1\n");
  query.view.first = takePicture(scene, query).graph.page.count;
  EXPECT_EQ(print(takePicture(scene, query)), "c x1\na x2\n");
}

TEST(Graph, LeavesOutLongEdgesOnceThereAreMany) {
  TestGraph source;
  const NodeId leaf = source.add("a");
  NodeId top = leaf;
  for (int level = 0; level < 300; ++level)
    top = source.add("link", {top, leaf});
  const Graph graph = takePicture(Scene(source, {top}), limitedTo(1000)).graph;
  EXPECT_EQ(graph.nodes.size(), 301U);
  EXPECT_EQ(graph.nodes.at(20).edges.size(), 2U);
  EXPECT_EQ(graph.nodes.at(200).edges.size(), 1U);
  EXPECT_EQ(graph.nodes.at(200).childCount, 2U);
}

TEST(Graph, KeysOutliveAChangeOfContents) {
  const auto keysWith = [](const char *label) {
    TestGraph source;
    const Scene scene(source, {source.add("add", {source.add("x"), source.add(label)})});
    std::vector<uint32_t> keys;
    for (const GraphNode &node : takePicture(scene, limitedTo()).graph.nodes)
      keys.push_back(node.key);
    return keys;
  };
  EXPECT_EQ(keysWith("3"), keysWith("4"));
}

TEST(Graph, AgreesWithTheFiguresAndFindsEveryNodeAgain) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    std::mt19937 random(seed);
    TestGraph source;
    std::vector nodes{source.add("leaf")};
    while (nodes.size() < 12) {
      std::vector<NodeId> children(random() % 3);
      for (NodeId &child : children)
        child = nodes[random() % nodes.size()];
      nodes.push_back(source.add("node", children));
    }
    const Scene scene(source, {nodes.back(), nodes[random() % nodes.size()]});
    PictureQuery query = limitedTo(10'000);
    const Picture shared = takePicture(scene, query);
    EXPECT_EQ(shared.graph.nodes.size(), shared.sharing.dagNodes);
    query.view.asTree = true;
    EXPECT_EQ(std::to_string(takePicture(scene, query).graph.nodes.size()),
              shared.sharing.treeNodes);

    std::set<uint32_t> keys;
    for (const GraphNode &node : shared.graph.nodes) {
      EXPECT_TRUE(keys.insert(node.key).second);
      query.chosen = node.key;
      query.focus = {};
      query.focus = takePicture(scene, query).chosen.path;
      const Picture around = takePicture(scene, query);
      EXPECT_EQ(around.focus.id, node.id);
      EXPECT_EQ(around.users.size(), node.uses);
    }
  }
}

} // namespace
} // namespace dagfold::inspect
