#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "../support/explaining.h"
#include "../support/lab_description.h"
#include "inspect/stepping.h"
#include "inspect/subjects.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

using inspect::Lab;
using inspect::Trace;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// With no name, the last bare expression.
inspect::Subject subjectOf(const Lab &lab, std::string_view name) {
  EXPECT_EQ(messagesOf(lab), "");
  if (!name.empty())
    return inspect::subjectNamed(lab, name);
  std::vector<inspect::ItemId> items = lab.items().list({});
  std::erase_if(items,
                [&](auto item) { return lab.items().kind(item) != inspect::ItemKind::Expression; });
  return {items.back()};
}

std::unique_ptr<Trace> traceOf(const Lab &lab, std::string_view name = "") {
  const inspect::Subject subject = subjectOf(lab, name);
  return std::move(lab.explainer().trace({&subject, 1}).front());
}

/// Each step as its kind and its expression, with the part in «» and a dot for each level.
std::vector<std::string> stepsOf(const std::string &source, std::string_view name = "") {
  const HeldLab lab = evaluate(source);
  const std::unique_ptr<Trace> trace = traceOf(*lab, name);
  std::vector<std::string> lines;
  for (uint32_t index = 0; index < trace->size(); ++index) {
    const inspect::Step step = trace->step(index);
    lines.push_back(fmt::format("{}{} {}«{}»{}", std::string(trace->depth(index), '.'), step.kind,
                                step.before, step.part, step.after));
  }
  return lines;
}

std::string why(const std::string &source, std::string_view name) {
  const HeldLab lab = evaluate(source);
  return inspect::tell(lab->explainer().explain(subjectOf(*lab, name)), lab->sources());
}

TEST(Steps, ShowAFieldWaitingAndThenFolding) {
  EXPECT_THAT(stepsOf("class C<int n> { int a = n; int b = !mul(a, n); }\ndef d : C<3>;", "d.b"),
              ElementsAre("wait «!mul(a, n)»", "substitute !mul(a, «n»)", "wait «!mul(a, 3)»",
                          "substitute !mul(«a», 3)", "fold «!mul(3, 3)»", "done «9»"));
}

TEST(Steps, LeaveOutWhatALetReplaced) {
  EXPECT_THAT(
      stepsOf("class C<int n> { int a = !add(n, 1); }\ndef d : C<3> { let a = !sub(9, 2); }",
              "d.a"),
      ElementsAre("fold «!sub(9, 2)»", "done «7»"));
}

TEST(Steps, ReuseWhatThePassHasFolded) {
  EXPECT_THAT(
      stepsOf("class C<int n> { list<int> l = [!add(n, 1), !add(n, 1)]; }\ndef d : C<3>;", "d.l"),
      Contains("reuse [4, «!add(n, 1)»]"));
}

TEST(Steps, NestALoopsRounds) {
  const std::string source = "!add(!foldl(0, [5, 6], sum, x, !add(sum, x)), 1)";
  EXPECT_THAT(stepsOf(source),
              ElementsAre(HasSubstr("store"), HasSubstr("wait"),
                          "fold !add(«!foldl(0, [5, 6], sum, x, !add(sum, x))», 1)",
                          ".substitute !add(«sum», x)", ".substitute !add(0, «x»)",
                          ".fold «!add(0, 5)»", ".substitute !add(«sum», x)",
                          ".substitute !add(5, «x»)", ".fold «!add(5, 6)»", "fold «!add(11, 1)»",
                          "done «12»"));
  const HeldLab lab = evaluate(source);
  const std::unique_ptr<Trace> trace = traceOf(*lab);
  EXPECT_EQ(inspect::movesFrom(*trace, 2).over, 9U);
  EXPECT_EQ(inspect::movesFrom(*trace, 9).backOver, 2U);
  EXPECT_EQ(inspect::movesFrom(*trace, 4).out, 9U);
  EXPECT_EQ(trace->step(7).context, "the loop's body, with x = 6");
}

