#include "inspect/selection.h"

#include <gtest/gtest.h>

#include "inspect/picture.h"
#include "tablegen_support.h"

namespace dagfold::inspect {
namespace {

using tablegen::evaluate;

/// "TREE/DAG", then each anchor with its fields; "none" for a selection that does not exist.
std::string describeSelection(const Lab &lab, const Selection &selection) {
  const ItemKeys keys(lab);
  const std::unique_ptr<Scene> scene = sceneOf(lab, keys, selection);
  if (!scene)
    return "none";
  const Picture found = takePicture(*scene, {.view = {.mostNodes = 20, .mostChildren = 8}});
  std::string text = found.sharing.treeNodes + "/" + std::to_string(found.sharing.dagNodes);
  for (const Anchor &anchor : found.graph.anchors) {
    text += " " + anchor.label;
    for (const GraphEdge &edge : anchor.edges)
      text += "(" + edge.label + ">" + found.graph.nodes.at(edge.to).label + ")";
  }
  return text;
}

constexpr const char *kSelectable = "class C<int n> { int a = n; int b = 2; }\n"
                                    "def XY : C<1>;\n"
                                    "def X : C<2>;\n"
                                    "!add(1, 1)\n"
                                    "7\n";

TEST(Selection, CoversAllResultsButNotClasses) {
  EXPECT_EQ(describeSelection(*evaluate(kSelectable), {}),
            "6/3 line 4(>2) line 5(>7) XY(a>1)(b>2) X(a>2)(b>2)");
  EXPECT_EQ(describeSelection(*evaluate("class C { int a = 1; }"), {}), "1/1 C(a>1)");
}

TEST(Selection, FindsAnItemOrAFieldByItsExactName) {
  const HeldLab lab = evaluate(kSelectable);
  EXPECT_EQ(describeSelection(*lab, {.item = "record X"}), "2/1 X(a>2)(b>2)");
  EXPECT_EQ(describeSelection(*lab, {.item = "record XY", .field = "b"}), "1/1 XY(b>2)");
  EXPECT_EQ(describeSelection(*lab, {.item = "expression 1"}), "1/1 line 5(>7)");
  for (const char *missing : {"record C", "class X", "expression 2", "expression x", "record"})
    EXPECT_EQ(describeSelection(*lab, {.item = missing}), "none") << missing;
  EXPECT_EQ(describeSelection(*lab, {.item = "record X", .field = "c"}), "none");
}

TEST(Selection, APathLeadsToTheSameFieldAfterAnEdit) {
  const HeldLab lab = evaluate("def A { list<int> l = [1, 2]; }");
  const auto textAt = [&](const NodePath &path, const Selection &selection = {}) {
    const ItemKeys keys(*lab);
    const PictureQuery query{.view = {.mostNodes = 20, .mostChildren = 8}, .focus = path};
    return takePicture(*sceneOf(*lab, keys, selection), query).focus.text;
  };
  const NodePath path{.item = "record A", .field = "l", .steps = "/1"};
  EXPECT_EQ(textAt(path), "2");
  tablegen::edit(lab, "main.td",
                 "7\ndef Z { int z = 0; }\ndef A { int k = 4; list<int> l = [1, 3]; }");
  EXPECT_EQ(textAt(path), "3");
  EXPECT_EQ(textAt(path, {.item = "record A", .field = "l"}), "3");
  EXPECT_EQ(textAt(path, {.item = "record A", .field = "k"}), "");
  EXPECT_EQ(textAt({.item = "expression 0"}), "7");
}

} // namespace
} // namespace dagfold::inspect
