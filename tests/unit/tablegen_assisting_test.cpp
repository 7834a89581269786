#include <algorithm>
#include <memory>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "inspect/excerpt.h"
#include "tablegen/lab.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

const std::string kAssistedLibrary = R"(#ifndef LIB
#define LIB
// A register,
// of any width.
class Reg<int number, string prefix = "r"> {
  int Num = number; // Its encoding.
  string Asm = prefix # number;
}
class Inst<Reg dest, list<Reg> uses = []> { Reg Dest = dest; bits<4> Size = !size(uses); }
multiclass Pair<int n> {
  def lo : Reg<n>;
  def hi : Reg<!add(n, 1)>;
}
def R0 : Reg<0>;
def Rest;
defm P : Pair<4>;
defvar limit = !mul(4, 4);
deftype Word = bits<16>;
defset list<Reg> Saved = { def R9 : Reg<9>; }
#endif
)";

/// Each text follows an include of the library, on line 2. A `|` in it marks the caret.
class Assisting : public testing::Test {
protected:
  inspect::Assistant &open(const std::string &marked) {
    std::string text = "include \"lib.td\"\n" + marked;
    const auto at = static_cast<uint32_t>(std::min(text.find('|'), text.size()));
    before = text.substr(0, at);
    caret = {kMainFile, at, at};
    lab = HeldLab();
    lab.setFile("main.td", text.erase(at, 1));
    edit(lab, "lib.td", kAssistedLibrary);
    return lab->assistant();
  }
  inspect::Completion complete(const std::string &marked) {
    inspect::Assistant &assistant = open(marked);
    return assistant.complete("main.td", before);
  }
  std::vector<std::string> offered(const std::string &marked) {
    std::vector<std::string> texts;
    for (const inspect::Offer &offer : complete(marked).offers)
      texts.push_back(offer.text);
    return texts;
  }
  std::string usage(const std::string &marked) {
    inspect::Assistant &assistant = open(marked);
    const auto found = assistant.usage("main.td", before);
    return found ? found->before + "«" + found->parameter + "»" + found->after : "";
  }
  inspect::Description described(const std::string &marked) {
    inspect::Assistant &assistant = open(marked);
    return assistant.describe(caret).value_or(inspect::Description());
  }
  /// As in "lib.td:5 Reg".
  std::vector<std::string> spelled(const std::vector<Span> &spans) {
    std::vector<std::string> places;
    places.reserve(spans.size());
    const Sources &sources = lab->sources();
    for (const Span span : spans)
      places.push_back(sources.name(span.file) + ":" +
                       std::to_string(sources.line(span.file, span.byteBegin)) + " " +
                       inspect::excerptOf(sources, span).text);
    return places;
  }
  std::vector<std::string> defined(const std::string &marked) {
    return spelled(described(marked).definitions);
  }
  std::vector<std::string> used(const std::string &marked) {
    inspect::Assistant &assistant = open(marked);
    return spelled(assistant.usesOf(caret).spans);
  }
  std::vector<std::string> fixes(const std::string &text) {
    std::vector<std::string> texts;
    for (const inspect::Hint &hint : open(text).hintsIn(kMainFile))
      texts.push_back(hint.replacement);
    return texts;
  }

  HeldLab lab;
  std::string before;
  Span caret;
};

