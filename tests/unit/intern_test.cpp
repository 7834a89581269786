#include <array>
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "intern/interner.h"

namespace dagfold {
namespace {

using testing::ElementsAre;

uint32_t internNumber(Interner &interner, int64_t number, uint8_t tag = 1) {
  KeyBuilder builder;
  return interner.getOrInsert(builder.addInteger(number).key(tag), 1);
}

TEST(KeyBuilder, ReadsBackWhatItWrote) {
  KeyBuilder builder;
  const Key key =
      builder.addInteger(-5'000'000'000).addId(Id<struct Any>(7)).addString("héllo").key(3, 9);
  EXPECT_EQ(readInteger(key.words.data()), -5'000'000'000);
  EXPECT_EQ(key.words[2], 7U);
  EXPECT_EQ(readString(&key.words[3]), "héllo");
}

TEST(Interner, PutsAnErasedNodeBackUnderAnotherKey) {
  Interner interner;
  const uint32_t node = internNumber(interner, 1);
  interner.erase(node);
  EXPECT_EQ(interner.table().size(), 0U);
  KeyBuilder builder;
  const Key key = builder.addInteger(2).key(1);
  interner.reinsert(interner.request(key), node, key);
  EXPECT_EQ(internNumber(interner, 2), node);
  EXPECT_NE(internNumber(interner, 1), node);
  EXPECT_TRUE(interner.verify());
}

TEST(Interner, TellsKeysApartByEveryPart) {
  Interner interner;
  KeyBuilder builder;
  const auto text = [&](std::string_view first, std::string_view second, uint8_t tag,
                        uint32_t extra) {
    return interner.getOrInsert(builder.clear().addString(first).addString(second).key(tag, extra));
  };
  const uint32_t node = text("ab", "c", 1, 0);
  EXPECT_EQ(text("ab", "c", 1, 0), node);
  EXPECT_NE(text("a", "bc", 1, 0), node);
  EXPECT_NE(text("ab", std::string("c\0", 2), 1, 0), node);
  EXPECT_NE(text("ab", "c", 2, 0), node);
  EXPECT_NE(text("ab", "c", 1, 1), node);
}

TEST(Interner, AMissGivesThePlaceToInsert) {
  Interner interner;
  const std::array<uint32_t, 2> words = {4, 2};
  const Key key{1, 0, words};
  const Table::Place place = interner.request(key);
  ASSERT_EQ(place.id, 0U);
  const uint32_t flag = 1U << 31;
  const uint32_t node = interner.insert(place, key, 0, flag);
  EXPECT_NE(node & flag, 0U);
  EXPECT_EQ(interner.find(key).id, node);
  EXPECT_THAT(interner.words(node), ElementsAre(4, 2));
}

TEST(Interner, CountsEachPoolApart) {
  Interner::PoolOfTag pools{};
  pools[2] = 1;
  Interner interner(pools);
  for (const int64_t number : {1, 2, 1})
    internNumber(interner, number);
  internNumber(interner, 1, 2);
  EXPECT_EQ(interner.counters()[0], (PoolCounters{3, 1, 2, 40}));
  EXPECT_EQ(interner.counters()[1], (PoolCounters{1, 0, 1, 20}));
}

TEST(Interner, ARemovedNodeIsMissedButStillReads) {
  Interner interner;
  const uint32_t first = internNumber(interner, 1);
  const uint32_t second = internNumber(interner, 2);
  EXPECT_TRUE(interner.remove(first));
  EXPECT_FALSE(interner.remove(first));
  EXPECT_EQ(interner.tag(first), 1);
  EXPECT_EQ(readInteger(interner.words(first).data()), 1);
  const uint32_t again = internNumber(interner, 1);
  EXPECT_NE(again, first);
  EXPECT_THAT(interner.inInsertionOrder(), ElementsAre(second, again));
}

TEST(Interner, ReinsertingOneKeyKeepsTheTableSmall) {
  Interner interner;
  for (int round = 0; round < 1000; ++round)
    interner.remove(internNumber(interner, 1));
  EXPECT_EQ(interner.table().size(), 1U);
}

TEST(Interner, KeepsItsNodesWhenItOutgrowsTheHeap) {
  Interner interner;
  std::vector<uint32_t> nodes(400'000);
  for (size_t number = 0; number < nodes.size(); ++number)
    nodes[number] = internNumber(interner, static_cast<int64_t>(number));
  EXPECT_EQ(interner.inInsertionOrder(), nodes);
  EXPECT_EQ(internNumber(interner, 17), nodes[17]);
}

TEST(Table, ComparesThroughTheContextWhenHashesCollide) {
  Table table;
  const auto find = [&](uint32_t wanted) {
    return table.find(0xFFFFFFFF, [&](uint32_t id) { return id == wanted; });
  };
  for (uint32_t id = 1; id <= 300; ++id)
    table.insert(find(id), id);
  for (uint32_t id = 1; id <= 300; id += 2)
    table.erase(find(id));
  ASSERT_TRUE(table.verify());
  for (uint32_t id = 1; id <= 300; ++id)
    EXPECT_EQ(find(id).id, id % 2 == 0 ? id : 0);
}

TEST(Table, GrowsInPlaceWhereverItsEntriesCrowd) {
  for (const uint32_t crowded : {0U, 0x0400'0000U, 0x8000'0000U, 0xFF00'0000U}) {
    const auto hashOf = [&](uint32_t id) {
      return id % 2 == 0 ? id * 0x9E3779B1U : crowded + (id * 0x9E3779B1U >> 8);
    };
    Table table;
    table.rebuild({.leapsBelow = 0, .filtersFrom = 1024}, hashOf);
    const auto find = [&](uint32_t wanted) {
      return table.find(hashOf(wanted), [&](uint32_t id) { return id == wanted; });
    };
    for (uint32_t id = 1; id <= 1500; ++id)
      table.insert(find(id), id);
    ASSERT_TRUE(table.verify());
    for (uint32_t id = 1; id <= 1500; ++id)
      ASSERT_EQ(find(id).id, id);
  }
}

/// What an interner should hold: each live number's node and note, and the nodes in order.
struct Model {
  std::map<int64_t, std::pair<uint32_t, uint32_t>> nodes;
  std::vector<uint32_t> order;
  Interner::Mark mark;
};

void changeAtRandom(Interner &interner, Model &model, std::mt19937 &random) {
  const auto number = static_cast<int64_t>(random() % 600);
  const uint32_t node = internNumber(interner, number);
  const auto [entry, isNew] = model.nodes.try_emplace(number, node, 0);
  if (isNew)
    model.order.push_back(node);
  ASSERT_EQ(node, entry->second.first);
  ASSERT_EQ(interner.note(node, 0), entry->second.second);
  if (random() % 3 == 0) {
    ASSERT_TRUE(interner.remove(node));
    model.nodes.erase(entry);
    std::erase(model.order, node);
  } else {
    entry->second.second = static_cast<uint32_t>(random());
    interner.overwriteNote(node, 0, entry->second.second);
  }
}

class RandomOperations : public testing::TestWithParam<uint32_t> {};

TEST_P(RandomOperations, AgreeWithAModelAcrossRollbacks) {
  std::mt19937 random(GetParam());
  Interner interner;
  Model model;
  std::vector<Model> saved;
  for (int round = 0; round < 60; ++round) {
    if (random() % 3 == 0 && !saved.empty()) {
      model = saved.back();
      saved.pop_back();
      interner.rollBack(model.mark);
      ASSERT_EQ(interner.counters(), model.mark.counters);
    } else {
      model.mark = interner.mark();
      saved.push_back(model);
    }
    for (int step = 0; step < 50; ++step)
      changeAtRandom(interner, model, random);
    ASSERT_TRUE(interner.verify());
    ASSERT_EQ(interner.inInsertionOrder(), model.order);
  }
}

TEST_P(RandomOperations, FindEntriesThatWaitBehindTheFilter) {
  std::mt19937 random(GetParam());
  // Many ids have each hash.
  const auto hashOf = [](uint32_t id) { return id % 701 * 0x9E3779B1U; };
  Table table;
  table.rebuild({.firstCapacityLog2 = 4, .filtersFrom = 64}, hashOf);
  std::set<uint32_t> model;
  std::set<uint32_t> marked;
  Table::Mark mark = table.mark();
  for (int step = 1; step <= 20'000; ++step) {
    const auto id = static_cast<uint32_t>(1 + random() % 3000);
    const Table::Place place = table.find(hashOf(id), [&](uint32_t other) { return other == id; });
    ASSERT_EQ(place.id, model.contains(id) ? id : 0);
    if (model.insert(id).second) {
      table.insert(place, id);
    } else if (random() % 2 == 0) {
      table.erase(place);
      model.erase(id);
    }
    if (random() % 400 == 0) {
      table.rollBack(mark);
      model = marked;
    } else if (random() % 200 == 0) {
      mark = table.mark();
      marked = model;
    }
  }
  EXPECT_EQ(table.inInsertionOrder().size(), model.size());
  EXPECT_TRUE(table.verify());
}

INSTANTIATE_TEST_SUITE_P(Interner, RandomOperations, testing::Range(1U, 6U));

} // namespace
} // namespace dagfold
