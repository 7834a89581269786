#include <memory>

#include <gtest/gtest.h>

#include "inspect/summary.h"
#include "tablegen_support.h"

namespace dagfold::inspect {
namespace {

using tablegen::evaluate;

Summary summaryOf(std::string text) {
  const HeldLab lab = evaluate(std::move(text));
  Places places(lab->sources());
  return summarise(*lab, ItemKeys(*lab), places);
}

constexpr const char *kFewItems = "class C<int n> { int a = n; int b = 2; }\n"
                                  "def XY : C<1>;\n"
                                  "def X : C<2>;\n"
                                  "!add(1, 1)\n"
                                  "7\n";

TEST(Summary, CountsItemsAndPlacesValues) {
  const Summary summary = summaryOf(kFewItems);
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
  EXPECT_EQ(summary.dumpCount, 150U);
  EXPECT_EQ(summary.hiddenProblems, 0U);
}

} // namespace
} // namespace dagfold::inspect
