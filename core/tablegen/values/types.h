#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "intern/interner.h"
#include "intern/store.h"
#include "source/limits.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

/// Interned types, the class hierarchy, and how types relate.
class Types {
public:
  Types(Interner &interner, Budget &budget);

  [[nodiscard]] TypeId bit() const { return bit_; }
  [[nodiscard]] TypeId integer() const { return integer_; }
  [[nodiscard]] TypeId string() const { return string_; }
  [[nodiscard]] TypeId dag() const { return dag_; }
  /// The type of every record.
  [[nodiscard]] TypeId anyRecord() const { return anyRecord_; }
  TypeId bits(uint32_t width) {
    if (width >= narrowBits_.size())
      return make(Kind::BitsType, width);
    if (narrowBits_[width])
      interner_.countRequest(static_cast<uint8_t>(Kind::BitsType), true);
    else
      narrowBits_[width] = make(Kind::BitsType, width);
    return narrowBits_[width];
  }
  TypeId listOf(TypeId element) { return make(Kind::ListType, element.raw); }
  TypeId record(std::vector<ClassId> classes);

  /// `?` has no type, which is of kind `Unset`.
  [[nodiscard]] Kind kind(TypeId type) const {
    return type ? static_cast<Kind>(interner_.tag(type.raw)) : Kind::Unset;
  }
  [[nodiscard]] bool isBits(TypeId type) const { return kind(type) == Kind::BitsType; }
  [[nodiscard]] bool isList(TypeId type) const { return kind(type) == Kind::ListType; }
  [[nodiscard]] bool isRecord(TypeId type) const { return kind(type) == Kind::RecordType; }
  [[nodiscard]] uint32_t width(TypeId bits) const { return interner_.extra(bits.raw); }
  [[nodiscard]] TypeId element(TypeId list) const { return TypeId(interner_.extra(list.raw)); }
  [[nodiscard]] std::span<const ClassId> classes(TypeId record) const {
    return asIds<ClassId>(interner_.words(record.raw));
  }
  [[nodiscard]] std::string spell(TypeId type) const;

  /// Whether every value of `from` is a value of `to` as it stands.
  [[nodiscard]] bool isA(TypeId from, TypeId to) const {
    return from == to || relates(from, to, false);
  }
  /// Whether a value of `from` may be converted to `to`, if it fits.
  [[nodiscard]] bool converts(TypeId from, TypeId to) const {
    return from == to || relates(from, to, true);
  }
  /// A type that values of both can take, or none.
  TypeId join(TypeId left, TypeId right);

  ClassId addClass(ValueId name);
  void setAncestry(ClassId derived, AncestryId ancestry);
  /// Goes with rolling the interner back.
  void rollBack(uint32_t classCount);
  [[nodiscard]] std::string_view className(ClassId id) const {
    return readString(interner_.words(classes_[id.raw - 1].name.raw).data());
  }

  AncestryId withParent(AncestryId ancestry, ClassId parent);
  [[nodiscard]] std::span<const ClassId> parents(AncestryId ancestry) const {
    return ancestry ? asIds<ClassId>(interner_.words(ancestry.raw)) : std::span<const ClassId>();
  }
  /// The type of a record with these parents.
  [[nodiscard]] TypeId typeOf(AncestryId ancestry) const {
    return ancestry ? TypeId(interner_.note(ancestry.raw, 0)) : anyRecord_;
  }
  /// Whether one of `derived` is `base` or derives from it.
  [[nodiscard]] bool reaches(std::span<const ClassId> derived, ClassId base) const;
  /// Every ancestor, each after its own and once for each path to it, as LLVM lists them.
  /// Diamonds can double the list at every level, so it stops after `most`.
  [[nodiscard]] std::vector<ClassId> ancestors(AncestryId ancestry, size_t most) const;

private:
  struct ClassNode {
    ValueId name;
    AncestryId ancestry;
    mutable uint64_t visitedBy = 0;
  };
  struct Answer {
    TypeId from;
    TypeId to;
    uint32_t generation = 0;
    uint32_t visits = 0;
    bool isSubtype = false;
  };

  struct Join {
    TypeId left;
    TypeId right;
    uint32_t generation = 0;
    uint32_t work = 0;
    TypeId common;
  };

  /// Below 1,024.
  static uint32_t slotFor(TypeId left, TypeId right) {
    return (left.raw * 0x9E3779B1U + right.raw * 0x85EBCA6BU) >> 22;
  }
  TypeId make(Kind kind, uint32_t extra) {
    return TypeId(interner_.getOrInsert(keyOf(kind, extra)));
  }
  [[nodiscard]] std::span<const ClassId> parents(ClassId id) const {
    return parents(classes_[id.raw - 1].ancestry);
  }
  [[nodiscard]] bool relates(TypeId from, TypeId to, bool mayConvert) const;
  [[nodiscard]] bool isSubtype(TypeId from, TypeId to) const;
  bool search(std::span<const ClassId> derived, ClassId base, uint32_t &visits) const;
  TypeId joinRecords(TypeId left, TypeId right);
  TypeId commonClasses(TypeId left, TypeId right);
  void sortByName(std::span<ClassId> classes) const;

  Interner &interner_;
  Budget &budget_;
  TypeId bit_;
  TypeId integer_;
  TypeId string_;
  TypeId dag_;
  TypeId anyRecord_;
  std::array<TypeId, 129> narrowBits_{};
  Store<ClassNode> classes_;
  KeyBuilder key_;
  /// Changes with the hierarchy: a class that was only declared can gain parents later.
  uint32_t generation_ = 1;
  mutable std::array<Answer, 1024> answers_{};
  std::array<Join, 256> joins_{};
  mutable std::vector<ClassId> worklist_;
  mutable uint64_t walks_ = 0;
};

} // namespace dagfold::tablegen