TEST(Steps, NestAnInstanceAndReuseIt) {
  EXPECT_THAT(stepsOf("class V<int n> { int v = n; }\n!add(V<2>.v, V<2>.v)"),
              ElementsAre("fold !add(«V<2>».v, V<2>.v)", ".substitute «n»",
                          "fold !add(«anonymous_0.v», V<2>.v)", "reuse !add(2, «V<2>».v)",
                          "fold !add(2, «anonymous_0.v»)", "fold «!add(2, 2)»", "done «4»"));
}

TEST(Steps, EndAnExpressionThatWaitedForItsLastPass) {
  EXPECT_THAT(stepsOf("class C;\n!exists<C>(\"c\")"),
              ElementsAre(HasSubstr("wait"), HasSubstr("fold"), "done «0»"));
}

TEST(Steps, PointAtTheRecordsOwnClassWhereAnotherHasTheSameText) {
  const std::string source = "class A { int w = 1; int b = !add(w, 1); }\n"
                             "class B { int w = 2; int b = !add(w, 1); }\ndef d : B;";
  const HeldLab lab = evaluate(source);
  const std::unique_ptr<Trace> trace = traceOf(*lab, "d");
  EXPECT_EQ(trace->step(1).part, "w");
  EXPECT_EQ(trace->step(1).span.byteBegin, source.rfind("w, 1"));
}

TEST(Steps, MarkNewNodesAndHitsInTheGraph) {
  const HeldLab lab = evaluate("(mul (add x, 3), (add x, 3))");
  const std::unique_ptr<Trace> trace = traceOf(*lab);
  EXPECT_EQ(trace->graph(0).mark, "new");
  const inspect::StepGraph second = trace->graph(1);
  EXPECT_EQ(second.mark, "hit");
  EXPECT_THAT(second.roots, ElementsAre(second.marked, second.marked));
}

TEST(Steps, AreAbridgedInAHugeLoopButStillEnd) {
  const HeldLab lab = evaluate("!foldl(0, !range(200000), sum, x, !add(sum, x))");
  const std::unique_ptr<Trace> trace = traceOf(*lab);
  EXPECT_TRUE(trace->isAbridged());
  EXPECT_EQ(trace->step(trace->size() - 1).part, "19999900000");
}

