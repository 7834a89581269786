#include <memory>

#include <gtest/gtest.h>

#include "inspect/listing.h"
#include "inspect/summary.h"
#include "tablegen/lab.h"

namespace dagfold::inspect {
namespace {

std::unique_ptr<Lab> evaluate(std::string text) {
  std::unique_ptr<Lab> lab = tablegen::makeLab();
  lab->setFile("main.td", std::move(text));
  while (!lab->advance(1'000'000)) {
  }
  return lab;
}

Summary summaryOf(std::string text) {
  const std::unique_ptr<Lab> lab = evaluate(std::move(text));
  Places places(lab->sources());
  return summarise(*lab, places);
}

/// The rows' names, or an expression's key, with "+" after a closed item.
std::string list(const Lab &lab, ListQuery query, uint32_t first = 0, uint32_t count = 100) {
  const ItemKeys keys(lab);
  Places places(lab.sources());
  std::string text;
  for (const Row &row : Listing(lab, keys, std::move(query)).page(first, count, places).rows) {
    text += text.empty() ? "" : " ";
    text += row.kind == "expression" ? row.item : row.name;
    text += row.fieldCount > 0 && !row.open ? "+" : "";
  }
  return text;
}

constexpr const char *kSmall = "class C<int n> { int a = n; int b = 2; }\n"
                               "def XY : C<1>;\n"
                               "def X : C<2>;\n"
                               "!add(1, 1)\n"
                               "7\n";

TEST(Summary, CountsItemsAndPlacesValues) {
  const Summary summary = summaryOf(kSmall);
  EXPECT_EQ(summary.expressionCount, 2U);
  EXPECT_EQ(summary.recordCount, 2U);
  EXPECT_EQ(summary.classCount, 1U);
  ASSERT_EQ(summary.values.size(), 2U);
  EXPECT_EQ(summary.values[0].text, "2");
  EXPECT_EQ(summary.values[0].place.line, 4U);
}

TEST(Summary, KeepsAnErrorThatFollowsAFloodOfNotes) {
  const Summary summary = summaryOf("foreach i = 1...150 in dump \"n\" # i;\ndef A : Missing;");
  EXPECT_EQ(summary.errorCount, 1U);
  ASSERT_EQ(summary.problems.size(), kMaxProblems);
  EXPECT_EQ(summary.problems.front().severity, "note");
  EXPECT_EQ(summary.problems.back().severity, "error");
  EXPECT_EQ(summary.hiddenProblems, 151 - kMaxProblems);
}

TEST(Listing, OpensAShortResultUnlessToldOtherwise) {
  const std::unique_ptr<Lab> lab = evaluate(kSmall);
  EXPECT_EQ(list(*lab, {}), "expression 0 expression 1 XY a b X a b C a b");
  EXPECT_EQ(list(*lab, {.filter = "x", .closed = {"record X", "record Gone"}}), "XY a b X+");
  EXPECT_EQ(list(*lab, {.filter = "nothing"}), "");
}

TEST(Listing, PagesMayStartAndEndInsideAnItem) {
  const std::unique_ptr<Lab> lab = evaluate(kSmall);
  EXPECT_EQ(list(*lab, {}, 4, 3), "b X a");
  EXPECT_EQ(list(*lab, {}, 1000, 2), "a b");
}

TEST(Listing, ClosesALongResultUnlessToldOtherwise) {
  const std::unique_ptr<Lab> lab = evaluate("foreach i = 0...999 in def R#i { int n = i; }");
  EXPECT_EQ(list(*lab, {.opened = {"record R501"}}, 500, 4), "R500+ R501 n R502+");
  EXPECT_EQ(list(*lab, {.filter = "R501"}), "R501 n");
}

} // namespace
} // namespace dagfold::inspect
