#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tablegen/fold/operators.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

const std::string kRegisters = "class Reg<int n> { int Number = n; } class Wide;\n"
                               "def r10 : Reg<10>; def r9 : Reg<9>, Wide; def other;\n";

TEST(Folds, Arithmetic) {
  expectFold("!add(1, 2, 3)", "6");
  expectFold("!add(9223372036854775807, 1)", "-9223372036854775808");
  expectFold("!add(0b11, true)", "4");
  expectFold("!sub(2, 5)", "-3");
  expectFold("!mul(2, -3, 4)", "-24");
  expectFold("!mul(0x4000000000000000, 4)", "0");
  expectFold("!div(-7, 2)", "-3");
  expectFold("!logtwo(1)", "0");
  expectFold("!logtwo(1023)", "9");
}

TEST(Folds, Bits) {
  expectFold("!and(12, 10, -1)", "8");
  expectFold("!or(12, 10, 1)", "15");
  expectFold("!xor(12, 10, 1)", "7");
  expectFold("!not(7)", "0");
  expectFold("!not(0)", "1");
  expectFold("!shl(1, 63)", "-9223372036854775808");
  expectFold("!sra(-8, 1)", "-4");
  expectFold("!srl(-8, 60)", "15");
  expectFold("0b1100{3...1}", "{ 1, 1, 0 }");
  expectFold("6{0...2}", "{ 0, 1, 1 }");
  expectFold("{1, 0b01, ?}", "{ 1, 0, 1, ? }");
}

TEST(Folds, Comparisons) {
  expectFold("!eq(0b10, 2)", "1");
  expectFold(R"(!eq("a", [{a}]))", "1");
  expectFold(kRegisters + "!eq(r9, r10)", "0");
  expectFold(R"(!ne("a", "A"))", "1");
  expectFold("[!lt(-1, 0), !lt(0, 0)]", "[1, 0]");
  expectFold("[!le(0, 0), !le(1, 0)]", "[1, 0]");
  expectFold(R"([!gt("r9", "r10"), !gt("a", "a")])", "[1, 0]");
  expectFold(R"([!ge("a", "a"), !ge("a", "ab")])", "[1, 0]");
}

TEST(Folds, Choices) {
  expectFold(R"(!if(2, "yes", "no"))", R"("yes")");
  expectFold("!if(0, !div(1, 0), 5)", "5");
  expectFold("!cond(0: 1, 7: 2, true: 3)", "2");
  expectFold(R"(!switch("b", "a": 1, "b": 2, 3))", "2");
  expectFold("!switch(9, 1: 1, 3)", "3");
  expectFold("[!initialized(?), !initialized(0)]", "[0, 1]");
}

TEST(Folds, Strings) {
  expectFold(R"(!strconcat("a", "b", "c"))", R"("abc")");
  expectFold(R"("r" # 1 # "x" "y")", R"("r1xy")");
  expectFold(R"(!substr("folding", 1, 3))", R"("old")");
  expectFold(R"(!substr("fold", 4))", R"("")");
  expectFold(R"([!find("abab", "b"), !find("abab", "b", 2), !find("ab", "c")])", "[1, 3, -1]");
  expectFold(R"(!subst("aa", "a", "aaaaa"))", R"("aaa")");
  expectFold(R"(!tolower("ÉaB1"))", R"("Éab1")");
  expectFold(R"(!toupper("éaB1"))", R"("éAB1")");
  expectFold(R"(!interleave([1, 2], ", "))", R"("1, 2")");
  expectFold(R"(!interleave([]<string>, ", "))", R"("")");
  expectFold(R"(!size("é"))", "2");
  expectFold("!repr([1, 2])", R"("[1, 2]")");
}

