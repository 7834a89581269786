#include "tablegen/explain/recorder.h"

#include <utility>

#include "tablegen/explain/plain.h"

namespace dagfold::tablegen {

bool Recorder::hasRoom(size_t depth) {
  constexpr size_t kMostEvents = 300'000;
  const bool fits = events_.size() < kMostEvents * (depth < 2 ? 2 : 1);
  isAbridged_ |= !fits;
  return fits;
}

bool Recorder::isReadingWanted() const {
  const uint32_t next = world_.transcript.readings.size();
  return next < interests_.readings.size() && interests_.readings[next];
}

bool Recorder::isNew(ValueId value) {
  return (value.raw & Interner::kOffsetMask) >=
         std::exchange(storedWords_, world_.interner.mark().words);
}

void Recorder::read(const Transcript::Reading &reading) {
  const uint32_t number = world_.transcript.readings.size() - 1;
  const bool isNewValue = isNew(reading.value);
  const uint32_t firstInner = std::exchange(firstLoose_, Event::kNone);
  roundVariable_ = {};
  if (number < interests_.readings.size() && interests_.readings[number])
    events_.push_back({.kind = Event::Kind::Reading,
                       .form = reading.form,
                       .isNew = isNewValue,
                       .end = number,
                       .firstInner = firstInner,
                       .result = reading.value,
                       .span = reading.span});
}

void Recorder::assign(const Draft &draft, uint32_t slot, ValueId before, Span span, bool extends) {
  if (interests_.drafts.contains(keyOf(draft.origin)) && hasRoom(0))
    events_.push_back({.kind = Event::Kind::Assignment,
                       .extends = extends,
                       .node = before,
                       .result = draft.fields[slot],
                       .name = world_.layouts.fields(draft.layout)[slot].name,
                       .owner = draft.name,
                       .origin = draft.origin,
                       .span = span});
}

void Recorder::open(Event event) {
  storedWords_ = world_.interner.mark().words;
  event.parent = open_.empty() || muted_ > 0 ? Event::kNone : open_.back().event;
  open_.push_back({static_cast<uint32_t>(events_.size()), std::exchange(muted_, 0)});
  events_.push_back(event);
}

void Recorder::enterSlot(const Draft &draft, uint32_t index, bool isFinal) {
  roundVariable_ = {};
  const bool isOutermost = open_.empty() && muted_ == 0;
  const bool isInReading = isOutermost &&
                           world_.origins.definitions[draft.origin.definition].instance &&
                           isReadingWanted();
  const bool isInside = !open_.empty() && muted_ == 0;
  const bool isField = index > 0 && index <= draft.fields.size();
  if (index > draft.fields.size() ||
      !(isInReading || isInside || interests_.drafts.contains(keyOf(draft.origin))) ||
      !hasRoom(isInReading ? 2 : open_.size())) {
    ++muted_;
    return;
  }
  if (isInReading && firstLoose_ == Event::kNone)
    firstLoose_ = static_cast<uint32_t>(events_.size());
  open({.kind = Event::Kind::Slot,
        .pass = isFinal ? Event::Pass::Fields : Event::Pass::Bindings,
        .node = isField ? draft.fields[index - 1] : draft.name,
        .name = isField ? world_.layouts.fields(draft.layout)[index - 1].name : ValueId(),
        .owner = draft.name,
        .origin = draft.origin});
}

// Parts are visited in order, except that bits are shown from the highest down and that a dag's
// operator comes last.
uint32_t Recorder::partFor(ValueId value) {
  Open &parent = open_.back();
  const Event &event = events_[parent.event];
  if (event.kind == Event::Kind::Slot)
    return Event::kNone;
  const uint32_t count = partCount(world_.values, event.node);
  for (uint32_t tried = 0; tried < count; ++tried) {
    const uint32_t next = parent.nextPart++ % count;
    const uint32_t position = world_.values.is(event.node, Kind::Bits) ? count - 1 - next : next;
    if (partAt(world_.values, event.node, position) == value)
      return position;
  }
  return Event::kNone;
}

void Recorder::enter(ValueId value, bool isKnown) {
  const ValueId variable = std::exchange(roundVariable_, {});
  const bool isOutermost = open_.empty();
  // Outside any draft, only a loop that is being read counts, and a bare expression's last pass.
  const bool endsExpression =
      isOutermost && !variable && !events_.empty() && events_.back().kind == Event::Kind::Reading &&
      events_.back().end + 1 == world_.transcript.readings.size() && events_.back().result == value;
  if (muted_ > 0 || (isOutermost && !endsExpression && !(variable && isReadingWanted())) ||
      !hasRoom(variable ? 2 : open_.size())) {
    ++muted_;
    return;
  }
  Event event{.kind = isKnown ? Event::Kind::Reuse : Event::Kind::Visit,
              .pass = isOutermost ? Event::Pass::Fields : events_[open_.back().event].pass,
              .node = value};
  if (variable) {
    event.pass = Event::Pass::Loop;
    event.name = variable;
    event.owner = roundItem_;
    if (isOutermost && firstLoose_ == Event::kNone)
      firstLoose_ = static_cast<uint32_t>(events_.size());
  } else if (!isOutermost) {
    event.part = partFor(value);
    event.earlier = open_.back().lastPart;
  }
  open(event);
}

void Recorder::leave(ValueId result) {
  roundVariable_ = {};
  if (muted_ > 0) {
    --muted_;
    return;
  }
  const Open left = open_.back();
  open_.pop_back();
  muted_ = left.mutedAround;
  Event &event = events_[left.event];
  event.result = result;
  event.isNew = isNew(result);
  event.end = static_cast<uint32_t>(events_.size());
  if (result == event.node && event.end == left.event + 1)
    events_.pop_back();
  else if (event.part != Event::kNone)
    open_.back().lastPart = left.event;
}

void Recorder::round(ValueId variable, ValueId item) {
  roundVariable_ = variable;
  roundItem_ = item;
}

void Recorder::beginAttempt() { attempt_ = {events_.size(), open_.size(), muted_}; }

void Recorder::undoAttempt() {
  events_.resize(attempt_.events);
  open_.resize(attempt_.open);
  muted_ = attempt_.muted;
}

std::vector<Event> Recorder::take() {
  if (!open_.empty())
    events_.resize(open_[0].event);
  return std::move(events_);
}

} // namespace dagfold::tablegen