TEST(Steps, EndAnExpressionWhoseLastPassFoundNoRoom) {
  std::string source = "class C;\n[!exists<C>(\"c\")";
  for (int index = 0; index < 600'000; ++index)
    source += ",1";
  const HeldLab lab = evaluate(source + "]");
  const std::unique_ptr<Trace> trace = traceOf(*lab);
  EXPECT_THAT(trace->step(trace->size() - 1).part, testing::StartsWith("[0, 1, 1"));
}

TEST(Steps, StayShortInAValueThatIsDeepOrWide) {
  const HeldLab lab = evaluate(R"(def op;
class C<int n> {
  dag deep = !foldl((op n), !range(20000), all, x, (op all, x));
  list<int> wide = !foreach(x, !range(20000), !add(n, x));
}
def d : C<1>;)");
  const std::unique_ptr<Trace> trace = traceOf(*lab, "d");
  ASSERT_GT(trace->size(), 60'000U);
  for (uint32_t index = 0; index < trace->size(); index += 997) {
    const inspect::Step step = trace->step(index);
    EXPECT_LT(step.before.size() + step.part.size() + step.after.size(), 8000U) << index;
  }
}

TEST(Steps, DropTheAttemptThatRecursedTooFar) {
  const std::vector<std::string> steps =
      stepsOf("class F<int n> { int m = n; int v = !if(!eq(m, 0), 7, F<!sub(n, 1)>.v); }\nF<2>.v");
  EXPECT_LT(steps.size(), 100U);
  EXPECT_EQ(steps.back(), "done «7»");
}

TEST(Reasons, StrikeOutTheLosers) {
  EXPECT_EQ(why("class C { int a = 1; }\nlet a = 2 in\ndef d : C { let a = 3; }", "d.a"),
            "d.a = 3\n"
            "  main.td:1:11: int a = 1  [class C, overridden]\n"
            "  main.td:2:5: let a = 2 in  [overridden]\n"
            "  main.td:3:13: let a = 3\n"
            "made by\n"
            "  main.td:3:1: def d\n");
}

TEST(Reasons, PutADefmsClassesAndLetsLast) {
  const std::string source = "class A { int a = 1; }\nclass B { int a = 4; }\n"
                             "multiclass M { def x : A { let a = 2; } }\ndefm p : M, B;\n"
                             "let a = 5 in defm q : M;";
  EXPECT_THAT(
      why(source, "px.a"),
      HasSubstr("let a = 2  [multiclass M, overridden]\n  main.td:2:11: int a = 4  [class B]\n"));
  EXPECT_THAT(why(source, "qx.a"), HasSubstr("overridden]\n  main.td:5:5: let a = 5 in\n"));
}

TEST(Reasons, KeepWhatAnAppendAddsTo) {
  EXPECT_THAT(why("class C { list<int> l = [1]; }\ndef d : C { let append l = [2]; }", "d.l"),
              Not(HasSubstr("overridden")));
}

TEST(Reasons, FollowOnlyTheChosenArm) {
  const std::string text = why(
      "class C<bit c, int yes, int no> { int v = !if(c, yes, no); }\ndef d : C<0, 1, 2>;", "d.v");
  EXPECT_THAT(text, HasSubstr("no = 2"));
  EXPECT_THAT(text, Not(HasSubstr("yes = 1")));
}

TEST(Reasons, FollowVariablesAndOtherRecords) {
  const std::string text = why("class K<int n> { int v = n; }\ndef k : K<6>;\ndefvar twice = "
                               "!mul(k.v, 2);\ndef d { int a = twice; }",
                               "d.a");
  EXPECT_THAT(text, HasSubstr("3:1: defvar twice = !mul(k.v, 2)"));
  EXPECT_THAT(text, HasSubstr("1:18: int v = n → 6  [class K, for k]"));
  EXPECT_THAT(text, HasSubstr("2:11: n = 6"));
}

TEST(Reasons, ShowADefaultThatReliesOnAChoiceShownEarlier) {
  const std::string text =
      why("class C { int a = 0; int b = a; int c = 0; int v = !add(a, b, c); }\n"
          "def d : C { let a = 4; }",
          "d.v");
  EXPECT_THAT(text, HasSubstr("int b = a → 4"));
  EXPECT_THAT(text, Not(HasSubstr("int c")));
}

TEST(Reasons, GiveNoValueThatDependsOnWhenItWasTaken) {
  EXPECT_THAT(why("class C;\ndef d { bit b = !exists<C>(\"c\"); }\ndef c : C;", "d.b"),
              HasSubstr("d.b = 0\n  main.td:2:9: bit b = !exists<C>(\"c\")\n"));
}

TEST(Reasons, FollowALongChainToItsEnd) {
  std::string source = "def d { int f0 = 41;\n";
  for (int index = 1; index <= 1000; ++index)
    source += fmt::format("int f{} = f{};\n", index, index - 1);
  EXPECT_THAT(why(source + "}", "d.f1000"), HasSubstr("int f0 = 41"));
}

TEST(Producers, AreEachPlaceThatCameToTheNode) {
  const std::string source = "def op;\nclass C<int n> { dag v = (op n); }\ndef a : C<3>;\n"
                             "def b { dag v = (op !add(1, 2)); dag w = (op 4); }";
  const HeldLab lab = evaluate(source);
  const inspect::Subject subject = subjectOf(*lab, "a.v");
  std::vector<std::string> texts;
  for (const Span span : lab->explainer().producersOf(lab->items().fieldNode(subject.item, 0)))
    texts.emplace_back(lab->sources().text(span));
  EXPECT_THAT(texts, ElementsAre("(op n)", "(op !add(1, 2))"));
}

TEST(Explaining, LeavesTheRunAsItWas) {
  for (const std::string_view folder :
       {"web/examples", "tests/golden/agree", "tests/golden/errors"})
    for (const std::filesystem::path &path : tableGenFilesIn(folder)) {
      if (path.filename().string().starts_with("limit-"))
        continue;
      const HeldLab lab = evaluate(readText(path).value());
      const std::string before = describeLab(*lab);
      const std::string told = explainLab(*lab, 30);
      EXPECT_EQ(describeLab(*lab), before) << path;
      EXPECT_EQ(explainLab(*lab, 30), told) << path;
    }
}

} // namespace
} // namespace dagfold::tablegen
