#include <gmock/gmock.h>

#include "tablegen/lab.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

using testing::ElementsAre;

TEST(Recovery, KeepsTheRecordsAroundOneMistake) {
  for (const std::string mistake : {
           "def X : Nope;",
           "def X { int a = ; int b = 1; }",
           "def X { int a = !add(1, 2; }",
           "def X { bits<2> a = {1, 0; }",
           "def X { string s = \"open; }",
           "def X {\n  int a = 1;",
           "def X\n  int a = 1;\n  int b = 2;\n}",
           "def X {\n  def Y {\n    int a = 1;\n  }\n}",
           "def X { int a = !div(1, 0); }",
           "def",
           "def X :",
           "defvar x = [1,",
           "defm X : Nope<1, [2]>;",
           "foreach n = nope in {\ndef a;\ndef b;\n}",
           "let x = in {\n  def X;\n}",
           "foreach i = [1, 2 in def X # i;",
           "foreach i = [1, 2] {\n  def X # i;\n}",
           "if nope then def X; else def Y;",
           "dfe X : Y {\n  int a = 1;\n}",
           ")",
       }) {
    for (const bool isInBlock : {false, true}) {
      const std::string lines = "def Before;\n" + mistake + "\ndef After;\n";
      const auto lab = evaluate(isInBlock ? "if 1 then {\n" + lines + "}" : lines);
      SCOPED_TRACE(lines + messagesOf(*lab));
      EXPECT_EQ(lab->diagnostics().size(), 1U);
      EXPECT_THAT(titlesOf(*lab), ElementsAre("Before", "After"));
    }
  }
}

TEST(Recovery, KeepsWhatLacksOnlyASemicolon) {
  const auto lab = evaluate("class A { int x = 1 }\ndef B : A\ndef C : A");
  EXPECT_THAT(codesOf(*lab),
              testing::AllOf(testing::SizeIs(3), testing::Each("missing-semicolon")));
  EXPECT_THAT(titlesOf(*lab), ElementsAre("B", "C", "A"));
}

TEST(Recovery, KeepsTheExpressionsAfterOneThatFails) {
  const auto lab = evaluate("!div(1, 0); 1\n!div(2, 0)\n  2\n(add 1 2\n3");
  EXPECT_THAT(codesOf(*lab), ElementsAre("division", "division", "expected"));
  EXPECT_THAT(titlesOf(*lab), ElementsAre("1", "2", "3"));
}

TEST(Recovery, KeepsTheSoundRoundsOfALoop) {
  const auto lab = evaluate("foreach n = [2, 0, 1] in def R # n { int x = !div(2, n); }");
  EXPECT_THAT(codesOf(*lab), ElementsAre("division"));
  EXPECT_THAT(titlesOf(*lab), ElementsAre("R2", "R1"));
}

/// Runs away under a small work limit. Were any of its work not counted, it would hang instead.
void expectRunaway(const std::string &text) {
  SCOPED_TRACE(text.substr(0, 200));
  const HeldLab lab;
  lab->setWorkLimit(1'000'000);
  edit(lab, "main.td", "def Before;\n" + text);
  ASSERT_FALSE(lab->diagnostics().empty());
  const Diagnostic &last = lab->diagnostics().back();
  EXPECT_EQ(last.code, "limit-work");
  EXPECT_GT(lab->sources().line(kMainFile, last.span.byteBegin), 1U);
  EXPECT_THAT(titlesOf(*lab), testing::Contains("Before"));
  edit(lab, "main.td", "def Before;\ndef After;");
  EXPECT_THAT(titlesOf(*lab), ElementsAre("Before", "After"));
}

TEST(Runaways, StopAtTheWorkLimit) {
  const std::string loops =
      "foreach a = 0...9999 in foreach b = 0...9999 in foreach c = 0...999 in ";
  for (const char *body : {"{}", "def;", "dump \"again\";", "assert 0, \"again\";",
                           "def { int s; int t = !add(s, 1); }"})
    expectRunaway(loops + body);
  expectRunaway("multiclass M { def a; }\n" + loops + "defm : M;");
  expectRunaway("class R;\n" + loops + "def { R r = !cast<R>(\"r\" # c); }");
  expectRunaway("defvar r = !range(9999);\n"
                "!foldl(0, r, a, i, !foldl(a, r, b, j, !foldl(b, r, c, k, !xor(c, k))))");
  expectRunaway("class F<int n, string p> {\n"
                "  int v = !if(n, !add(F<!sub(n, 1), p # 0>.v, F<!sub(n, 1), p # 1>.v), 1);\n}\n"
                "F<60, \"\">.v");
  const std::string letters = "defvar s = !interleave(!listsplat(\"a\", 2000), \"\");\n";
  expectRunaway(letters + R"(!match(s, "(a*)*(a*)*\\1\\2b"))");
  expectRunaway(letters + R"(!match(s # s # s # s, "(a|b)*a(a|b){200}c"))");

  std::string doubling = "multiclass M0 { def a; }\n";
  for (int level = 1; level < 60; ++level) {
    const std::string below = "M" + std::to_string(level - 1);
    doubling += "multiclass M" + std::to_string(level) + " { defm a : " + below +
                "; defm b : " + below + "; }\n";
  }
  expectRunaway(doubling);
}

} // namespace
} // namespace dagfold::tablegen
