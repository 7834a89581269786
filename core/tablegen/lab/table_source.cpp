#include "tablegen/lab/table_source.h"

#include <array>
#include <string_view>

#include <fmt/format.h>

#include "inspect/clip.h"
#include "tablegen/fold/operators.h"
#include "tablegen/print/text.h"
#include "tablegen/values/bits.h"

namespace dagfold::tablegen {
namespace {

constexpr size_t kEntryBytes = 60;

constexpr auto kTagNames = std::to_array<std::string_view>({"unset",
                                                            "bit",
                                                            "int",
                                                            "string",
                                                            "code",
                                                            "bits",
                                                            "list",
                                                            "dag",
                                                            "record",
                                                            "variable",
                                                            "anonymous name",
                                                            "bit of a value",
                                                            "field access",
                                                            "instance",
                                                            "held instance",
                                                            "failure",
                                                            "names",
                                                            "bit type",
                                                            "int type",
                                                            "string type",
                                                            "dag type",
                                                            "bits type",
                                                            "list type",
                                                            "record type",
                                                            "parent classes",
                                                            "field layout",
                                                            "layout merge",
                                                            "search for records"});
static_assert(kTagNames.size() == static_cast<size_t>(Kind::Cast));

constexpr bool isType(Kind kind) { return kind >= Kind::BitType && kind <= Kind::RecordType; }
constexpr bool isValue(Kind kind) { return kind < Kind::Labels || isOperator(kind); }

std::string cut(std::string_view text) { return inspect::clip(text, kEntryBytes); }

/// One word of a string. It may hold part of a character, so all but ASCII is escaped.
std::string explainBytes(const Key &key, size_t index) {
  const std::string_view bytes = readString(key.words.data()).substr(4 * (index - 1), 4);
  std::string text = "bytes \"";
  for (const char byte : bytes) {
    const auto code = static_cast<uint8_t>(byte);
    text += code >= ' ' && code < 0x7F ? std::string(1, byte) : fmt::format("\\x{:02x}", code);
  }
  return text + "\", lowest first";
}

class Keys final : public inspect::TableSource {
public:
  explicit Keys(const World &world) : world_(world) {}

  [[nodiscard]] const Interner &interner() const override { return world_.interner; }

  [[nodiscard]] std::string tagName(uint8_t tag) const override {
    if (tag < kTagNames.size())
      return std::string(kTagNames[tag]);
    const Operator &row = operatorOf(static_cast<Kind>(tag));
    return fmt::format("{}{} call", row.notation == Notation::Subscript ? "" : "!", row.name);
  }

  [[nodiscard]] std::string text(uint32_t id) const override {
    const Key key = interner().key(id);
    const auto kind = static_cast<Kind>(key.tag);
    if (isValue(kind))
      return toText(world_, ValueId(id), kEntryBytes);
    if (isType(kind))
      return cut(world_.types.spell(TypeId(id)));
    if (kind == Kind::LayoutFork)
      return "… " + text(key.words[2]);
    if (kind == Kind::LayoutMerge)
      return fmt::format("{} + {} fields", key.words[1], key.words[3]);
    if (kind == Kind::Search)
      return text(key.extra) + " named " + text(key.words[0]);
    std::string list;
    for (size_t index = 0; index < key.words.size() && list.size() <= kEntryBytes; ++index) {
      list += index > 0 ? ", " : "";
      list += kind == Kind::Ancestry ? className(key.words[index]) : label(key.words[index]);
    }
    return cut(list);
  }

  [[nodiscard]] std::string explainExtra(const Key &key) const override {
    const auto kind = static_cast<Kind>(key.tag);
    if (kind == Kind::BitsType)
      return fmt::format("width {}", key.extra);
    if (kind == Kind::LayoutFork)
      return key.extra != 0 ? "declared with 'field'" : "not declared with 'field'";
    if (key.extra == 0)
      return "unused";
    return (kind == Kind::ListType ? "id of the element type " : "id of the type ") +
           text(key.extra);
  }