TEST_F(Assisting, OffersWhatTheGrammarWants) {
  EXPECT_THAT(offered("def X : "), UnorderedElementsAre("Reg", "Inst"));
  EXPECT_THAT(offered("def X : Reg<1>, ins"), ElementsAre("Inst"));
  EXPECT_THAT(offered("defm X : "), ElementsAre("Pair"));
  EXPECT_THAT(offered("defm X : Pair<1>, "), UnorderedElementsAre("Pair", "Reg", "Inst"));
  EXPECT_THAT(offered("multiclass M : P"), ElementsAre("Pair"));
  EXPECT_THAT(offered("multic"), ElementsAre("multiclass"));
  EXPECT_THAT(offered("class C<list<W"), ElementsAre("Word"));
  EXPECT_THAT(offered("class C { bi"), ElementsAre("bit", "bits"));
  EXPECT_THAT(offered("foreach i = [1] "), UnorderedElementsAre("in", "then"));
  EXPECT_THAT(offered("def X : Reg<1> { int Own; let "), UnorderedElementsAre("Num", "Asm", "Own"));
  EXPECT_THAT(offered("let Si"), ElementsAre("Size"));
  const inspect::Offer fold = complete("!foldl").offers.at(0);
  EXPECT_EQ(fold.text + fold.detail, "!foldl(start, list, total, item, value)");
  EXPECT_EQ(complete("def X : Re").offers.at(0).help, "A register, of any width.");
  EXPECT_TRUE(complete("def X : Re").isClosed);
  EXPECT_FALSE(complete("defvar x = Re").isClosed);
}

TEST_F(Assisting, OffersNothingWhereANameIsNewOrTextIsFree) {
  for (const char *text : {"def R", "class R", "defvar l", "class C<int l", "def X { int l", "// R",
                           "/* R", "defvar s = \"R", "defvar s = [{ R", "(a b:$R", "defvar n = 0",
                           "!foreach(l", "foreach l", "#ifdef L"})
    EXPECT_THAT(offered(text), IsEmpty()) << text;
}

TEST_F(Assisting, OffersFieldsAfterADot) {
  for (const char *text :
       {"R0.", "Phi.", "Reg<1>.", "def X : Inst<R0> { int n = Dest.", "class C<Reg r> { int n = r.",
        "!head(Saved).", "!if(1, R0, R9).", "Saved[0].", "foreach r = Saved in def : Reg<r.",
        "!foreach(r, Saved, r.", "!foldl(0, Saved, sum, r, !add(sum, r.",
        "def X : Missing { int n = !cast<Reg>(\"R0\").",
        "def X : Missing { defvar r = R0; int n = r."})
    EXPECT_THAT(offered(text), UnorderedElementsAre("Num", "Asm")) << text;
  EXPECT_THAT(offered("limit."), IsEmpty());
}

TEST_F(Assisting, OffersValuesInScopeByTheirType) {
  EXPECT_EQ(offered("def X : Inst<Re").at(0), "Reg");
  EXPECT_THAT(offered("def X : Inst<R0, [P"), ElementsAre("Plo", "Phi"));
  EXPECT_THAT(offered("def X : Inst<R0, us"), Contains("uses = "));
  EXPECT_THAT(offered("def X : Inst<R0, "), Not(Contains("dest = ")));
  EXPECT_THAT(offered("class C<int lim> : Reg<lim"), ElementsAre("lim", "limit"));
  EXPECT_THAT(offered("class C<int lim>; def X : Reg<lim"), ElementsAre("limit"));
  EXPECT_THAT(offered("foreach lim = 0...1 in { } def X : Reg<lim"), ElementsAre("limit"));
  EXPECT_THAT(offered("defvar x = Lat|;\ndef Later;"), IsEmpty());
  EXPECT_THAT(offered("def A : Reg<(x [1,\ndef B {\nclass C : Reg<1> { int n = Nu"),
              Contains("Num"));
}

TEST_F(Assisting, OffersOnlyTheBestOfManyRecords) {
  const inspect::Completion many = complete("foreach i = 0...2999 in def N#i;\ndefvar x = N29");
  EXPECT_TRUE(many.isCut);
  EXPECT_EQ(many.offers.size(), 100U);
  EXPECT_EQ(many.offers.at(0).text, "N29");
}

TEST_F(Assisting, KnowsAPathThatIsBeingTyped) {
  const inspect::Completion path = complete("include \"llvm/Ta|\"");
  EXPECT_TRUE(path.isPath);
  EXPECT_EQ(path.typed, "llvm/Ta");
  EXPECT_FALSE(complete("include \"lib.td\"").isPath);
}

