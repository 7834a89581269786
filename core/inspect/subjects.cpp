#include "inspect/subjects.h"

#include <charconv>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "source/suggest.h"

namespace dagfold::inspect {
namespace {

ItemId itemNamed(const Lab &lab, std::string_view name) {
  const ItemId record = lab.items().find(ItemKind::Record, name);
  return record ? record : lab.items().find(ItemKind::Class, name);
}

ItemId lineNamed(const ItemSource &items, std::string_view name) {
  if (const ItemId line = items.find(ItemKind::Line, name))
    return line;
  Suggestion suggestion(name);
  for (const ItemId known : items.list({}))
    suggestion.consider(items.name(known));
  throw std::invalid_argument(
      fmt::format("the result has no line for '{}'{}", name, suggestion.text()));
}

/// Takes a bit's number off the end of a field's name.
std::optional<uint32_t> takeBit(std::string_view &field) {
  const size_t brace = field.find('{');
  if (brace == std::string_view::npos)
    return std::nullopt;
  uint32_t bit = 0;
  const char *const end = field.data() + field.size();
  const auto [rest, error] = std::from_chars(field.data() + brace + 1, end, bit);
  if (error != std::errc() || std::string_view(rest, end) != "}")
    throw std::invalid_argument(fmt::format("'{}' should name one bit, as in Inst{{7}}", field));
  field = field.substr(0, brace);
  return bit;
}

} // namespace

std::optional<Subject> subjectIn(const Lab &lab, const ItemKeys &keys, ItemId item,
                                 std::string_view field, std::optional<uint32_t> bit) {
  if (!item)
    return std::nullopt;
  if (field.empty())
    return Subject{item};
  const std::optional<uint32_t> index = keys.findField(item, field);
  if (!index)
    return std::nullopt;
  return Subject{item, index, bit < lab.items().bits(item, *index, 0).width ? bit : std::nullopt};
}

std::vector<Subject> everySubject(const Lab &lab) {
  if (lab.language() != nullptr)
    return {Subject()};
  std::vector<Subject> subjects;
  for (const ItemId item : lab.items().list({}))
    if (lab.items().kind(item) != ItemKind::Class)
      subjects.push_back({item});
  return subjects;
}

Subject subjectNamed(const Lab &lab, std::string_view name) {
  if (lab.language() != nullptr)
    return {lineNamed(lab.items(), name)};
  // A record's name may have dots of its own.
  if (const ItemId whole = itemNamed(lab, name))
    return {whole};
  const std::string_view owner = name.substr(0, name.rfind('.'));
  const ItemSource &items = lab.items();
  const ItemId item = itemNamed(lab, owner);
  if (!item) {
    Suggestion suggestion(owner);
    for (const ItemId known : items.list({.withIncluded = true}))
      suggestion.consider(items.name(known));
    throw std::invalid_argument(
        fmt::format("there is no record named '{}'{}", owner, suggestion.text()));
  }
  std::string_view field = name.substr(owner.size() + 1);
  const std::optional<uint32_t> bit = takeBit(field);
  const std::optional<Subject> subject = subjectIn(lab, ItemKeys(lab), item, field, bit);
  if (!subject) {
    Suggestion suggestion(field);
    for (uint32_t index = 0; index < items.fieldCount(item); ++index)
      suggestion.consider(items.fieldName(item, index));
    throw std::invalid_argument(
        fmt::format("'{}' has no field '{}'{}", owner, field, suggestion.text()));
  }
  if (subject->bit != bit)
    throw std::invalid_argument(fmt::format("'{}.{}' has no bit {}", owner, field, *bit));
  return *subject;
}

} // namespace dagfold::inspect
