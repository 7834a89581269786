#pragma once

#include <cstdint>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "tablegen/observer.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Something that an observer heard. The events inside a slot or a visit follow it; those that
/// belong to a reading come before it.
struct Event {
  static constexpr uint32_t kNone = UINT32_MAX;
  enum class Kind : uint8_t { Reading, Assignment, Slot, Visit, Reuse };
  /// Where the variables that are replaced here get their values.
  enum class Pass : uint8_t { Bindings, Fields, Loop };

  Kind kind = Kind::Visit;
  Pass pass = Pass::Bindings;
  Transcript::Form form = Transcript::Form::Literal;
  /// The result was stored by this very event.
  bool isNew = false;
  /// An assignment builds on what the field held.
  bool extends = false;
  uint32_t parent = kNone;
  /// The position of `node` among its parent's parts. None for what is not a part: a variable's
  /// value, a loop's body, an instance's field.
  uint32_t part = kNone;
  /// The event for the part that was rewritten before this one.
  uint32_t earlier = kNone;
  /// Past the last event inside. For a reading: its number in the transcript.
  uint32_t end = 0;
  /// For a reading: the first of the events that it took to fold.
  uint32_t firstInner = kNone;
  ValueId node;
  ValueId result;
  /// A field and its record's name; or a loop's variable and item.
  ValueId name;
  ValueId owner;
  Origin origin;
  Span span;
};

inline uint64_t keyOf(Origin origin) {
  return uint64_t{origin.definition.raw} << 32 | origin.chain.raw;
}

/// What a replay is to record.
struct Interests {
  /// Drafts, by `keyOf` their origins.
  ankerl::unordered_dense::set<uint64_t> drafts;
  /// By their numbers in the transcript.
  std::vector<bool> readings;
};

/// Keeps the events that change something of interest.
class Recorder final : public Observer {
public:
  Recorder(const World &world, const Interests &interests) : world_(world), interests_(interests) {}

  void read(const Transcript::Reading &reading) override;
  void assign(const Draft &draft, uint32_t slot, ValueId before, Span span, bool extends) override;
  void enterSlot(const Draft &draft, uint32_t index, bool isFinal) override;
  void enter(ValueId value, bool isKnown) override;
  void leave(ValueId result) override;
  void round(ValueId variable, ValueId item) override;
  void beginAttempt() override;
  void undoAttempt() override;

  /// Ends the recording, without what a limit left unfinished.
  std::vector<Event> take();
  [[nodiscard]] bool isAbridged() const { return isAbridged_; }

private:
  struct Open {
    uint32_t event = 0;
    uint32_t mutedAround = 0;
    /// Where to look for the next part that is visited.
    uint32_t nextPart = 0;
    uint32_t lastPart = Event::kNone;
  };
  struct Attempt {
    size_t events = 0;
    size_t open = 0;
    uint32_t muted = 0;
  };

  void open(Event event);
  [[nodiscard]] bool hasRoom(size_t depth);
  [[nodiscard]] bool isReadingWanted() const;
  [[nodiscard]] bool isNew(ValueId value);
  uint32_t partFor(ValueId value);

  const World &world_;
  const Interests &interests_;
  std::vector<Event> events_;
  std::vector<Open> open_;
  /// How many of the innermost entries are not being recorded.
  uint32_t muted_ = 0;
  uint32_t firstLoose_ = Event::kNone;
  /// The arena's size at the last event.
  uint32_t storedWords_ = 0;
  ValueId roundVariable_;
  ValueId roundItem_;
  Attempt attempt_;
  bool isAbridged_ = false;
};

} // namespace dagfold::tablegen
