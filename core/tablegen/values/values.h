#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "intern/interner.h"
#include "source/limits.h"
#include "tablegen/values/kinds.h"
#include "tablegen/values/types.h"

namespace dagfold::tablegen {

using ValueSpan = std::span<const ValueId>;

/// The notes that an open value carries. A string's only note belongs to `Names`.
enum class ValueNote : uint8_t {
  Waits,
  /// The pass that `Memo` is from. In a variable, its slot hint.
  Stamp,
  /// In an anonymous name, its text.
  Memo,
  /// The only variable in it, if it has one and nothing else that waits.
  Sole,
  Site,
  /// In an instance, the record that it made.
  Made,
  /// In a binder, what its body waits for other than the binder's own variables.
  BodyWaits = Made,
};

/// Makes and reads values. Equal values have equal ids.
/// A span or string view that it returns lasts only until the next value is made.
class Values {
public:
  explicit Values(Budget &budget);

  Interner &interner() { return interner_; }
  Types &types() { return types_; }
  [[nodiscard]] const Types &types() const { return types_; }
  [[nodiscard]] Budget &budget() const { return budget_; }

  [[nodiscard]] ValueId unset() const { return unset_; }
  [[nodiscard]] ValueId bit(bool value) const { return bits_[value ? 1 : 0]; }
  ValueId integer(int64_t value) {
    if (static_cast<uint64_t>(value) >= smallIntegers_.size() ||
        !smallIntegers_[static_cast<size_t>(value)])
      return internInteger(value);
    return again(smallIntegers_[static_cast<size_t>(value)], Kind::Int);
  }
  /// A small value from a cache, counted as if it had been asked for and found.
  ValueId again(ValueId value, Kind kind) {
    interner_.countRequest(static_cast<uint8_t>(kind), true);
    budget_.charge(1);
    return value;
  }
  ValueId string(std::string_view content, Kind kind = Kind::String);
  /// The string, if it was ever made.
  [[nodiscard]] ValueId findString(std::string_view content) const;
  /// Joins strings; the result is code if any part is.
  ValueId concatenate(ValueSpan parts);
  /// Made once for each record.
  ValueId def(RecordId record, ValueId name, TypeId type);
  /// `waitsFor` is the variable's bit in the summary; `slotHint` guesses where a lookup will find
  /// it.
  ValueId variable(ValueId name, TypeId type, uint32_t waitsFor, uint32_t slotHint);
  /// Made once for each number.
  ValueId anonymousName(uint32_t number);
  /// The string `anonymous_N`.
  ValueId anonymousText(uint32_t number);
  ValueId textOfAnonymous(ValueId name);
  ValueId failure(FailureId failure, TypeId type);
  /// None when all of `words` are none.
  ValueId labels(ValueSpan words);
  /// Bits from their runs, with the flags and summary that `BitsBuilder` gathered.
  ValueId bits(uint32_t width, std::span<const uint32_t> runs, uint32_t flags, uint32_t waitsFor);
  /// A node of labels and children, not folded. A failed child makes it fail, except in the arms
  /// of a choice.
  ValueId node(Kind kind, TypeId type, ValueSpan words);
  ValueId node(Kind kind, TypeId type, std::initializer_list<ValueId> words) {
    return node(kind, type, ValueSpan(words));
  }
  /// The first failed value among `operands`, as a failure of `type`, or none.
  ValueId failureAmong(ValueSpan operands, TypeId type);