TEST_F(Assisting, ShowsTheParameterThatIsBeingGiven) {
  EXPECT_EQ(usage("def X : Reg<"), "Reg<«int number», string prefix = \"r\">");
  EXPECT_EQ(usage("def X : Reg<!add(1, 2), \"a,"), "Reg<int number, «string prefix = \"r\"»>");
  EXPECT_EQ(usage("def X : Reg<prefix = "), "Reg<int number, «string prefix = \"r\"»>");
  EXPECT_EQ(usage("def X : Inst<R0, [R0, "), "Inst<Reg dest, «list<Reg> uses = []»>");
  EXPECT_EQ(usage("def X : Reg<!if(1, "), "!if(condition, «then», else)");
  EXPECT_EQ(usage("!add(1, 2, 3, "), "!add(a, b, «…»)");
  EXPECT_EQ(usage("def X : Reg<1>"), "");
}

TEST_F(Assisting, DescribesNamesOperatorsAndExpressions) {
  const inspect::Description field = described("def X : Reg<3> { int n = !mul(N|um, 2); }");
  EXPECT_EQ(field.kind + ": " + field.title + ": " + field.help,
            "field of Reg: int Num: Its encoding.");
  EXPECT_THAT(field.values, ElementsAre("3"));
  const inspect::Description call = described("def X : Reg<3> { int n = !m|ul(Num, 2); }");
  EXPECT_EQ(call.title, "!mul(a, b, …)");
  EXPECT_THAT(call.values, ElementsAre("6"));
  EXPECT_THAT(described("foreach i = 1...2 in def X#i : Reg<!|shl(i, 4)>;").values,
              ElementsAre("X1: 16", "X2: 32"));
  EXPECT_THAT(described("Phi.A|sm").values, ElementsAre("\"r5\""));
  EXPECT_THAT(described("defvar tw|ice = !add(limit, limit);").values, ElementsAre("32"));
  EXPECT_THAT(described("defm |Q : Pair<1>;").values, ElementsAre("Qlo", "Qhi"));
  EXPECT_EQ(described("defvar x = |[R0, R9];").title, "list<Reg>");
  EXPECT_EQ(described("def X : R|eg<1>;").title, "class Reg<int number, string prefix = \"r\">");
  EXPECT_EQ(described("R0|").title, "def R0 : Reg");
  EXPECT_EQ(described("d|efm Q : Pair<1>;").kind, "keyword");
  EXPECT_EQ(described("// R|0").title, "");
}

TEST_F(Assisting, FindsDefinitions) {
  EXPECT_THAT(defined("def X : |Reg<1>;"), ElementsAre("lib.td:5 Reg"));
  EXPECT_THAT(defined("defm X : |Pair<1>;"), ElementsAre("lib.td:10 Pair"));
  EXPECT_THAT(defined("|R0"), ElementsAre("lib.td:14 R0"));
  EXPECT_THAT(defined("|Phi"), ElementsAre("lib.td:16 defm P", "lib.td:12 hi"));
  EXPECT_THAT(defined("def X : Reg<1> { let |Num = 2; }"), ElementsAre("lib.td:6 Num"));
  EXPECT_THAT(defined("let |Num = 2 in defm X : Pair<1>;"), ElementsAre("lib.td:6 Num"));
  EXPECT_THAT(defined("def X : Reg<|number = 1>;"), ElementsAre("lib.td:5 number"));
  EXPECT_THAT(defined("def Reg<5>.|Asm;"), ElementsAre("lib.td:7 Asm"));
  EXPECT_THAT(defined("|limit"), ElementsAre("lib.td:17 limit"));
  EXPECT_THAT(defined("|Saved"), ElementsAre("lib.td:19 Saved"));
  EXPECT_THAT(defined("class C { |Word w; }"), ElementsAre("lib.td:18 Word"));
  EXPECT_THAT(defined("include \"li|b.td\""), ElementsAre("lib.td:1 "));
  EXPECT_THAT(defined("class C<int limit> {\nint n = |limit; }"), ElementsAre("main.td:2 limit"));
  EXPECT_THAT(defined("defvar s = \"a\" # |R0;"), IsEmpty());
}

