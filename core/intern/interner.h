#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "intern/key.h"
#include "intern/observer.h"
#include "intern/store.h"
#include "intern/table.h"

namespace dagfold {

struct PoolCounters {
  uint64_t requests = 0;
  uint64_t hits = 0;
  /// The nodes stored, removed ones included.
  uint32_t unique = 0;
  /// What the pool's nodes take in the arena.
  uint32_t bytes = 0;

  friend bool operator==(PoolCounters, PoolCounters) = default;
};

/// Stores each distinct key once, as a node in one array of words, and names it by an id.
///
///     notes… │ tag, word count │ extra │ words…
///            ↑ id
///
/// Notes are the owner's remarks on a node and no part of its identity. The top bits of an id are
/// the owner's flags, which can be read without touching the node.
class Interner {
public:
  static constexpr uint32_t kOffsetMask = (1U << 28) - 1;
  static constexpr size_t kMaxPools = 12;
  using Counters = std::array<PoolCounters, kMaxPools>;
  /// Which pool counts the nodes of each tag.
  using PoolOfTag = std::array<uint8_t, Key::kTags>;

  struct Mark {
    uint32_t words = 0;
    uint32_t overwrites = 0;
    uint32_t removals = 0;
    Table::Mark table = 0;
    Counters counters;
  };

  explicit Interner(const PoolOfTag &poolOfTag = {}) : poolOfTag_(poolOfTag) { arena_.push(0); }

  /// From now on uses the observer's hash and shape of table, and tells it of each lookup.
  /// Ids do not depend on either.
  void observe(LookupObserver &observer);
  [[nodiscard]] bool isObserved() const { return observer_ != nullptr; }

  /// The node with this key, or the place to insert it. Counts nothing.
  [[nodiscard]] DAGFOLD_HOT Table::Place find(const Key &key) const {
    uint32_t hash = key.hash();
    if (isSpecial_) [[unlikely]]
      hash = announce(key, false);
    return probe(key, hash);
  }

  /// As `find`, counted as a request. Follow a miss with `insert`.
  DAGFOLD_HOT Table::Place request(const Key &key) {
    uint32_t hash = key.hash();
    if (isSpecial_) [[unlikely]]
      hash = prepareRequest(key);
    const Table::Place place = probe(key, hash);
    countRequest(key.tag, place.id != 0);
    return place;
  }
  /// Counts a request that the caller has answered from a cache of its own.
  void countRequest(uint8_t tag, bool isHit) {
    PoolCounters &pool = counters_[poolOfTag_[tag]];
    ++pool.requests;
    pool.hits += isHit ? 1 : 0;
  }

  /// Stores a key that a lookup missed, with `noteCount` zeroed notes. The key's words must lie
  /// outside the arena, which may move.
  DAGFOLD_HOT uint32_t insert(Table::Place place, const Key &key, uint32_t noteCount = 0,
                              uint32_t flags = 0) {
    const uint32_t id = store(key, noteCount, flags);
    table_.insert(place, id);
    return id;
  }

  DAGFOLD_HOT uint32_t getOrInsert(const Key &key, uint32_t noteCount = 0) {
    const Table::Place place = request(key);
    return place.id != 0 ? place.id : insert(place, key, noteCount);
  }

  /// Stores a node that is equal to no other, so the table need not know of it.
  uint32_t addDistinct(const Key &key, uint32_t noteCount = 0, uint32_t flags = 0) {
    countRequest(key.tag, false);
    return store(key, noteCount, flags);
  }

  /// Makes lookups miss a node, so that its key makes a new one. It can still be read.
  /// This only marks the node; its slot is freed when its key is next inserted.
  /// False when it was removed before.
  bool remove(uint32_t id) {
    uint32_t &head = arena_[id & kOffsetMask];
    if ((head & kRemoved) != 0)
      return false;
    head |= kRemoved;
    removals_.push(id);
    isSpecial_ = true;
    return true;
  }
  /// Takes a node out of the table at once, so that it can change. It can still be read.
  void erase(uint32_t id) {
    table_.erase(table_.find(hashOf(key(id)), [&](uint32_t other) { return other == id; }));
  }
  /// Puts an erased node back under a key of the same tag and length, which a lookup missed. No
  /// rollback restores the old key.
  void reinsert(Table::Place place, uint32_t id, const Key &key) {
    arena_[(id & kOffsetMask) + 1] = key.extra;
    copyFew(key.words, &arena_[(id & kOffsetMask) + 2]);
    table_.insert(place, id);
  }
  /// The nodes that lookups can find, oldest first.
  [[nodiscard]] std::vector<uint32_t> inInsertionOrder() const;

