#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "../support/lab_description.h"
#include "tablegen/records/outcomes.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

const std::string kWarmUp =
    fmt::format("defvar warm = !size(!range({}));\n", Outcomes::kWorkBeforeUse);

TEST(Outcomes, SaveTheWorkOfARepeatedQuestion) {
  const auto workOf = [](std::string_view second) {
    return evaluate(fmt::format("{}class Sum<int n> {{ int s = !size(!foreach(i, !range(n), "
                                "!add(i, 1))); }}\ndef A : Sum<1000>;\ndef B : Sum<{}>;",
                                kWarmUp, second))
        ->work();
  };
  EXPECT_LT(workOf("1000") + 1000, workOf("999"));
}

TEST(Outcomes, FollowAClassThatGainsAParent) {
  expectFold(kWarmUp + "class Base; class Late; def x : Late;\n"
                       "class Ask<Late r> { int is = !isa<Base>(r); }\n"
                       "def before : Ask<x>; class Late : Base; def after : Ask<x>;\n"
                       "[before.is, after.is]",
             "[0, 1]");
}

TEST(Outcomes, FollowTheRecordsThatExist) {
  expectFold(kWarmUp + "class R; class Ask<string name> { int has = !exists<R>(name); }\n"
                       "def before : Ask<\"r\">; def r : R; def after : Ask<\"r\">;\n"
                       "[before.has, after.has]",
             "[0, 1]");
}

void checkRandomEdits(uint32_t seed) {
  std::mt19937 random(seed);
  // The loops ask more questions than the cache has room for, and so push earlier answers out.
  const auto line = [&](size_t index) {
    return fmt::format("def D{} : Squares<{}, {}>;\n", index, random() % 3 * 2000,
                       random() % 3 * 2500 + 4001);
  };
  std::vector<std::string> lines = {kWarmUp + "class Squares<int from, int to> {\n"
                                              "  int n = !size(!foreach(i, !range(from, to), "
                                              "!mul(i, i))); }\n"};
  while (lines.size() < 6)
    lines.push_back(line(lines.size()));
  const auto lab = evaluate("");
  for (int step = 0; step < 12; ++step) {
    const size_t index = 1 + random() % (lines.size() - 1);
    lines[index] = line(index);
    std::string text;
    for (const std::string &one : lines)
      text += one;
    edit(lab, "main.td", text);
    ASSERT_EQ(describeLab(*lab), describeLab(*evaluate(text))) << text;
  }
}

TEST(Outcomes, RollBackWithAnEdit) { checkRandomEdits(1); }

TEST(Searches, RollBackWithAnEdit) {
  const auto textWith = [](int middle) {
    std::string text = R"(class C; class Asks { int n = !size(!instances<C>());
                                                list<C> l = !instances<C>("1$"); })";
    for (const int count : {40, middle, 7})
      text += fmt::format("foreach i = !range({}) in def : C; def : Asks;", count);
    return text;
  };
  const auto lab = evaluate("");
  for (const int middle : {20, 0, 35, 1}) {
    edit(lab, "main.td", textWith(middle));
    EXPECT_EQ(messagesOf(*lab), "");
    EXPECT_EQ(describeLab(*lab), describeLab(*evaluate(textWith(middle))));
  }
}

} // namespace

} // namespace dagfold::tablegen
