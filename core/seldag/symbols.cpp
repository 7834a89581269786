#include "seldag/symbols.h"

#include <algorithm>
#include <charconv>

namespace dagfold::seldag {
namespace {

/// Takes a prefix and the positive number after it off a name; 0 if it does not start so.
uint32_t takeSized(std::string_view &name, std::string_view prefix) {
  uint32_t size = 0;
  if (!name.starts_with(prefix))
    return 0;
  const char *const end =
      std::from_chars(name.data() + prefix.size(), name.data() + name.size(), size).ptr;
  if (size == 0 || size >= 1U << 24)
    return 0;
  name.remove_prefix(end - name.data());
  return size;
}

bool isFloatingName(std::string_view name) {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"f16", "bf16", "f32", "f64", "f80", "f128", "ppcf128"});
  return std::ranges::find(kNames, name) != kNames.end();
}

} // namespace

bool isTypeName(std::string_view name) {
  static constexpr auto kOthers = std::to_array<std::string_view>(
      {"ch", "glue", "Untyped", "isVoid", "Metadata", "x86mmx", "x86amx", "i64x8", "funcref",
       "externref", "exnref", "c64", "c128", "spirvbuiltin"});
  if (std::ranges::find(kOthers, name) != kOthers.end() || name.starts_with("riscv_nxv") ||
      name.starts_with("aarch64") || name.starts_with("amdgpuBuffer"))
    return true;
  if (takeSized(name, "v") == 0)
    takeSized(name, "nxv");
  return isFloatingName(name) || (takeSized(name, "i") != 0 && name.empty());
}

Symbols::Symbols() {
  for (uint32_t row = kUnknownOpcodes; row < rows_.size(); ++row)
    pool_.setNote(intern(Tag::Opcode, rows_[row].name), 0, row);
  chain = type("ch");
  glue = type("glue");
  pool_.setNote(glue.raw, 0, kHasGlue);
}

uint32_t Symbols::intern(Tag tag, std::string_view text) {
  return pool_.getOrInsert(key_.clear().addString(text).key(static_cast<uint8_t>(tag)), 1);
}

Form Symbols::form(std::string_view opcode) {
  const uint32_t id = intern(Tag::Opcode, opcode);
  uint32_t row = pool_.note(id, 0);
  if (row == 0 && (opcode[0] < 'a' || opcode[0] > 'z'))
    row = 1;
  return {.opcode = OpcodeId(id), .row = static_cast<uint8_t>(row), .kind = rows_[row].kind};
}

Types Symbols::type(std::string_view name) {
  const uint32_t id = intern(Tag::Type, name);
  if (pool_.note(id, 0) == 0) {
    const uint32_t width = takeSized(name, "i");
    pool_.setNote(id, 0, name.empty() ? width : 0);
  }
  return Types(id);
}

Types Symbols::list(std::span<const Types> types) {
  if (types.size() == 1)
    return types[0];
  key_.clear();
  for (const Types type : types)
    key_.addId(type);
  const uint32_t id = pool_.getOrInsert(key_.key(static_cast<uint8_t>(Tag::List)), 1);
  pool_.setNote(id, 0, std::ranges::find(types, glue) != types.end() ? kHasGlue : 0);
  return Types(id);
}

bool Symbols::isFloating(Types type) const {
  return !isList(type) && isFloatingName(string(type.raw));
}

void Symbols::write(Types types, std::string &text) const {
  for (uint32_t index = 0; index < count(types); ++index) {
    if (index > 0)
      text += ',';
    text += string(at(types, index).raw);
  }
}

std::string Symbols::text(Types types) const {
  std::string text;
  write(types, text);
  return text;
}

Payload Symbols::payload(const Integer &value) {
  const Key key{static_cast<uint8_t>(Tag::Integer), value.width(), value.limbs()};
  const Table::Place place = pool_.request(key);
  if (place.id != 0)
    return Payload(place.id);
  const uint32_t id = pool_.insert(place, key, 1);
  pool_.setNote(id, 0, (~value).length() == 0 ? UINT32_MAX : value.upTo(UINT32_MAX - 1));
  return Payload(id);
}

} // namespace dagfold::seldag
