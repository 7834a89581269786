#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "intern/interner.h"
#include "seldag/integer.h"
#include "seldag/opcodes.h"

namespace dagfold::seldag {

using OpcodeId = Id<struct OpcodeTag>;
/// The types of a node's results. The type of one value is a list of one.
using Types = Id<struct TypesTag>;
/// A text, or an integer.
using Payload = Id<struct PayloadTag>;

/// All that a node is, apart from its operands.
struct Form {
  OpcodeId opcode;
  Types types;
  /// What else is part of its identity.
  Payload payload;
  /// What is written after its opcode, if that says more than the payload does.
  Payload detail;
  uint16_t flags = 0;
  /// Its row of `opcodes()`.
  uint8_t row = 0;
  Kind kind = Kind::Operation;
};

/// What the keys of nodes are made of. These are kept apart from the CSE map, so that the map's
/// figures are those of nodes alone.
class Symbols {
public:
  static constexpr uint32_t kMostResults = 256;

  Symbols();

  /// A form with only this opcode.
  Form form(std::string_view opcode);
  [[nodiscard]] const Opcode &row(const Form &form) const { return rows_[form.row]; }
  [[nodiscard]] std::string_view name(OpcodeId opcode) const { return string(opcode.raw); }

  Types type(std::string_view name);
  Types list(std::span<const Types> types);
  [[nodiscard]] uint32_t count(Types types) const {
    return isList(types) ? static_cast<uint32_t>(pool_.words(types.raw).size()) : 1;
  }
  [[nodiscard]] Types at(Types types, uint32_t index) const {
    return isList(types) ? Types(pool_.words(types.raw)[index]) : types;
  }
  /// The bits of a scalar integer; 0 for any other type, and for a list.
  [[nodiscard]] uint32_t width(Types type) const { return pool_.note(type.raw, 0) & ~kHasGlue; }
  [[nodiscard]] bool hasGlue(Types types) const {
    return (pool_.note(types.raw, 0) & kHasGlue) != 0;
  }
  [[nodiscard]] bool isFloating(Types type) const;
  /// As in "i32,ch".
  void write(Types types, std::string &text) const;
  [[nodiscard]] std::string text(Types types) const;

  Payload payload(std::string_view text) { return Payload(intern(Tag::Text, text)); }
  Payload payload(const Integer &value);
  [[nodiscard]] bool isInteger(Payload payload) const { return tag(payload.raw) == Tag::Integer; }
  [[nodiscard]] std::string_view text(Payload payload) const { return string(payload.raw); }
  [[nodiscard]] Integer integer(Payload payload) const {
    return {pool_.extra(payload.raw), pool_.words(payload.raw)};
  }
  /// As `Integer::upTo(UINT32_MAX - 1)`, or `UINT32_MAX` if every bit is set.
  [[nodiscard]] uint32_t summary(Payload integer) const { return pool_.note(integer.raw, 0); }

  [[nodiscard]] uint64_t bytes() const { return pool_.bytes(); }

  Types chain;
  Types glue;

private:
  enum class Tag : uint8_t { Text, Integer, Opcode, Type, List };
  static constexpr uint32_t kHasGlue = 1U << 31;

  [[nodiscard]] Tag tag(uint32_t id) const { return static_cast<Tag>(pool_.tag(id)); }
  [[nodiscard]] bool isList(Types types) const { return tag(types.raw) == Tag::List; }
  [[nodiscard]] std::string_view string(uint32_t id) const {
    return readString(pool_.words(id).data());
  }
  uint32_t intern(Tag tag, std::string_view text);

  /// Each entry has one note.
  Interner pool_;
  KeyBuilder key_;
  std::span<const Opcode> rows_ = opcodes();
};

/// Whether LLVM has a type that is spelt like this.
bool isTypeName(std::string_view name);

} // namespace dagfold::seldag