TEST(Folds, Patterns) {
  expectFold(R"([!match("xr12", "r[0-9]+$"), !match("xr12", "^r")])", "[1, 0]");
  expectFold(R"([!match("sub", "^(add|sub|mul)$"), !match("su", "^(add|sub)$")])", "[1, 0]");
  expectFold(R"(!foreach(s, ["a", "aa", "aaa", "aaaa"], !match(s, "^a{2,3}$")))", "[0, 1, 1, 0]");
  expectFold(R"(!foreach(s, ["]", "-", "7", "b"], !match(s, "[^][:digit:]-]")))", "[0, 0, 0, 1]");
  expectFold(R"([!match("a b", "[[:<:]]b[[:>:]]"), !match("ab", "[[:<:]]b")])", "[1, 0]");
  expectFold(R"([!match("w", "\\w"), !match("x", "\\w"), !match("a{", "a{")])", "[1, 0, 1]");
  expectFold(R"([!match("a", "a$[[:>:]]"), !match("a", "a[[:>:]]$")])", "[1, 0]");
  expectFold(R"(!match("a ~", "a[[.space.]][[.left-brace.]-[.DEL.]]"))", "1");
  expectFold(R"([!match("xabab", "(a.)\\1"), !match("abac", "(a.)\\1")])", "[1, 0]");
  expectFold(R"(!match(!interleave(!listsplat("a", 5000), ""), "(a*)*(a*)*b"))", "0");
}

TEST(Folds, Lists) {
  expectFold("!listconcat([1], []<int>, [2, 3])", "[1, 2, 3]");
  expectFold("[1] # [2]", "[1, 2]");
  expectFold("!size([1, 2])", "2");
  expectFold(R"([!empty([]<int>), !empty(""), !empty((op 1))])", "[1, 1, 0]");
  expectFold("!head([1, 2])", "1");
  expectFold("!tail([1, 2])", "[2]");
  expectFold(R"(!listsplat("x", 2))", R"(["x", "x"])");
  expectFold("!listremove([1, 2, 1, 3], [1, 4])", "[2, 3]");
  expectFold("!listflatten([[1], [2, 3]])", "[1, 2, 3]");
  expectFold("!range(3)", "[0, 1, 2]");
  expectFold("!range(5, 0, -2)", "[5, 3, 1]");
  expectFold(R"(!range(["a", "b"]))", "[0, 1]");
  expectFold("[5, 6, 7][1]", "6");
  expectFold("[5, 6, 7][1,]", "[6]");
  expectFold("[5, 6, 7][2...0, 1]", "[7, 6, 5, 6]");
}

TEST(Folds, Loops) {
  expectFold("!foreach(n, [1, 2], !mul(n, n))", "[1, 4]");
  expectFold("!foreach(n, (op a, (op a, b)), !subst(a, c, n))", "(op c, (op c, b))");
  expectFold("!filter(n, !range(6), !and(n, 1))", "[1, 3, 5]");
  expectFold("!sort(n, [21, 10, 20, 11], !div(n, 10))", "[10, 11, 21, 20]");
  expectFold(R"(!foldl("", [1, 2, 3], all, n, n # all))", R"("321")");
  expectFold("!foldl(7, []<int>, all, n, n)", "7");
}

TEST(Folds, AppendInLinearWorkWhateverTheyAskOfTheSize) {
  const auto workOf = [](std::string_view fold, int count, int earlierNames) {
    // Names share the bits of a summary, by the order in which they are first used.
    std::string source = "def op; class Names { int all = 0; ";
    for (int name = 0; name < earlierNames; ++name)
      source += fmt::format("int name{} = 0; ", name);
    const HeldLab lab = evaluate(source + "}\n" +
                                 fmt::format(fmt::runtime(fold), fmt::format("!range({})", count)));
    EXPECT_EQ(messagesOf(*lab), "");
    return lab->work();
  };
  for (const std::string_view fold : {
           R"(!foldl("", {}, all, n, !if(!empty(all), "x", all # ", " # n)))",
           R"(!foldl("", {}, all, n, all # !if(!ne("", all), ", ", "") # n))",
           R"(!foldl("", {}, all, n, !if(!eq(all, ""), "x", "x, " # all)))",
           "!foldl([]<int>, {}, all, n, all # [!size(all)])",
           "!foldl((op), {}, all, n, !con((op !size(all)), all))",
       })
    for (int earlierNames = 20; earlierNames < 30; ++earlierNames)
      EXPECT_LT(workOf(fold, 2000, earlierNames), 11 * workOf(fold, 200, earlierNames)) << fold;
}

TEST(Folds, SearchOnlyTheRecordsMadeSinceTheLastSearch) {
  const auto workOf = [](std::string_view field, int count) {
    const HeldLab lab = evaluate(
        fmt::format("class C; foreach i = !range({}) in def r # i : C {{ {}; }}", count, field));
    EXPECT_EQ(messagesOf(*lab), "");
    return lab->work();
  };
  for (const std::string_view field :
       {"int n = !size(!instances<C>())", R"(bit b = !empty(!instances<C>("7")))",
        R"(list<C> l = !instances<C>("^r5$"))"})
    EXPECT_LT(workOf(field, 2000), 12 * workOf(field, 200)) << field;
}

TEST(Folds, Dags) {
  expectFold("!con((op 1:$a), (op), (op 2))", "(op 1:$a, 2)");
  expectFold(R"(!dag(op, [1, 2], ["a", ?]))", "(op 1:$a, 2)");
  expectFold("!size((op 1, 2))", "2");
  expectFold("!getdagop((op 1))", "op");
  expectFold("!getdagopname((op:$whole 1))", R"("whole")");
  expectFold(R"(!getdagarg<int>((op 1:$a, 2:$b), "b"))", "2");
  expectFold("!getdagarg<string>((op 1), 0)", "?");
  expectFold("!getdagname((op 1:$a), 0)", R"("a")");
  expectFold("!setdagop((op 1:$a), other)", "(other 1:$a)");
  expectFold(R"(!setdagopname((op 1), "whole"))", "(op:$whole 1)");
  expectFold(R"(!setdagarg((op 1:$a, 2), "a", 9))", "(op 9:$a, 2)");
  expectFold(R"(!setdagname((op 1:$a, 2), 1, "b"))", "(op 1:$a, 2:$b)");
}

TEST(Folds, Records) {
  expectFold(kRegisters + R"(!cast<Reg>("r" # 9).Number)", "9");
  expectFold(kRegisters + "!cast<string>(r9)", R"("r9")");
  expectFold("!cast<bits<3>>(5)", "{ 1, 0, 1 }");
  expectFold(kRegisters + "[!isa<Wide>(r9), !isa<Wide>(r10)]", "[1, 0]");
  expectFold(kRegisters + R"(!foreach(s, ["r9", "r8", "other"], !exists<Reg>(s)))", "[1, 0, 0]");
  expectFold(kRegisters + "!instances<Reg>()", "[r9, r10]");
  expectFold(kRegisters + R"(!instances<Reg>("0$"))", "[r10]");
  expectFold(kRegisters + "Reg<3>.Number", "3");
}

TEST(Folds, EveryOperatorHasACaseHere) {
  const std::string cases = readText(__FILE__).value();
  for (const Operator &row : operators()) {
    const std::string call = "!" + std::string(row.name);
    if (row.notation != Notation::Subscript) {
      EXPECT_NE(std::min(cases.find(call + "("), cases.find(call + "<")), std::string::npos)
          << call;
    }
  }
}

} // namespace
} // namespace dagfold::tablegen
