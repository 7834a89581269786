#include <map>
#include <memory>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "inspect/comparison.h"
#include "inspect/listing.h"
#include "inspect/outline.h"
#include "inspect/summary.h"
#include "tablegen/lab.h"

namespace dagfold::inspect {
namespace {

/// A lab as the page drives it. "lib/lib.td" is a library's file.
class Page {
public:
  explicit Page(std::string text, std::string library = "") {
    files_["lib/lib.td"] = std::move(library);
    lab_->open({.main = "main.td", .includeFolders = {"lib"}, .libraryFolders = {"lib"}},
               [this](const std::string &path) {
                 return files_.contains(path) ? std::optional(files_[path]) : std::nullopt;
               });
    edit(std::move(text));
  }

  Page &edit(std::string text, const std::string &file = "main.td", bool withIncluded = false) {
    files_[file] = std::move(text);
    lab_->reread(file);
    lab_->advance(UINT64_MAX);
    keys_.emplace(*lab_);
    places_.emplace(lab_->sources());
    changes_.note(*lab_, *keys_, withIncluded);
    return *this;
  }

  Listing listing(ListQuery query) {
    return {{*lab_, *keys_, changes_, *places_}, std::move(query)};
  }

  /// The rows' names, or else values. "+" follows a closed item, and a change stands in brackets.
  std::string list(ListQuery query = {}, uint32_t first = 0, uint32_t count = 100) {
    std::vector<std::string> words;
    for (const Row &row : listing(std::move(query)).page(first, count).rows) {
      std::string word = row.name.empty() || row.kind == "dump" ? row.value : row.name;
      word += row.fieldCount > 0 && !row.open ? "+" : "";
      if (!row.change.empty())
        word += "[" + (row.other.empty() ? row.change : "was " + row.other) + "]";
      words.push_back(word);
    }
    return fmt::format("{}", fmt::join(words, " "));
  }

  /// What the statement made that holds the start of `mark`, in a file of ASCII.
  std::string madeAt(std::string_view mark) {
    const auto offset = static_cast<uint32_t>(files_["main.td"].find(mark));
    const Made made = listing({}).madeAt(places_->spanAt("main.td", offset), 0, 100);
    return fmt::format("{}:{}", made.keyword, fmt::join(made.keys, ","));
  }

  std::string bits(std::string_view key, std::string_view field, uint32_t low = 0) {
    const ItemId item = keys_->find(key);
    std::vector<std::string> words;
    for (const BitGroup &group :
         items().bits(item, keys_->findField(item, field).value(), low).groups)
      words.push_back(fmt::format("{}:{}{}{}", group.high, group.digits,
                                  group.label.empty() ? "" : "=" + group.label,
                                  group.labelledIn.empty() ? "" : "@" + group.labelledIn));
    return fmt::format("{}", fmt::join(words, " "));
  }

  std::string compared(const Comparison &comparison) {
    std::vector<std::string> words;
    for (const Row &row : compare(items(), *keys_, comparison, 0, 100).rows)
      words.push_back(fmt::format("{}({}|{}){}", row.name, row.value, row.other, row.change));
    return fmt::format("{}", fmt::join(words, " "));
  }

