#pragma once

#include <algorithm>
#include <cstdint>

#include "intern/store.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

/// A cache of what a value with one free variable came to, for one value of that variable. Real
/// files ask the same few questions, such as `!isa<Vector>(type)`, of the same few records over and
/// over.
///
/// A hit saves work that would have been counted, so the cache rolls back exactly.
class Outcomes {
public:
  struct Question {
    uint32_t node = 0;
    ValueId argument;

    friend bool operator==(Question, Question) = default;
  };
  struct Mark {
    uint32_t changes = 0;
    uint32_t now = 1;
    uint32_t forgottenAt = 1;
  };

  /// A smaller run has little to gain, and its steps should all be there to be seen.
  static constexpr uint64_t kWorkBeforeUse = 100'000;

  [[nodiscard]] DAGFOLD_HOT ValueId find(Question question) {
    const Entry &entry = entryFor(question);
    return entry.question == question && entry.time >= state_.forgottenAt ? entry.result
                                                                          : ValueId();
  }
  void add(Question question, ValueId result) {
    Entry &entry = entryFor(question);
    if (entry.time != state_.now)
      state_.changes = 1 + changes_.push({static_cast<uint32_t>(&entry - entries_.begin()), entry});
    entry = {question, result, state_.now};
  }
  void forget() { state_.forgottenAt = ++state_.now; }
  /// Never 0, and another number after each `forget`.
  [[nodiscard]] uint32_t era() const { return state_.forgottenAt; }

  /// Call `tick` between this and the next `add`: only an entry's first change at a time is logged.
  [[nodiscard]] Mark mark() const { return state_; }
  void tick() { ++state_.now; }
  void rollBack(Mark mark) {
    while (changes_.size() > mark.changes) {
      const Change change = changes_.pop();
      entries_[change.slot] = change.before;
    }
    state_ = mark;
  }
  void forgetHistory() { changes_.truncate(state_.changes = 0); }

private:
  static constexpr uint32_t kSlotsLog2 = 13;

  struct Entry {
    Question question;
    ValueId result;
    uint32_t time = 0;
  };
  struct Change {
    uint32_t slot;
    Entry before;
  };

  DAGFOLD_HOT Entry &entryFor(Question question) {
    if (entries_.empty()) [[unlikely]]
      std::fill_n(entries_.extend(1U << kSlotsLog2), 1U << kSlotsLog2, Entry());
    return entries_[(question.node * 0x9E3779B1U + question.argument.raw * 0x85EBCA6BU) >>
                    (32 - kSlotsLog2)];
  }

  Store<Entry> entries_;
  Store<Change> changes_;
  Mark state_;
};

} // namespace dagfold::tablegen
