#include <malloc.h>

#include <map>
#include <random>

#include <gmock/gmock.h>

#include "../support/lab_description.h"
#include "tablegen/lab.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

using Files = std::map<std::string, std::string>;
using testing::ElementsAre;

constexpr uint64_t kWorkLimit = 100'000;

const Files kProject = {
    {"main.td", R"(include "regs.td"
#define WIDE
include "forms.td"
defset list<Insn> All = {
  let Cost = 2 in defm ADD : Forms<"add">;
  defm SUB : Forms<"sub">;
}
class Late { int Sum = !foldl(0, All, sum, insn, !add(sum, insn.Cost)); }
def Total : Late { list<Reg> Regs = !instances<Reg>(); Reg Spare = Reg<9>; }
include "later.td"
dump "made " # !size(All);
(add R0, (mul x, Reg<9>.Number))
)"},
    {"regs.td", R"(#ifndef REGS
#define REGS
class Late;
class Reg<int n> { bits<4> Number = n; assert !lt(n, 10), "too many"; }
foreach n = 0...2 in def R # n : Reg<n>;
#endif
)"},
    {"forms.td", R"(include "regs.td"
def ins;
deftype Text = string;
class Insn<Text text, dag operands> { Text Asm = text; dag In = operands; int Cost = 1; }
multiclass Forms<string name> {
  def _rr : Insn<name, (ins R0:$a, R1:$b)>;
#ifdef WIDE
  if !ne(name, "sub") then def _wide : Insn<name # ".w", (ins R2:$a)>;
#endif
}
)"},
};

std::string describeFresh(const Files &files) {
  const HeldLab lab;
  lab->setWorkLimit(kWorkLimit);
  lab.setFile("main.td", files.at("main.td"));
  for (const auto &[name, text] : files)
    lab.setFile(name, text);
  lab->advance(UINT64_MAX);
  return describeLab(*lab);
}

/// Types, deletes, pastes a line or undoes everything, in one file. Gives that file's name.
std::string editAtRandom(Files &files, std::mt19937 &random) {
  const std::array<std::string, 5> names = {"main.td", "main.td", "regs.td", "forms.td",
                                            "later.td"};
  const std::string &name = names[random() % names.size()];
  std::string &text = files[name];
  const size_t place = random() % (text.size() + 1);
  const std::string &donor = kProject.at(names[random() % 4]);
  const size_t line = donor.rfind('\n', random() % (donor.size() - 1)) + 1;
  switch (random() % 5) {
  case 0:
    text.insert(place, 1, donor[random() % donor.size()]);
    break;
  case 1:
    text.erase(place, 1 + random() % 12);
    break;
  case 2:
    text.insert(text.rfind('\n', place) + 1, donor, line, donor.find('\n', line) + 1 - line);
    break;
  default:
    text = kProject.contains(name) ? kProject.at(name) : "def Later : Reg<3>;\n";
  }
  return name;
}

TEST(Edits, GiveWhatAFreshRunGives) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    Files files = kProject;
    const HeldLab lab;
    lab->setWorkLimit(kWorkLimit);
    for (const char *name : {"main.td", "regs.td", "forms.td"})
      lab.setFile(name, files[name]);
    for (int step = 0; step < 40; ++step) {
      const std::string name = editAtRandom(files, random);
      lab.setFile(name, files[name]);
      // Some runs are overtaken by the next edit.
      if (random() % 4 == 0) {
        lab->advance(random() % 1000);
        continue;
      }
      lab->advance(UINT64_MAX);
      ASSERT_EQ(describeLab(*lab), describeFresh(files))
          << "seed " << seed << ", step " << step << ": " << testing::PrintToString(files);
    }
  }
}

TEST(Edits, AtTheEndRedoOnlyTheLastStatement) {
  const std::string start = "class Reg;\nforeach n = 0...999 in def R # n : Reg;\n";
  const uint64_t workOfStart = evaluate(start)->work();
  const auto lab = evaluate(start + "def Last { int x = 1; }");
  lab.setFile("main.td", start + "def Last { int x = 2; }");
  EXPECT_EQ(lab->recordCount(), 1000U);
  EXPECT_EQ(lab->work(), workOfStart);
  lab->advance(UINT64_MAX);
  EXPECT_EQ(lab->items().field(lab->items().find(inspect::ItemKind::Record, "Last"), 0).value, "2");
}

TEST(Edits, LeaveTheHeapFlat) {
  const auto heapBytes = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const HeldLab lab;
  for (const char *name : {"main.td", "regs.td", "forms.td"})
    lab.setFile(name, kProject.at(name));
  size_t settled = 0;
  for (int step = 0; step < 10'000; ++step) {
    const std::string number = std::to_string(100'000 + step);
    const std::string statement = "class C" + number + "<int n> { int f" + number + " = n; }\n" +
                                  "def D" + number + " : C" + number + "<" + number + ">" +
                                  (step % 3 == 0 ? " {" : ";") + "\n";
    const std::string &rest = kProject.at("main.td");
    edit(lab, "main.td", step % 20 == 0 ? statement + rest : rest + statement);
    if (step == 200)
      settled = heapBytes();
  }
  // Keeping just one small allocation for each edit would take several times this margin.
  EXPECT_LT(heapBytes(), settled + 64 * 1024);
}

TEST(Edits, EveryPrefixOfAnExampleEvaluatesAsItIsTyped) {
  const std::vector<std::filesystem::path> paths = tableGenFilesIn("web/examples");
  ASSERT_FALSE(paths.empty());
  for (const std::filesystem::path &path : paths) {
    const std::string text = readText(path).value();
    const HeldLab lab;
    lab->setWorkLimit(kWorkLimit);
    for (size_t length = 0; length <= text.size(); ++length) {
      const std::string typed = text.substr(0, length);
      edit(lab, "main.td", typed);
      ASSERT_EQ(describeLab(*lab), describeFresh({{"main.td", typed}})) << typed;
      const auto errors =
          std::ranges::count(lab->diagnostics(), Severity::Error, &Diagnostic::severity);
      EXPECT_LE(errors, length < text.size() ? 1 : 0) << typed << "\n" << messagesOf(*lab);
    }
  }
}

TEST(Labs, LiveSideBySide) {
  const std::string first = "class A { int x = 1; }\ndef : A;\ndef One : A;";
  const std::string second = "def A;\ndef { string x = \"two\"; }\ndef Two : Nope;";
  const HeldLab left;
  const HeldLab right;
  left.setFile("main.td", first);
  right.setFile("main.td", second);
  for (bool isOver = false; !isOver;) {
    const bool isLeftOver = left->advance(0);
    isOver = right->advance(0) && isLeftOver;
  }
  EXPECT_THAT(titlesOf(*left), ElementsAre("anonymous_0", "One", "A"));
  EXPECT_THAT(titlesOf(*right), ElementsAre("A", "anonymous_0"));
  EXPECT_EQ(describeLab(*left), describeLab(*evaluate(first)));
  EXPECT_EQ(describeLab(*right), describeLab(*evaluate(second)));
}

} // namespace
} // namespace dagfold::tablegen
