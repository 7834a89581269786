#include "tablegen/explain/script.h"

#include <algorithm>
#include <ranges>

#include "tablegen/records/wording.h"

namespace dagfold::tablegen {

using Form = Transcript::Form;

Script::Script(const World &world, std::vector<Event> events)
    : world_(world), events_(std::move(events)) {
  for (uint32_t index = 0; index < events_.size(); ++index) {
    const Event &event = events_[index];
    if (event.kind == Event::Kind::Reading)
      readings_.push_back(index);
    else if (event.origin.definition)
      byDraft_[keyOf(event.origin)].push_back(index);
  }
}

uint32_t Script::readingBefore(uint32_t event, Span span) const {
  const auto next = std::ranges::lower_bound(readings_, event);
  return next != readings_.begin() && span.contains(events_[next[-1]].span) ? next[-1]
                                                                            : Event::kNone;
}

bool Script::folds(uint32_t index) const {
  const Values &values = world_.values;
  const Event &event = events_[index];
  const Kind kind = values.kind(event.result);
  if (event.kind != Event::Kind::Reading) {
    const Kind written = values.kind(event.node);
    if (written == Kind::Dag || written == Kind::List || written == Kind::Bits)
      return false;
    // An !if may well give one of its arms that is an !if too.
    return !isOpen(event.result) || kind != written || written == Kind::Variable ||
           ((kind == Kind::If || kind == Kind::Cond) &&
            values.site(event.result) != values.site(event.node));
  }
  const std::string_view text = world_.sources.text(event.span);
  switch (event.form) {
  case Form::Literal:
  case Form::Dag:
  case Form::List:
  case Form::Bits:
    return false;
  case Form::Name:
    if (kind == Kind::Variable)
      return writtenName(world_, event.result) != text;
    return kind != Kind::Cast &&
           !(kind == Kind::Def && values.text(values.recordName(event.result)) == text) &&
           !(kind == Kind::String && values.text(event.result) == text);
  default:
    for (uint32_t part = readingBefore(index, event.span);
         isOpen(event.result) && (event.form == Form::Call || event.form == Form::Subscript) &&
         part != Event::kNone && index - part < 64;
         part = readingBefore(part, event.span))
      if (events_[part].result == event.result)
        return true;
    return !isOpen(event.result);
  }
}

/// Leaves are no steps, and of several operators that wait for one thing, only the innermost is.
bool Script::isWorthAStep(uint32_t index, const std::vector<Cue> &cues) const {
  const Event &event = events_[index];
  const auto waits = [&](uint32_t each) {
    const Event &other = events_[each];
    const Kind kind = world_.values.kind(other.result);
    return (other.kind == Event::Kind::Reading || other.kind == Event::Kind::Visit) &&
           isOpen(other.result) && kind != Kind::Dag && kind != Kind::List && kind != Kind::Bits &&
           !folds(each);
  };
  const bool isReading = event.kind == Event::Kind::Reading;
  if (isReading && (event.form == Form::Literal || event.form == Form::Name ||
                    event.form == Form::Bits || event.form == Form::BitRange))
    return folds(index);
  if (!waits(index) || cues.empty() || cues.back().event == Event::kNone)
    return true;
  const Event &last = events_[cues.back().event];
  return !(isReading ? event.span.contains(last.span) : last.parent == index) ||
         !waits(cues.back().event);
}

void Script::addEvents(uint32_t first, uint32_t end, uint32_t depth, bool showsSlots,
                       std::vector<Cue> &cues) const {
  struct Open {
    uint32_t event;
    uint32_t depth;
    bool isShown;
  };
  std::vector<Open> open;
  const auto show = [&](Open &entry, bool hasInner) {
    if (!std::exchange(entry.isShown, true) && (hasInner || isWorthAStep(entry.event, cues)))
      cues.push_back({.event = entry.event, .depth = entry.depth});
  };
  for (uint32_t index = first; index <= end; ++index) {
    for (; !open.empty() && events_[open.back().event].end <= index; open.pop_back()) {
      const Event &closed = events_[open.back().event];
      show(open.back(), false);
      if (closed.kind == Event::Kind::Slot && closed.end > open.back().event + 1 &&
          closed.result != events_[open.back().event + 1].result)
        cues.push_back({.event = open.back().event,
                        .depth = open.back().depth,
                        .role = Cue::Role::Conversion});
    }
    if (index == end)
      break;
    const Event &event = events_[index];
    Open entry{index, open.empty() ? depth : open.back().depth, false};
    if (!open.empty() && event.part == Event::kNone &&
        events_[open.back().event].kind != Event::Kind::Slot) {
      show(open.back(), true);
      ++entry.depth;
    }
    if (event.kind == Event::Kind::Slot) {
      // A field with several steps is a step itself, so that it can be stepped over.
      entry.isShown = true;
      if ((showsSlots || index > first) && event.end > index + 2)
        cues.push_back({.event = index, .depth = entry.depth++});
    }
    open.push_back(entry);
  }
}

void Script::addReadings(uint32_t root, std::vector<Cue> &cues) const {
  const auto last = std::ranges::lower_bound(readings_, root);
  auto first = last;
  while (first != readings_.begin() && events_[root].span.contains(events_[first[-1]].span))
    --first;
  for (const uint32_t index : std::span(first, last + 1)) {
    const uint32_t firstInner = events_[index].firstInner;
    if (firstInner < index || isWorthAStep(index, cues))
      cues.push_back({.event = index, .root = root});
    if (firstInner < index)
      addEvents(firstInner, index, 1, true, cues);
  }
}

/// The topic's outermost readings and its slots, in the order in which they happened.
std::vector<uint32_t> Script::outermostEvents(const Topic &topic) const {
  std::vector<uint32_t> found;
  const auto numberOf = [&](uint32_t event) { return events_[event].end; };
  for (const auto &[from, to] : topic.readings) {
    const std::span within(std::ranges::lower_bound(readings_, from, {}, numberOf),
                           std::ranges::lower_bound(readings_, to, {}, numberOf));
    Span outermost;
    for (const uint32_t index : within | std::views::reverse)
      if (!outermost.contains(events_[index].span)) {
        outermost = events_[index].span;
        found.push_back(index);
      }
  }
  for (const Origin origin : topic.drafts)
    if (const auto events = byDraft_.find(keyOf(origin)); events != byDraft_.end())
      std::ranges::copy(events->second, std::back_inserter(found));
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

/// The events that led to a field's value: from the last back, each gave what the next one took.
std::vector<uint32_t> Script::historyOf(const Topic &topic) const {
  std::vector<uint32_t> history;
  ValueId needed = topic.value;
  std::vector<Span> written;
  const std::vector<uint32_t> all = outermostEvents(topic);
  for (const uint32_t index : all | std::views::reverse) {
    const Event &event = events_[index];
    if (event.kind == Event::Kind::Reading) {
      if (std::erase(written, event.span) > 0)
        history.push_back(index);
    } else if (event.name == topic.field && event.result == needed) {
      history.push_back(index);
      const bool isAssignment = event.kind == Event::Kind::Assignment;
      needed = isAssignment && !event.extends ? ValueId() : event.node;
      if (isAssignment)
        written.push_back(event.span);
    }
  }
  std::ranges::reverse(history);
  return history;
}

std::vector<Cue> Script::cuesFor(const Topic &topic) const {
  std::vector<Cue> cues;
  uint32_t last = Event::kNone;
  for (const uint32_t index : topic.field ? historyOf(topic) : outermostEvents(topic)) {
    const Event &event = events_[last = index];
    if (event.kind == Event::Kind::Reading)
      addReadings(index, cues);
    else if (event.kind == Event::Kind::Slot)
      addEvents(index, event.end, 0, !topic.field, cues);
    else if (topic.field && event.extends)
      cues.push_back({.event = index});
  }
  // A bare expression has a last pass too, for what waited until it was read to its end.
  if (!topic.made && last != Event::kNone && isOpen(events_[last].result)) {
    const bool isKept = last + 1 < events_.size() && events_[last + 1].node == events_[last].result;
    last = isKept ? last + 1 : Event::kNone;
    if (isKept)
      addEvents(last, events_[last].end, 0, false, cues);
  }
  cues.push_back({.event = last, .role = Cue::Role::End});
  return cues;
}

} // namespace dagfold::tablegen