  Outline outline() { return {items(), *keys_, items().fieldNode(keys_->find("expression 0"), 0)}; }
  Summary summary() { return summarise(*lab_, *keys_, *places_); }
  [[nodiscard]] ChangeCounts counts() const { return changes_.counts(); }
  [[nodiscard]] const ItemSource &items() const { return lab_->items(); }
  Places &places() { return *places_; }

private:
  std::map<std::string, std::string> files_;
  std::unique_ptr<Lab> lab_ = tablegen::makeLab();
  std::optional<ItemKeys> keys_;
  std::optional<Places> places_;
  Changes changes_;
};

constexpr const char *kTwoRecords = "class C<int n> { int a = n; int b = 2; }\n"
                                    "def XY : C<1>;\n"
                                    "def X : C<2>;\n"
                                    "!add(1, 1)\n"
                                    "7\n";

TEST(Listing, OpensAShortResultUnlessToldOtherwise) {
  Page page(kTwoRecords);
  EXPECT_EQ(page.list(), "2 7 XY a b X a b C a b");
  EXPECT_EQ(page.list({.filter = "x", .closed = {"record X", "record Gone"}}), "XY a b X+");
  EXPECT_EQ(page.list({.filter = "nothing"}), "");
}

TEST(Listing, PagesMayStartAndEndInsideAnItem) {
  Page page(kTwoRecords);
  EXPECT_EQ(page.list({}, 4, 3), "b X a");
  EXPECT_EQ(page.list({}, 1000, 2), "a b");
}

TEST(Listing, FindsTheRowOfAFieldOrOfItsClosedItem) {
  Page page(kTwoRecords);
  EXPECT_EQ(page.listing({}).rowOf("record X", "b"), 7U);
  EXPECT_EQ(page.listing({.closed = {"record X"}}).rowOf("record X", "b"), 5U);
  EXPECT_EQ(page.listing({}).rowOf("expression 1", ""), 1U);
  EXPECT_EQ(page.listing({.filter = "XY"}).rowOf("record X", ""), std::nullopt);
}

TEST(Listing, ClosesALongResultUnlessToldOtherwise) {
  Page page("foreach i = 0...999 in def R#i { int n = i; }");
  EXPECT_EQ(page.list({.opened = {"record R501"}}, 500, 4), "R500+ R501 n R502+");
  EXPECT_EQ(page.list({.filter = "R501"}), "R501 n");
  EXPECT_EQ(page.list({.filter = "field:n"}, 0, 4), "R0 n R1 n");
}

TEST(Listing, LeavesOutALibraryUnlessAskedOrFollowed) {
  Page page("include \"lib.td\"\ndefm Own : M;", "class L; def Lib; multiclass M { def _x; }");
  EXPECT_EQ(page.list(), "Own_x");
  EXPECT_EQ(page.summary().includedCount, 2U);
  EXPECT_EQ(page.list({.withIncluded = true}), "Lib Own_x L");
  EXPECT_EQ(page.list({.only = "record Lib"}), "Lib");
  EXPECT_EQ(page.list({.only = "record L"}), "");
}

TEST(Listing, FiltersByNameClassFieldAndValue) {
  Page page(R"(def F; def FF;
class Reg { int Size = 32; bits<4> Code = 0b0101; list<int> L = [-3]; dag Uses = (F); }
def Size8 : Reg { let Size = 8; let L = [3, 40]; }
def Wide : Reg { let Size = 320; let Uses = (FF); let Code = 1; }
"a size")");
  const std::pair<const char *, const char *> cases[] = {
      {"SIZE", "\"a size\" Size8 Size Code L Uses Wide Size Reg Size"},
      {"name:size code", "Size8 Code"},
      {"class:reg  field:uses field:l", "Size8 L Uses Wide L Uses"},
      {"size=32", "Reg Size"},
      {"siz=32", ""},
      {"size= is:rec", "Size8 Size Wide Size"},
      {"code=0x5 is:record", "Size8 Code"},
      {"code=1", "Wide Code"},
      {"l=3", "Size8 L"},
      {"l=-3 wide", "Wide L"},
      {"uses=f is:class", "Reg Uses"},
      {"is:value", "\"a size\""},
  };
  for (const auto &[filter, expected] : cases)
    EXPECT_EQ(page.list({.filter = filter}), expected) << filter;
}

TEST(Listing, HidesOnlyFieldsThatKeepTheirDeclaredValue) {
  Page page(R"(class Other { int o = 0; }
class Base<int n> { int kept = 1; int set = 1; int given = n; bits<2> unset; }
class Middle : Base<4> { let set = 2; }
def A : Other, Middle { int own = 1; }
def B : Base<0>;)");
  EXPECT_EQ(page.list({.filter = "is:record", .hidesDefaults = true}), "A set given own B given");
  EXPECT_EQ(page.list({.filter = "field:set is:record", .hidesDefaults = true}), "A set");
  EXPECT_EQ(page.listing({.hidesDefaults = true}).page(0, 1).rows[0].hiddenFields, 3U);
}

TEST(Listing, PutsEachDumpAfterWhatStandsAboveIt) {
  Page page("dump \"top\";\ndef A;\nforeach i = [1, 2] in { def B#i; dump \"i\" # i; }\n"
            "5\ndump \"five\";\ndef C;");
  EXPECT_EQ(page.list(), "top 5 five A B1 B2 i1 i2 C");
  EXPECT_EQ(page.list({.filter = "is:dump i"}), "i1 i2 five");
}

TEST(Listing, CutsALongDumpIntoRowsThatLoseNothing) {
  Page page("dump !interleave(!listsplat(\"é\", 3000), \"\") # !repr(!range(500));");
  std::string joined;
  const RowPage rows = page.listing({}).page(0, 100);
  for (const Row &row : rows.rows) {
    EXPECT_FALSE(row.value.starts_with('\xA9'));
    joined += row.value;
  }
  EXPECT_GT(rows.rowCount, 6U);
  EXPECT_EQ(joined, page.summary().problems.at(0).message);
}

TEST(Listing, FindsWhatTheStatementAtAPlaceMade) {
  Page page(R"(class C<bits<2> b> { bits<2> B = b; }
multiclass In { def _a : C<{0, 1}> { int inner = 1; } def _b; }
multiclass Out { foreach i = [1, 2] in defm i#i : In; def _c; }
defm Top
  : Out;
defm Side : In; // def in a comment
#ifdef NEVER
def Skipped;
#else
def Last { string s = "};"; int end = 0; }
#endif
)");
  EXPECT_EQ(page.madeAt("defm Side"), "defm:record Side_a,record Side_b");
  EXPECT_EQ(page.madeAt("Top"), "defm:record Top11_a,record Top11_b,record Top22_a,"
                                "record Top22_b,record Top_c");
  EXPECT_EQ(page.madeAt("inner"), "def:record Top11_a,record Top22_a,record Side_a");
  EXPECT_EQ(page.madeAt("i#i"), "defm:record Top11_a,record Top11_b,record Top22_a,record Top22_b");
  EXPECT_EQ(page.madeAt("end = 0"), "def:record Last");
  EXPECT_EQ(page.madeAt("Skipped"), "def:");
  for (const char *outside : {"class C", "foreach", "in a comment"})
    EXPECT_EQ(page.madeAt(outside), ":") << outside;
}

TEST(Listing, CountsTheCursorInUtf16) {
  Page page("\xEF\xBB\xBF/* 😀é */\r\ndef A;def B;");
  EXPECT_EQ(page.places().spanAt("main.td", 6).byteBegin, 10U);
  EXPECT_EQ(page.list({.madeIn = "main.td", .madeAtUtf16 = 11}), "");
  EXPECT_EQ(page.list({.madeIn = "main.td", .madeAtUtf16 = 17}), "A");
  EXPECT_EQ(page.list({.madeIn = "main.td", .madeAtUtf16 = 18}), "B");
  EXPECT_EQ(page.list({.madeIn = "other.td", .madeAtUtf16 = 18}), "");
}

TEST(Changes, MarkValuesTypesClassesAndWhatCameOrWent) {
  Page page(
      "class K; def A { int a = 1; int b = 1; int c = 0; } def B; def C; def D { int x; int y; }");
  EXPECT_EQ(page.list(), "A a b c B C D x y K");
  page.edit("class K; def N; def A { int n; int a = 2; bit b = 1; int c = 0; } def B : K;"
            "def D { int y; int x; }");
  EXPECT_EQ(page.list(), "N[added] A[changed] n[added] a[was 1] b[changed] c B[changed] D y x K");
  EXPECT_EQ(page.list({.filter = "is:changed name:b"}), "B[changed]");
  EXPECT_EQ(page.counts().added, 1U);
  EXPECT_EQ(page.counts().changed, 2U);
  EXPECT_EQ(page.counts().removedKeys, std::vector<std::string>{"record C"});
}

TEST(Changes, LookPastRunsWithErrors) {
  Page page("def A { int a = 1; } def B;");
  EXPECT_EQ(page.edit("def A { int a = ; } def B;").list(), "B");
  EXPECT_EQ(page.counts().removed, 0U);
  EXPECT_EQ(page.edit("def A { int a = 2; } def B;").list(), "A[changed] a[was 1] B");
  EXPECT_EQ(page.edit("def A { int a = 2; } def B; ").list(), "A a B");
}

TEST(Changes, KnowExpressionsByPlaceOrByValue) {
  Page page("1\n2\n");
  EXPECT_EQ(page.edit("2\n2\n").list(), "2[was 1] 2");
  EXPECT_EQ(page.edit("9\n2\n2\n").list(), "9[added] 2 2");
  EXPECT_EQ(page.edit("9\n2\n").list(), "9 2");
  EXPECT_EQ(page.counts().removed, 1U);
}

TEST(Changes, SeeToTheBottomOfAHugeValue) {
  const auto tower = [](int leaf) {
    return fmt::format("def op; def T {{ dag D = !foldl((op {}), !range(60), a, i, (op a, a)); }}",
                       leaf);
  };
  Page page(tower(1));
  EXPECT_EQ(page.edit("def First;" + tower(1)).counts().changed, 0U);
  EXPECT_EQ(page.edit(tower(2)).counts().changed, 1U);
}

TEST(Changes, CoverALibraryOnlyWhileItIsListed) {
  Page page("include \"lib.td\"", "def L { int a = 1; }");
  const ListQuery all{.withIncluded = true};
  EXPECT_EQ(page.edit("def L { int a = 2; }", "lib/lib.td", true).list(all), "L a");
  EXPECT_EQ(page.edit("def L { int a = 3; }", "lib/lib.td", true).list(all), "L[changed] a[was 2]");
  EXPECT_EQ(page.edit("def L { int a = 3; }", "lib/lib.td").counts().removed, 0U);
}

TEST(Changes, AreNotSoughtInAResultThatIsTooLarge) {
  Page page("def A;");
  EXPECT_TRUE(page.edit("def B { list<int> L = !listsplat(0, 3000000); }").counts().isTooLarge);
  EXPECT_EQ(page.list(), "B L");
  EXPECT_EQ(page.counts().removed, 0U);
}

TEST(Comparison, PairsFieldsByName) {
  Page page("class K; class R : K; def r : R;"
            "def A : K { int same = 1; int n = 1; int left = 0; int t = 1; list<K> l = []<R>; }"
            "def B { int right = 0; int n = 2; int same = 1; bit t = 1; list<K> l = []; }");
  EXPECT_EQ(page.compared({"record A", "record B"}),
            "(K|)changed n(1|2)changed left(0|)removed t(1|1)changed right(|0)added");
  EXPECT_TRUE(
      page.compared({"record A", "record B", true}).starts_with("(K|)changed same(1|1) n("));
  EXPECT_EQ(page.compared({"record A", "record Gone"}), "");
}

TEST(BitLayout, LabelsWaitingAndFoldedBits) {
  Page page(R"(class Format<bits<2> opcode> {
  bits<3> Rd; bits<6> Imm; bit Flag = 0; bits<12> Word;
  let Word{11...10} = opcode; let Word{9...7} = Rd; let Word{6...3} = Imm{5...2};
  let Word{2} = Flag; let Word{1} = 1;
}
def Open : Format<1>;
def Set : Format<3> { let Rd = 5; let Imm = 0b110000; let Flag = 1; }
def Forced : Format<0> { let Rd = 5; let Word{9...7} = 2; }
def Wide { bits<300> B = 5; int N = 1; })");
  EXPECT_EQ(page.bits("record Open", "Word"),
            "11:01=opcode@Format 9:xxx=Rd 6:xxxx=Imm{5...2} 2:0=Flag@Format 1:1?");
  EXPECT_EQ(page.bits("record Set", "Word"),
            "11:11=opcode@Format 9:101=Rd@Format 6:1100=Imm{5...2}@Format 2:1=Flag@Format 1:1?");
  EXPECT_EQ(page.bits("record Forced", "Word"),
            "11:00=opcode@Format 9:010 6:xxxx=Imm{5...2} 2:0=Flag@Format 1:1?");
  EXPECT_EQ(page.bits("record Wide", "B"), "255:" + std::string(253, '0') + "101");
  EXPECT_EQ(page.bits("record Wide", "B", 256), "299:" + std::string(44, '0'));
  EXPECT_EQ(page.bits("record Wide", "N"), "");
}

std::string textOf(const PartText &part) {
  std::string text;
  for (const Piece &piece : part.pieces)
    text += piece.text;
  return text + (part.isCut ? "…" : "");
}

std::string writtenOut(const Outline &outline, uint32_t part) {
  std::string text;
  for (const Piece &piece : outline.write(part, UINT32_MAX).pieces)
    text += piece.part != 0 ? writtenOut(outline, piece.part) : piece.text;
  return text;
}

TEST(Outline, NamesEachSharedPartOfAHugeValueOnce) {
  Page page("def op; !foldl((op), !range(40), a, i, (op a, a))");
  const Outline outline = page.outline();
  EXPECT_EQ(outline.sharedCount(), 38U);
  EXPECT_EQ(textOf(outline.write(0, 100)), "(op %1, %1)");
  EXPECT_EQ(textOf(outline.write(38, 100)), "(op (op (op), (op)), (op (op), (op)))");
  EXPECT_EQ(outline.write(0, 100).pieces.at(1).item, "record op");
  EXPECT_TRUE(outline.write(39, 100).pieces.empty());
  EXPECT_EQ(page.list(), "(op %1, %1) op");
}

TEST(Outline, ExpandsToThePrintedText) {
  Page page("def op; !foldl((op \"é\", [1, 2]), !range(8), a, i, (op a:$x, i, [a, (op a)]))");
  const NodeId root = page.outline().root();
  EXPECT_GT(page.outline().sharedCount(), 0U);
  EXPECT_EQ(writtenOut(page.outline(), 0), page.items().values().text(root, 1U << 30));
}

TEST(Outline, LeavesAShortValueAloneAndCutsALongOne) {
  EXPECT_EQ(Page("!foldl((op), !range(4), a, i, (op a, a))").outline().sharedCount(), 0U);
  Page deep("!foldl((op), !range(100000), a, i, (op a))");
  EXPECT_EQ(textOf(deep.outline().write(0, 10)), "(op (op (o…");
  Page text("\"ééé\"");
  EXPECT_EQ(textOf(text.outline().write(0, 4)), "\"é…");
  EXPECT_EQ(textOf(text.outline().write(0, 8)), "\"ééé\"");
}

} // namespace
} // namespace dagfold::inspect