  [[nodiscard]] uint8_t tag(uint32_t id) const { return at(id)[0] & (kRemoved - 1); }
  [[nodiscard]] uint32_t extra(uint32_t id) const { return at(id)[1]; }
  [[nodiscard]] std::span<const uint32_t> words(uint32_t id) const {
    return {at(id) + 2, at(id)[0] >> 8};
  }
  [[nodiscard]] Key key(uint32_t id) const { return {tag(id), extra(id), words(id)}; }

  [[nodiscard]] uint32_t note(uint32_t id, uint32_t index) const {
    return arena_[noteOffset(id, index)];
  }
  /// Writes a note of a new node, or a cache that may outlive a rollback.
  void setNote(uint32_t id, uint32_t index, uint32_t value) {
    arena_[noteOffset(id, index)] = value;
  }
  /// Writes a note so that a rollback restores it.
  void overwriteNote(uint32_t id, uint32_t index, uint32_t value) {
    overwrites_.push({noteOffset(id, index), note(id, index)});
    setNote(id, index, value);
  }
  [[nodiscard]] uint32_t overwriteCount() const { return overwrites_.size(); }
  /// Restores overwritten notes only: the nodes stay.
  void undoOverwrites(uint32_t count);

  [[nodiscard]] Mark mark() const {
    return {arena_.size(), overwrites_.size(), removals_.size(), table_.mark(), counters_};
  }
  void rollBack(const Mark &mark);
  /// For an owner that will neither roll back nor list the nodes so far: reuses the room of their
  /// logs.
  void forgetHistory() {
    forgottenBytes_ += overwrites_.bytes();
    overwrites_.truncate(0);
    table_.forgetHistory();
  }

  [[nodiscard]] const Counters &counters() const { return counters_; }
  [[nodiscard]] const Table &table() const { return table_; }
  /// The memory that the contents need, whatever came and went before.
  [[nodiscard]] size_t bytes() const;
  /// Whether the table is sound and finds each of its nodes by that node's key.
  [[nodiscard]] bool verify() const;

private:
  struct Overwrite {
    uint32_t offset;
    uint32_t before;
  };

  /// The bit of a node's first word just above its tag.
  static constexpr uint32_t kRemoved = Key::kTags;

  [[nodiscard]] DAGFOLD_HOT bool matches(uint32_t id, const Key &key, uint32_t head) const {
    const uint32_t *node = at(id);
    if (node[0] != head)
      return false;
    uint32_t differing = node[1] ^ key.extra;
    for (size_t index = 0; index < key.words.size(); ++index)
      differing |= node[2 + index] ^ key.words[index];
    return differing == 0;
  }
  [[nodiscard]] DAGFOLD_HOT Table::Place probe(const Key &key, uint32_t hash) const {
    return table_.find(hash, [&](uint32_t id) { return matches(id, key, key.head()); });
  }
  [[nodiscard]] uint32_t hashOf(const Key &key) const;
  // These give the hash to probe with. They take a copy, so that the caller's key can stay in
  // registers.
  [[nodiscard, gnu::noinline]] uint32_t announce(Key key, bool isRequest) const;
  [[gnu::noinline]] uint32_t prepareRequest(Key key);
  DAGFOLD_HOT uint32_t store(const Key &key, uint32_t noteCount, uint32_t flags) {
    const auto size = static_cast<uint32_t>(noteCount + 2 + key.words.size());
    const uint32_t id = (arena_.size() + noteCount) | flags;
    uint32_t *node = arena_.extendCleared(size, noteCount) + noteCount;
    node[0] = key.head();
    node[1] = key.extra;
    copyFew(key.words, node + 2);
    PoolCounters &pool = counters_[poolOfTag_[key.tag]];
    ++pool.unique;
    pool.bytes += size * 4;
    return id;
  }
  [[nodiscard]] const uint32_t *at(uint32_t id) const { return &arena_[id & kOffsetMask]; }
  static uint32_t noteOffset(uint32_t id, uint32_t index) { return (id & kOffsetMask) - 1 - index; }

  Store<uint32_t> arena_;
  Table table_;
  Store<Overwrite> overwrites_;
  Store<uint32_t> removals_;
  /// Still counted, so that a limit on memory falls at the same place.
  size_t forgottenBytes_ = 0;
  Counters counters_;
  PoolOfTag poolOfTag_;
  /// Whether there are removals or an observer: one branch keeps both off the usual path.
  bool isSpecial_ = false;

  LookupObserver *observer_ = nullptr;
};

} // namespace dagfold