  [[nodiscard]] Kind kind(ValueId value) const {
    return static_cast<Kind>(interner_.tag(value.raw));
  }
  [[nodiscard]] bool is(ValueId value, Kind wanted) const { return kind(value) == wanted; }
  [[nodiscard]] bool isText(ValueId value) const { return tablegen::isText(kind(value)); }
  [[nodiscard]] TypeId type(ValueId value) const { return TypeId(interner_.extra(value.raw)); }
  /// Labels, then children.
  [[nodiscard]] ValueSpan words(ValueId value) const {
    return asIds<ValueId>(interner_.words(value.raw));
  }
  [[nodiscard]] std::span<const uint32_t> rawWords(ValueId value) const {
    return interner_.words(value.raw);
  }
  [[nodiscard]] ValueSpan children(ValueId value) const {
    return hasChildren(kind(value)) ? words(value).subspan(labelCount(kind(value))) : ValueSpan();
  }
  [[nodiscard]] int64_t intValue(ValueId value) const {
    return readInteger(rawWords(value).data());
  }
  [[nodiscard]] std::string_view text(ValueId value) const {
    return readString(rawWords(value).data());
  }
  [[nodiscard]] RecordId record(ValueId def) const { return RecordId(rawWords(def)[0]); }
  [[nodiscard]] ValueId recordName(ValueId def) const { return words(def)[1]; }
  [[nodiscard]] FailureId failureOf(ValueId failed) const { return FailureId(rawWords(failed)[0]); }
  /// The name of a variable, or of the field that a field access reads.
  [[nodiscard]] ValueId name(ValueId value) const { return words(value)[0]; }
  [[nodiscard]] ValueId dagOperator(ValueId dag) const { return words(dag)[1]; }
  [[nodiscard]] ValueSpan dagArguments(ValueId dag) const { return words(dag).subspan(2); }
  /// Child 0 is the operator. None where the child has no name.
  [[nodiscard]] ValueId dagName(ValueId dag, size_t child) const {
    return words(dag)[0] ? words(words(dag)[0])[child] : ValueId();
  }
  /// The number that a bit, an int or bits of only 0 and 1 stands for.
  [[nodiscard]] DAGFOLD_HOT std::optional<int64_t> number(ValueId value) const {
    if (is(value, Kind::Int))
      return intValue(value);
    if (is(value, Kind::Bit))
      return value == bits_[1] ? 1 : 0;
    if (is(value, Kind::Bits) && !isOpen(value) && !isIncomplete(value))
      return numberOfBits(value);
    return std::nullopt;
  }

  [[nodiscard]] uint32_t note(ValueId value, ValueNote which) const {
    return interner_.note(value.raw, static_cast<uint32_t>(which));
  }
  void setNote(ValueId value, ValueNote which, uint32_t content) {
    interner_.setNote(value.raw, static_cast<uint32_t>(which), content);
  }
  [[nodiscard]] uint32_t waitsFor(ValueId value) const {
    return isOpen(value) ? note(value, ValueNote::Waits) : 0;
  }
  /// Where the open value, or the one that it was derived from, was first written.
  [[nodiscard]] SiteId site(ValueId value) const {
    return SiteId(isOpen(value) ? note(value, ValueNote::Site) : 0);
  }
  /// The site that open values take when they are made.
  [[nodiscard]] SiteId currentSite() const { return currentSite_; }
  void setCurrentSite(SiteId site) { currentSite_ = site; }

  /// Goes with rolling the interner back.
  void forgetCached() { smallIntegers_ = {}; }

private:
  /// The names that a binder adds to those of the scope around it.
  struct Scope {
    ValueSpan names;
    uint32_t outer;
  };
  struct Scoped {
    ValueId value;
    uint32_t scope;
  };

  ValueId internInteger(int64_t value);
  ValueId leaf(const Key &key, uint32_t noteCount = 0);
  ValueId insert(Table::Place place, const Key &key, uint32_t flags, uint32_t waitsFor);
  ValueId insertBinder(Table::Place place, const Key &key, ValueSpan words);
  [[nodiscard]] uint32_t summarise(Kind kind, TypeId type, ValueSpan operands) const;
  [[nodiscard]] uint32_t soleVariableIn(ValueId value) const;
  bool bodyHasFreeVariable(ValueSpan boundNames, ValueId body);
  [[nodiscard]] int64_t numberOfBits(ValueId bits) const;

  Budget &budget_;
  /// Held here, so that reading a value follows one pointer less.
  Interner interner_{kPoolOfTag};
  Types types_{interner_, budget_};
  Store<Scope> scopes_;
  Store<Scoped> scoped_;
  mutable KeyBuilder key_;
  SiteId currentSite_;
  ValueId unset_;
  std::array<ValueId, 2> bits_;
  std::array<ValueId, 512> smallIntegers_{};
};

/// The operand that decides `!and` or `!or` alone, when it comes first.
inline bool decidesAlone(Kind kind, std::optional<int64_t> first) {
  return first == (kind == Kind::And ? 0 : -1);
}

} // namespace dagfold::tablegen