TEST_F(Assisting, FindsUsesByMeaningAndNotBySpelling) {
  EXPECT_THAT(used("class Other { int Num = 1; }\n"
                   "let Num = 2 in def A : Other;\n"
                   "let Num = 3 in def B : Reg<1> { int n = |Num; } // Num\n"
                   "defvar x = [A.Num,\nB.Num];"),
              ElementsAre("main.td:4 Num", "main.td:4 Num", "main.td:6 Num", "lib.td:6 Num"));
  EXPECT_THAT(used("def X : Reg<number| = 1>;"), ElementsAre("main.td:2 number", "lib.td:5 number",
                                                             "lib.td:6 number", "lib.td:7 number"));
  EXPECT_THAT(used("!foreach(|x, [1], x)\n!foreach(x, [2], x)"),
              ElementsAre("main.td:2 x", "main.td:2 x"));
  EXPECT_THAT(used("defm |Q : Pair<1>;\n[Qlo, Plo]"), ElementsAre("main.td:2 Q", "main.td:3 Qlo"));
  EXPECT_THAT(used("def X { int |own = 1; }\nX.own"),
              ElementsAre("main.td:2 own", "main.td:3 own"));
}

TEST_F(Assisting, HintsThatADagDoesNotCompute) {
  EXPECT_THAT(fixes("(add 1, 2)"), ElementsAre("!add(1, 2)"));
  EXPECT_THAT(lab->diagnostics(), IsEmpty());
  EXPECT_THAT(fixes("def mul;\n(mul (add 1, limit), !sub(3, 1))"),
              ElementsAre("!mul(!add(1, limit), !sub(3, 1))"));
  EXPECT_THAT(fixes("def X { int n = (add 1, 2); }"), ElementsAre("!add(1, 2)"));
  EXPECT_THAT(fixes("defvar n = (sub 3, 2);"), ElementsAre("!sub(3, 2)"));
  EXPECT_THAT(fixes("!mul((add 1, 2), 3)"), ElementsAre("!add(1, 2)"));
  for (const char *text : {"(add x, 2)", "(add 1:$a, 2)", "(add x, (mul 2, 3))", "(sub 1, 2, 3)",
                           "(pair 1, 2)", "def add; def X { dag d = (add 1, 2); }",
                           "def add; defvar d = (add 1, 2);", "def add : Reg<1>;\n(add 1, 2)",
                           "!con((add 1, 2), (add 3, 4))", "// (add 1, 2)", "(add 1,"})
    EXPECT_THAT(fixes(text), IsEmpty()) << text;
}

TEST_F(Assisting, AnswersInDamagedTextAndLeavesTheRunAlone) {
  for (uint32_t seed = 0; seed < 150; ++seed) {
    std::mt19937 random(seed);
    std::string text = kAssistedLibrary.substr(kAssistedLibrary.find("class"));
    for (int cut = 0; cut < 3; ++cut)
      text.erase(random() % text.size(), random() % 12);
    lab = evaluate(text);
    const auto state = [&] { return std::tuple(lab->work(), titlesOf(*lab), messagesOf(*lab)); };
    const auto expected = state();
    const auto at = static_cast<uint32_t>(random() % text.size());
    inspect::Assistant &assistant = lab->assistant();
    EXPECT_TRUE(
        text.substr(0, at).ends_with(assistant.complete("main.td", text.substr(0, at)).typed));
    assistant.complete("unread.td", text.substr(0, at));
    assistant.usage("main.td", text.substr(0, at));
    assistant.describe({kMainFile, at, at});
    assistant.usesOf({kMainFile, at, at});
    assistant.hintsIn(kMainFile);
    ASSERT_EQ(state(), expected) << text;
  }
  for (const char *nest : {"[", "!add(", "Reg<", "if 1 then ", "list<", "a # "}) {
    std::string deep;
    for (int level = 0; level < 20'000; ++level)
      deep += nest;
    EXPECT_THAT(offered(deep + ";\ndef X : Ins"), ElementsAre("Inst")) << nest;
  }
}

} // namespace
} // namespace dagfold::tablegen
