#include "inspect/filter.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

namespace dagfold::inspect {
namespace {

constexpr size_t kSearchedBytes = 1U << 16;

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char &byte : lower)
    byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  return lower;
}

bool holdsLowered(std::string_view text, std::string_view part) {
  return lowered(text).find(part) != std::string::npos;
}

bool holdsWord(std::string_view text, std::string_view word) {
  const auto inWord = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' ||
           byte == '-';
  };
  const auto splitsAt = [&](size_t at) {
    return at == 0 || at == text.size() || !inWord(text[at - 1]) || !inWord(text[at]);
  };
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
    if (splitsAt(at) && splitsAt(at + word.size()))
      return true;
  return false;
}

std::optional<int64_t> typedNumber(std::string_view text) {
  const bool isNegative = text.starts_with('-');
  text.remove_prefix(isNegative ? 1 : 0);
  const int base = text.starts_with("0x") ? 16 : text.starts_with("0b") ? 2 : 10;
  text.remove_prefix(base == 10 ? 0 : 2);
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size())
    return std::nullopt;
  return static_cast<int64_t>(isNegative ? 0 - number : number);
}

} // namespace

Filter::Filter(RunView run, std::string_view words, bool hidesDefaults)
    : run_(run), items_(run.lab.items()), hidesDefaults_(hidesDefaults) {
  constexpr std::array<std::pair<std::string_view, Subject>, 4> kPrefixes = {
      {{"name:", Subject::Name},
       {"class:", Subject::Class},
       {"field:", Subject::Field},
       {"is:", Subject::Kind}}};
  while (!words.empty()) {
    Term term{.text = lowered(words.substr(0, words.find(' ')))};
    words.remove_prefix(std::min(term.text.size() + 1, words.size()));
    for (const auto &[prefix, subject] : kPrefixes)
      if (term.subject == Subject::Any && term.text.starts_with(prefix))
        term = {subject, term.text.substr(prefix.size())};
    const size_t equals = term.text.find('=');
    if (term.subject == Subject::Any && equals != std::string::npos && equals > 0)
      term = {Subject::Value, term.text.substr(0, equals), term.text.substr(equals + 1)};
    if (!term.text.empty())
      terms_.push_back(std::move(term));
  }
}

uint64_t Filter::questionOf(const Term &term, Question question, uint64_t about) const {
  return hashOf(static_cast<uint64_t>(&term - terms_.data()) << 8 | static_cast<uint8_t>(question),
                about);
}

bool Filter::isHidden(ItemId item, uint32_t index) const {
  return hidesDefaults_ && items_.isDefault(item, index);
}

// The start of a word is enough, so that the list does not empty while the word is being typed.
bool Filter::matchesKind(const Term &term, ItemId item) const {
  const ItemKind kind = items_.kind(item);
  return (kind == ItemKind::Expression ? "value" : nameOf(kind)).starts_with(term.text) ||
         (std::string_view("changed").starts_with(term.text) &&
          !run_.changes.ofItem(run_.keys.keyOf(item)).kind.empty());
}

bool Filter::matchesWhole(const Term &term, ItemId item) {
  const bool isAny = term.subject == Subject::Any;
  if (term.subject == Subject::Kind)
    return matchesKind(term, item);
  if (items_.kind(item) == ItemKind::Line) {
    const Item line = items_.item(item);
    return holdsLowered(line.title + ' ' + line.parameters,
                        term.subject == Subject::Value ? term.text + '=' + term.value : term.text);
  }
  if (items_.kind(item) == ItemKind::Expression)
    return isAny &&
           holdsLowered(items_.values().text(items_.fieldNode(item, 0), kSearchedBytes), term.text);
  if ((isAny || term.subject == Subject::Name) && holdsLowered(items_.name(item), term.text))
    return true;
  if (!isAny && term.subject != Subject::Class)
    return false;
  const auto [known, isNew] =
      answers_.try_emplace(questionOf(term, Question::Classes, items_.shape(item).classes), 0U);
  if (isNew)
    for (const Item shown = items_.item(item); const std::string &name : shown.classes)
      known->second += holdsLowered(name, term.text) ? 1 : 0;
  return known->second > 0;
}

bool Filter::matchesValue(const Term &term, NodeId node) {
  const auto [known, isNew] = answers_.try_emplace(questionOf(term, Question::Value, node.raw), 0U);
  if (isNew) {
    const std::optional<int64_t> number = items_.values().number(node);
    const std::optional<int64_t> wanted = typedNumber(term.value);
    const bool matches =
        number && wanted
            ? number == wanted
            : holdsWord(lowered(items_.values().text(node, kSearchedBytes)), term.value);
    known->second = matches ? 1 : 0;
  }
  return known->second > 0;
}

void Filter::matchFields(const Term &term, ItemId item, size_t most, std::vector<uint32_t> &found) {
  const bool needsValue = term.subject == Subject::Value;
  if (term.subject != Subject::Any && term.subject != Subject::Field && !needsValue)
    return;
  const auto [known, isNew] =
      answers_.try_emplace(questionOf(term, Question::Fields, items_.shape(item).fields),
                           static_cast<uint32_t>(namedFields_.size()));
  const uint32_t start = known->second;
  if (isNew) {
    namedFields_.push_back(0);
    for (uint32_t index = 0; index < items_.fieldCount(item); ++index)
      if (const std::string_view name = items_.fieldName(item, index);
          holdsLowered(name, term.text) && (!needsValue || name.size() == term.text.size())) {
        namedFields_.push_back(index);
        ++namedFields_[start];
      }
  }
  for (uint32_t number = 1; number <= namedFields_[start] && found.size() < most; ++number)
    if (const uint32_t index = namedFields_[start + number];
        (!needsValue || matchesValue(term, items_.fieldNode(item, index))) &&
        !isHidden(item, index))
      found.push_back(index);
}

bool Filter::passes(ItemId item) {
  return std::ranges::all_of(terms_, [&](const Term &term) {
    if (matchesWhole(term, item))
      return true;
    std::vector<uint32_t> found;
    matchFields(term, item, 1, found);
    return !found.empty();
  });
}

bool Filter::passesDump(std::string_view message) const {
  return std::ranges::all_of(terms_, [&](const Term &term) {
    return term.subject == Subject::Kind
               ? std::string_view("dump").starts_with(term.text)
               : term.subject == Subject::Any && holdsLowered(message, term.text);
  });
}

bool Filter::narrows(ItemId item) {
  return !std::ranges::all_of(terms_, [&](const Term &term) { return matchesWhole(term, item); });
}

std::vector<uint32_t> Filter::fieldsOf(ItemId item) {
  std::vector<uint32_t> matched;
  for (const Term &term : terms_)
    if (!matchesWhole(term, item))
      matchFields(term, item, SIZE_MAX, matched);
  std::vector<bool> isMatched(items_.fieldCount(item));
  for (const uint32_t index : matched)
    isMatched[index] = true;
  std::vector<uint32_t> shown;
  for (uint32_t index = 0; index < isMatched.size(); ++index)
    if (matched.empty() ? !isHidden(item, index) : isMatched[index])
      shown.push_back(index);
  return shown;
}

} // namespace dagfold::inspect
