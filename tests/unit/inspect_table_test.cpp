#include "inspect/table_replay.h"

#include <algorithm>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "tablegen_support.h"

namespace dagfold::inspect {
namespace {

using tablegen::evaluate;
using testing::ElementsAre;
using testing::Field;

constexpr LookupQuery kAll{.count = UINT32_MAX};
constexpr const char *kProduct = "(mul (add x, 1000), (add x, 1000))";

TableReport finish(TableReplay &replay, const Lab &lab, const TableSetup &setup,
                   const LookupQuery &query) {
  for (;;) {
    if (std::optional<TableReport> report = replay.advance(lab, setup, query, 100))
      return std::move(*report);
  }
}

TableReport replayOf(const Lab &lab, const TableSetup &setup = {}, const LookupQuery &query = {}) {
  TableReplay replay;
  return finish(replay, lab, setup, query);
}

TEST(TableReplay, ShowsARequestThatInsertsAndOneThatHits) {
  std::vector<Lookup> sums = replayOf(*evaluate(kProduct), {}, kAll).lookups;
  std::erase_if(sums, [](const Lookup &lookup) { return lookup.text != "(add x, 1000)"; });
  ASSERT_THAT(sums, ElementsAre(Field(&Lookup::outcome, "insert"), Field(&Lookup::outcome, "hit")));
  EXPECT_EQ(sums[0].id, sums[1].id);
  EXPECT_EQ(sums[0].probes.back().kind, "");
  EXPECT_EQ(sums[1].probes.back().text, "(add x, 1000)");

  std::vector<std::string> meanings;
  std::vector<uint32_t> words;
  for (const KeyWord &word : sums[0].words) {
    meanings.push_back(word.meaning);
    words.push_back(word.value);
  }
  EXPECT_THAT(meanings,
              ElementsAre("kind: dag; length: 4", "id of the type dag", "no argument has a name",
                          "id of the operator add", "id of child 0: x", "id of child 1: 1000"));
  const Key key{static_cast<uint8_t>(words[0]), words[1], std::span(words).subspan(2)};
  EXPECT_EQ(sums[0].hash, key.hash() & ~1U);
  EXPECT_EQ(sums[0].probes.front().slot, sums[0].hash >> 24);
}

TEST(TableReplay, WeakerSetupsProbeMoreForTheSameResult) {
  const auto lab = evaluate("foreach i = 0...99 in def R#i { list<int> l = [i, 1000]; }");
  double before = 0;
  for (const TableSetup &setup : {TableSetup{}, TableSetup{.isTiny = true},
                                  TableSetup{.hash = "kind"}, TableSetup{.hash = "constant"}}) {
    const TableReport report = replayOf(*lab, setup);
    EXPECT_EQ(report.verdict, "same");
    EXPECT_EQ(report.valueCount, 100U);
    EXPECT_GT(report.figures.probes, std::exchange(before, report.figures.probes)) << setup.hash;
  }
}

TEST(TableReplay, AgreesWithTheRunOfEveryGoldenReachedByAnEdit) {
  const auto lab = evaluate("");
  for (const auto &path : tablegen::tableGenFilesIn("tests/golden/agree")) {
    SCOPED_TRACE(path);
    tablegen::edit(lab, "main.td", *tablegen::readText(path));
    const TableReport report = replayOf(*lab, {.hash = "sum", .isTiny = true}, {.count = 300});
    EXPECT_EQ(report.verdict, "same");
    double requests = 0;
    for (const PoolFigures &pool : lab->nodes().pools())
      requests += static_cast<double>(pool.requests);
    const TableFigures &figures = report.figures;
    EXPECT_EQ(figures.moments.back().requests, requests);
    EXPECT_EQ(figures.moments.back().lookups,
              std::accumulate(figures.probeCounts.begin(), figures.probeCounts.end(), 0.0));
    for (const Lookup &lookup : report.lookups) {
      if (lookup.capacity == lookup.slots.size()) {
        EXPECT_EQ(lookup.capacity - std::ranges::count(lookup.slots, 0U), lookup.size);
      }
    }
  }
}

TEST(TableReplay, TheComparisonFindsEachKindOfDifference) {
  const auto lab = evaluate("def A { int x = 1; int y = 2; int z = 1; }");
  EXPECT_EQ(compareResults(*lab, *evaluate("def A { int x = 1; int y = 2; int z = 1; }")), 3U);
  for (const char *other :
       {"def A { int x = 1; int y = 2; int z = 2; }", "def A { int x = 1; int y = 3; int z = 1; }",
        "def B { int x = 1; int y = 2; int z = 1; }",
        "def A { int x = 1; int y = 2; int z = 1; } }"})
    EXPECT_EQ(compareResults(*lab, *evaluate(other)), std::nullopt) << other;
}

TEST(TableReplay, StopsAWeakHashButNotATinyTableOnALargeProgram) {
  const auto lab = evaluate("!size(!range(200000))");
  const TableReport weak = replayOf(*lab, {.hash = "constant"});
  EXPECT_EQ(weak.verdict, "stopped");
  EXPECT_LT(weak.figures.probes, 25e6);

  const TableReport tiny = replayOf(*lab, {.isTiny = true});
  EXPECT_EQ(tiny.verdict, "same");
  EXPECT_LT(tiny.figures.moments.size(), 300U);
  std::set<uint32_t> capacities;
  for (const TableMoment &moment : tiny.figures.moments) {
    if (capacities.insert(moment.capacity).second && moment.capacity > 16) {
      EXPECT_EQ(moment.size, moment.capacity / 32 * 15 + 1);
    }
  }
  EXPECT_EQ(capacities.size(), 15U);
}

TEST(TableReplay, SeeksLookupsAndKeepsItsFigures) {
  const auto lab = evaluate(kProduct);
  const TableSetup setup{.hash = "kind"};
  TableReplay replay;
  const TableReport all = finish(replay, *lab, setup, kAll);
  const auto numberOf = [&](const LookupQuery &query) {
    const TableReport report = finish(replay, *lab, setup, query);
    EXPECT_EQ(report.figures.probes, all.figures.probes);
    return report.lookups.empty() ? -1 : report.lookups.front().number;
  };
  const Lookup &sum = *std::ranges::find(all.lookups, "(add x, 1000)", &Lookup::text);
  EXPECT_EQ(numberOf({.count = 1, .node = sum.id}), sum.number);
  EXPECT_EQ(numberOf({.count = 1, .collides = true}),
            std::ranges::find_if(all.lookups, [](const Lookup &lookup) {
              return lookup.probeCount > 1;
            })->number);
  EXPECT_EQ(numberOf({.first = 1000, .count = 1}), -1);
}

TEST(ObservedInterner, KeepsIdsRemovalsAndMarks) {
  struct Clash final : LookupObserver {
    [[nodiscard]] Table::Shape shape() const override { return {4, 15, 0}; }
    [[nodiscard]] uint32_t hash(const Key &key) const override { return key.extra << 30; }
    void lookedUp(const Key &, Table::Place, bool isRequest) override { requests += isRequest; }
    int requests = 0;
  } clash;
  Interner plain;
  Interner observed;
  std::optional<Interner::Mark> mark;
  for (uint32_t step = 0; step < 400; ++step) {
    if (step == 20)
      mark = observed.mark();
    if (step == 100)
      observed.observe(clash);
    const Key key{.extra = step * 7 % 61};
    const uint32_t id = plain.getOrInsert(key);
    ASSERT_EQ(observed.getOrInsert(key), id);
    if (step > 20 && step % 5 == 0) {
      plain.remove(id);
      observed.remove(id);
    }
  }
  EXPECT_EQ(clash.requests, 300);
  EXPECT_TRUE(observed.verify());
  observed.rollBack(*mark);
  EXPECT_TRUE(observed.verify());
  EXPECT_EQ(observed.table().size(), 20U);
}

} // namespace
} // namespace dagfold::inspect
