#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "tablegen/explain/lineage.h"
#include "tablegen/explain/recorder.h"

namespace dagfold::tablegen {

/// A half-open range of numbers in the transcript's readings.
using ReadingRange = std::pair<uint32_t, uint32_t>;

/// What a trace is about, and which parts of a replay concern it.
struct Topic {
  /// Nothing for a bare expression.
  std::optional<Made> made;
  /// None for a whole record.
  ValueId field;
  /// The value of the expression or field.
  ValueId value;
  Span span;
  /// The drafts that it has been, and for a field the classes that it came through.
  std::vector<Origin> drafts;
  std::vector<ReadingRange> readings;
};

/// One step, as the event that it shows.
struct Cue {
  enum class Role : uint8_t {
    Event,
    /// What a slot stored differs from what the pass gave it.
    Conversion,
    /// The last step. It has the event that gave the value, if any did.
    End,
  };
  uint32_t event = Event::kNone;
  /// For a reading, the outermost one around it.
  uint32_t root = Event::kNone;
  uint32_t depth = 0;
  Role role = Role::Event;
};

/// The events of one replay, and the order in which each topic's steps show them.
class Script {
public:
  Script(const World &world, std::vector<Event> events);

  const Event &operator[](uint32_t index) const { return events_[index]; }
  [[nodiscard]] std::span<const Event> events() const { return events_; }
  [[nodiscard]] std::vector<Cue> cuesFor(const Topic &topic) const;

  /// The reading before this event, if it lies within `span`.
  [[nodiscard]] uint32_t readingBefore(uint32_t event, Span span) const;
  /// Whether a reading or a visit gave something other than what was written.
  [[nodiscard]] bool folds(uint32_t index) const;

private:
  [[nodiscard]] std::vector<uint32_t> outermostEvents(const Topic &topic) const;
  [[nodiscard]] std::vector<uint32_t> historyOf(const Topic &topic) const;
  void addReadings(uint32_t root, std::vector<Cue> &cues) const;
  void addEvents(uint32_t first, uint32_t end, uint32_t depth, bool showsSlots,
                 std::vector<Cue> &cues) const;
  [[nodiscard]] bool isWorthAStep(uint32_t index, const std::vector<Cue> &cues) const;

  const World &world_;
  std::vector<Event> events_;
  /// The events that are readings, in order.
  std::vector<uint32_t> readings_;
  /// The slots and assignments of each draft, by `keyOf` its origin.
  ankerl::unordered_dense::map<uint64_t, std::vector<uint32_t>> byDraft_;
};

} // namespace dagfold::tablegen