  [[nodiscard]] std::string explainWord(const Key &key, size_t index) const override {
    const uint32_t word = key.words[index];
    const auto kind = static_cast<Kind>(key.tag);
    if (hasChildren(kind))
      return index < labelCount(kind) ? explainLabel(kind, index, word)
                                      : explainChild(kind, index - labelCount(kind), word);
    switch (kind) {
    case Kind::Int:
      return fmt::format("{} half of {}", index == 0 ? "low" : "high",
                         readInteger(key.words.data()));
    case Kind::String:
    case Kind::Code:
      return index == 0 ? fmt::format("length {}", word) : explainBytes(key, index);
    case Kind::Bits:
      return explainRun(key, index);
    case Kind::Variable:
      return "id of the name " + text(word);
    case Kind::Labels:
      return fmt::format("name {}: {}", index, label(word));
    case Kind::RecordType:
    case Kind::Ancestry:
      return "number of the class " + className(word);
    case Kind::Search:
      if (index == 0)
        return "id of the pattern " + text(word);
      return word == 0 ? "wants the records" : "wants their number";
    case Kind::LayoutFork:
      if (index >= 2)
        return (index == 2 ? "id of the next field's name " : "id of its type ") + text(word);
      [[fallthrough]];
    case Kind::LayoutMerge:
      return fmt::format("{} {}",
                         index % 2 == 0 ? "list of fields" : "fields taken from it:", word);
    default:
      return fmt::format("{} {}", kTagNames[key.tag], word);
    }
  }

private:
  [[nodiscard]] std::string className(uint32_t id) const {
    return cut(world_.types.className(ClassId(id)));
  }

  /// A dag's names are ids of strings, and an instance's are numbers of parameters. The key does
  /// not say which it holds, so a word is a name if the table has a string with that id.
  [[nodiscard]] std::string label(uint32_t word) const {
    if (word == 0)
      return "none";
    const uint32_t arenaWords = interner().mark().words;
    const bool isName = word + 2 < arenaWords && world_.values.isText(ValueId(word)) &&
                        interner().words(word).size() <= arenaWords - word - 2 &&
                        interner().find(interner().key(word)).id == word;
    return isName ? "$" + cut(world_.values.text(ValueId(word)))
                  : fmt::format("parameter {}", word);
  }

  [[nodiscard]] std::string explainLabel(Kind kind, size_t index, uint32_t word) const {
    if (isInstance(kind) && index == 0)
      return "number of the class " + className(word);
    if (kind == Kind::Dag || isInstance(kind))
      return word == 0 ? "no argument has a name" : "id of the names " + text(word);
    if (kind == Kind::BitOf)
      return fmt::format("bit {}", word);
    if (kind == Kind::Isa || kind == Kind::Exists)
      return "id of the type " + text(word);
    return "id of the name " + text(word);
  }

  [[nodiscard]] std::string explainChild(Kind kind, size_t child, uint32_t word) const {
    if (kind == Kind::Dag && child == 0)
      return "id of the operator " + text(word);
    return fmt::format("id of child {}: {}", child - (kind == Kind::Dag ? 1 : 0), text(word));
  }

  [[nodiscard]] std::string explainRun(const Key &key, size_t index) const {
    const Run run = reinterpret_cast<const Run *>(key.words.data())[index / 3];
    if (index % 3 == 0)
      return fmt::format("a run of {} {}", run.length(),
                         run.isConstant() ? "known bits" : "bits of a waiting value");
    if (run.isConstant())
      return index % 3 == 1 ? "which of them are 1" : "which of them are ?";
    return index % 3 == 1 ? "id of that value " + text(run.source().raw)
                          : fmt::format("from its bit {}", run.offset());
  }

  const World &world_;
};

} // namespace

std::unique_ptr<inspect::TableSource> makeTableSource(const World &world) {
  return std::make_unique<Keys>(world);
}

} // namespace dagfold::tablegen
