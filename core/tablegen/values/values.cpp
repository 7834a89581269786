#include "tablegen/values/values.h"

#include <algorithm>
#include <charconv>

#include <ankerl/unordered_dense.h>

#include "tablegen/values/bits.h"

namespace dagfold::tablegen {

Values::Values(Budget &budget) : budget_(budget) {
  const Key unset = keyOf(Kind::Unset, 0);
  unset_ = ValueId(interner_.insert(interner_.request(unset), unset, 0, kIncomplete));
  for (const uint32_t value : {0U, 1U})
    bits_[value] = ValueId(interner_.getOrInsert(keyOf(Kind::Bit, types_.bit().raw, {&value, 1})));
}

ValueId Values::leaf(const Key &key, uint32_t noteCount) {
  budget_.charge(1 + key.words.size() / 8);
  return ValueId(interner_.getOrInsert(key, noteCount));
}

ValueId Values::internInteger(int64_t value) {
  const ValueId made = leaf(
      key_.clear().addInteger(value).key(static_cast<uint8_t>(Kind::Int), types_.integer().raw));
  if (static_cast<uint64_t>(value) < smallIntegers_.size())
    smallIntegers_[static_cast<size_t>(value)] = made;
  return made;
}

ValueId Values::string(std::string_view content, Kind kind) {
  return leaf(key_.clear().addString(content).key(static_cast<uint8_t>(kind), types_.string().raw),
              1);
}

ValueId Values::findString(std::string_view content) const {
  key_.clear().addString(content);
  return ValueId(
      interner_.find(key_.key(static_cast<uint8_t>(Kind::String), types_.string().raw)).id);
}

ValueId Values::concatenate(ValueSpan parts) {
  size_t size = 0;
  Kind joined = Kind::String;
  for (const ValueId part : parts) {
    size += text(part).size();
    joined = std::max(joined, kind(part));
  }
  char *room = key_.clear().addStringRoom(size);
  for (const ValueId part : parts)
    room = copyText(text(part), room);
  return leaf(key_.key(static_cast<uint8_t>(joined), types_.string().raw), 1);
}

ValueId Values::def(RecordId record, ValueId name, TypeId type) {
  const std::array words = {record.raw, name.raw};
  return ValueId(interner_.addDistinct(keyOf(Kind::Def, type.raw, words)));
}

ValueId Values::insert(Table::Place place, const Key &key, uint32_t flags, uint32_t waitsFor) {
  if ((flags & kOpen) == 0)
    return ValueId(interner_.insert(place, key, 0, flags));
  flags |= (waitsFor & waits::kArguments) != 0 ? kTakesArguments : 0;
  const auto kind = static_cast<Kind>(key.tag);
  const ValueNote last =
      kind == Kind::Instance || isBinder(kind) ? ValueNote::Made : ValueNote::Site;
  const ValueId value(interner_.insert(place, key, static_cast<uint32_t>(last) + 1, flags));
  setNote(value, ValueNote::Waits, waitsFor);
  setNote(value, ValueNote::Site, currentSite_.raw);
  if ((waitsFor & (waits::kAnyPass | waits::kFinalPass)) == 0 && !isBinder(kind))
    setNote(value, ValueNote::Sole, kind == Kind::Variable ? value.raw : soleVariableIn(value));
  return value;
}

DAGFOLD_HOT uint32_t Values::soleVariableIn(ValueId value) const {
  // Equal numbers, and only those, have the same bits in common as in all.
  uint32_t inAll = ~0U;
  uint32_t inSome = 0;
  forEachPart(*this, value, [&](ValueId part) {
    if (!isOpen(part))
      return;
    inAll &= note(part, ValueNote::Sole);
    inSome |= note(part, ValueNote::Sole);
  });
  return inAll == inSome ? inAll : 0;
}

ValueId Values::variable(ValueId name, TypeId type, uint32_t waitsFor, uint32_t slotHint) {
  const Key key = keyOf(Kind::Variable, type.raw, {&name.raw, 1});
  const Table::Place place = interner_.request(key);
  if (place.id != 0)
    return ValueId(place.id);
  const ValueId value = insert(place, key, kOpen, waitsFor | waits::kSomeVariable);
  setNote(value, ValueNote::Stamp, slotHint);
  setNote(value, ValueNote::Site, 0);
  return value;
}

ValueId Values::anonymousName(uint32_t number) {
  const ValueId value(
      interner_.addDistinct(keyOf(Kind::AnonymousName, types_.string().raw, {&number, 1}),
                            static_cast<uint32_t>(ValueNote::Site) + 1, kOpen));
  setNote(value, ValueNote::Waits, waits::kSomeVariable | waits::kFinalPass);
  return value;
}

ValueId Values::failure(FailureId failure, TypeId type) {
  const Key key = keyOf(Kind::Failure, type.raw, {&failure.raw, 1});
  const Table::Place place = interner_.request(key);
  return place.id != 0 ? ValueId(place.id) : insert(place, key, kOpen | kFailed, 0);
}

ValueId Values::labels(ValueSpan words) {
  if (std::ranges::none_of(words, [](ValueId word) { return static_cast<bool>(word); }))
    return {};
  return leaf(keyOf(Kind::Labels, 0, words));
}

ValueId Values::bits(uint32_t width, std::span<const uint32_t> runs, uint32_t flags,
                     uint32_t waitsFor) {
  budget_.charge(1 + runs.size() / 8);
  const Key key = keyOf(Kind::Bits, types_.bits(width).raw, runs);
  const Table::Place place = interner_.request(key);
  return place.id != 0 ? ValueId(place.id) : insert(place, key, flags, waitsFor);
}

ValueId Values::failureAmong(ValueSpan operands, TypeId type) {
  const auto failed = std::ranges::find_if(operands, isFailed);
  return failed == operands.end() ? ValueId() : failure(failureOf(*failed), type);
}

ValueId Values::node(Kind kind, TypeId type, ValueSpan words) {
  budget_.charge(1 + words.size() / 8);
  const Key key = keyOf(kind, type.raw, words);
  const Table::Place place = interner_.request(key);
  if (place.id != 0)
    return ValueId(place.id);

  const ValueSpan operands = words.subspan(labelCount(kind));
  uint32_t flags = 0;
  for (const ValueId operand : operands)
    flags |= operand.raw;
  if ((flags & kFailed) != 0 && kind != Kind::If && kind != Kind::Cond)
    return failureAmong(operands, type);
  if (kind == Kind::List)
    flags &= kOpen | kIncomplete;
  else
    flags = kind == Kind::Dag ? flags & kOpen : kOpen;
  if (isBinder(kind))
    return insertBinder(place, key, words);
  return insert(place, key, flags, flags >= kOpen ? summarise(kind, type, operands) : 0);
}

ValueId Values::insertBinder(Table::Place place, const Key &key, ValueSpan words) {
  const ValueSpan names = words.first(labelCount(static_cast<Kind>(key.tag)));
  uint32_t summary = 0;
  for (const ValueId operand : words.first(words.size() - 1).subspan(names.size()))
    summary |= waitsFor(operand);
  const bool isFree = (waitsFor(words.back()) & waits::kArguments & ~waits::kAnyPass) != 0 ||
                      bodyHasFreeVariable(names, words.back());
  const uint32_t ofBody = isFree ? waitsFor(words.back())
                                 : waitsFor(words.back()) & (waits::kAnyPass | waits::kFinalPass);
  const ValueId binder = insert(place, key, kOpen, summary | ofBody);
  setNote(binder, ValueNote::BodyWaits, ofBody);
  const ValueId sequence = words[words.size() - 2];
  const bool hasOpenStart = names.size() == 2 && isOpen(words[2]);
  if (ofBody == 0 && isOpen(sequence) && !hasOpenStart)
    setNote(binder, ValueNote::Sole, note(sequence, ValueNote::Sole));
  return binder;
}

DAGFOLD_HOT uint32_t Values::summarise(Kind kind, TypeId type, ValueSpan operands) const {
  uint32_t summary = 0;
  for (const ValueId operand : operands)
    summary |= waitsFor(operand);
  if (kind == Kind::Exists || kind == Kind::Instances ||
      (kind == Kind::Cast && types_.isRecord(type)))
    return summary | waits::kFinalPass;
  // No pass looks past an operand that decides alone, so the variables there hold nothing up.
  if ((kind == Kind::And || kind == Kind::Or) && decidesAlone(kind, number(operands[0])))
    return (summary & ~waits::kSomeVariable) | waits::kAnyPass;
  if (kind == Kind::HeldInstance)
    return summary | waits::kAnyPass;
  return summary;
}

bool Values::bodyHasFreeVariable(ValueSpan boundNames, ValueId body) {
  // Most bodies are so small that walking a shared part twice is quicker than noting it.
  constexpr uint32_t kVisitsUnnoted = 64;
  scopes_.truncate(0);
  scopes_.push({});
  const auto isBound = [&](ValueId wanted, uint32_t scope) {
    while (scope != 0 &&
           std::ranges::find(scopes_[scope].names, wanted) == scopes_[scope].names.end())
      scope = scopes_[scope].outer;
    return scope != 0;
  };
  scoped_.truncate(0);
  scoped_.push({body, scopes_.push({boundNames, 0})});
  std::optional<ankerl::unordered_dense::set<uint64_t>> seen;
  for (uint32_t visits = 0; !scoped_.empty(); ++visits) {
    const Scoped visit = scoped_.pop();
    const ValueId next = visit.value;
    budget_.charge(1);
    if (visits == kVisitsUnnoted)
      seen.emplace();
    if ((waitsFor(next) & waits::kSomeVariable) == 0)
      continue;
    if (is(next, Kind::AnonymousName) ||
        (is(next, Kind::Variable) && !isBound(name(next), visit.scope)))
      return true;
    if (is(next, Kind::Variable) ||
        (seen && !seen->insert(uint64_t{visit.scope} << 32 | next.raw).second))
      continue;
    forEachPart(*this, next, [&](ValueId part) { scoped_.push({part, visit.scope}); });
    if (isBinder(kind(next)))
      scoped_.back().scope = scopes_.push({words(next).first(labelCount(kind(next))), visit.scope});
  }
  return false;
}

ValueId Values::anonymousText(uint32_t number) {
  constexpr std::string_view kPrefix = "anonymous_";
  // With less room, GCC warns of the long copies in `copyText`, which this never reaches.
  std::array<char, 64> text{};
  char *digits = std::ranges::copy(kPrefix, text.data()).out;
  return string({text.data(), std::to_chars(digits, text.data() + text.size(), number).ptr});
}

ValueId Values::textOfAnonymous(ValueId name) {
  if (note(name, ValueNote::Memo) == 0)
    interner_.overwriteNote(name.raw, static_cast<uint32_t>(ValueNote::Memo),
                            anonymousText(rawWords(name)[0]).raw);
  return ValueId(note(name, ValueNote::Memo));
}

// Bit 64 and up land on bits 0 and up, as they do in LLVM on x86-64 and AArch64.
int64_t Values::numberOfBits(ValueId bits) const {
  uint64_t result = 0;
  uint32_t position = 0;
  for (const Run run : runsOf(*this, bits)) {
    result |= uint64_t{run.ones()} << (position % 64);
    position += run.length();
  }
  return static_cast<int64_t>(result);
}

} // namespace dagfold::tablegen
