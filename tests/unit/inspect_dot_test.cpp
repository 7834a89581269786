#include "inspect/dot.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "inspect_test_graph.h"
#include "tablegen/print/graph.h"
#include "tablegen/session.h"

namespace dagfold::inspect {
namespace {

using testing::HasSubstr;

template <typename Write> std::string written(Write write) {
  std::string text;
  Output out([&](std::string_view bytes) { text += bytes; });
  write(out);
  out.flush();
  return text;
}

std::string dotOf(const TestGraph &source, NodeId root) {
  return written([&](Output &out) { writeDot(source, {&root, 1}, {}, out); });
}

TEST(Dot, WritesEachNodeAndEdgeOfADeepTowerOnce) {
  TestGraph source;
  const std::string dot = dotOf(source, source.addTower(100'000));
  EXPECT_EQ(std::ranges::count(dot, '\n'), 5 + 100'001 + 200'000);
  EXPECT_THAT(dot, HasSubstr("n99999 -> n100000 [label=\"1:$1\"];\n}\n"));
}

TEST(Dot, KeepsLabelsAsText) {
  TestGraph source;
  using namespace std::string_literals;
  EXPECT_THAT(dotOf(source, source.add("\"];\\N&lt;<b>\n\0é\xFF"s)),
              HasSubstr("[label=\"\\\"];\\\\N&amp;lt;<b>␊␀é\uFFFD\","));
}

TEST(Dot, NamesTheRecordAndFieldOfEachResult) {
  tablegen::Session session(
      {.parser = {.allowsBareExpressions = true}}, "main.td",
      "def A { int x = 1; }\ndef Empty;\ndef B { int y = 2; int z = 1; }\n2\n");
  session.advance();
  EXPECT_THAT(written([&](Output &out) { tablegen::printDot(session.world(), out); }),
              HasSubstr("  item1 [label=\"line 4\", shape=plain, style=solid];\n"
                        "  item1 -> n0;\n"
                        "  item2 [label=\"A\", shape=tab, style=solid];\n"
                        "  item2 -> n1 [label=\"x\"];\n"
                        "  item3 [label=\"B\", shape=tab, style=solid];\n"
                        "  item3 -> n0 [label=\"y\"];\n"
                        "  item3 -> n1 [label=\"z\"];\n}\n"));
}

} // namespace
} // namespace dagfold::inspect
