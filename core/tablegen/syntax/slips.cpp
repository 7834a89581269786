#include "tablegen/syntax/slips.h"

#include <algorithm>
#include <array>

namespace dagfold::tablegen {
namespace {

struct Counterpart {
  std::string_view foreign;
  std::string_view keyword;
};

constexpr auto kCounterparts = std::to_array<Counterpart>({
    {"array", "list"},
    {"bool", "bit"},
    {"boolean", "bit"},
    {"char", "string"},
    {"const", "defvar"},
    {"define", "def"},
    {"for", "foreach"},
    {"import", "include"},
    {"integer", "int"},
    {"long", "int"},
    {"print", "dump"},
    {"record", "def"},
    {"str", "string"},
    {"struct", "class"},
    {"typedef", "deftype"},
    {"unsigned", "int"},
    {"var", "defvar"},
    {"vector", "list"},
});

bool endsValue(Tok kind) {
  return (kind >= Tok::Identifier && kind <= Tok::Code) || kind == Tok::RightParen ||
         kind == Tok::RightSquare || kind == Tok::True || kind == Tok::False;
}

} // namespace

std::string_view hintForToken(Tok previous, Tok found, std::string_view ahead) {
  if (previous == Tok::Dot && found == Tok::Integer)
    return "TableGen has only whole numbers";
  if (!endsValue(previous))
    return {};
  if (ahead.starts_with('+') || ahead.starts_with('-'))
    return "TableGen has no infix arithmetic; write !add(a, b) or !sub(a, b)";
  if (ahead.starts_with("==") || found == Tok::Less || found == Tok::Greater)
    return "TableGen has no infix comparisons; write !eq(a, b), !lt(a, b) or !gt(a, b)";
  if (found == Tok::Question)
    return "a choice is written !if(condition, then, else)";
  if (found == Tok::DagName)
    return "a ':' goes between a value and its name, as in GPR:$src";
  return {};
}

Suggestion suggestKeyword(std::string_view word, bool (*fits)(Tok)) {
  const auto counterpart = std::ranges::find(kCounterparts, word, &Counterpart::foreign);
  Suggestion suggestion(word);
  for (size_t index = 0; index < kKeywords.size(); ++index) {
    if (!fits(static_cast<Tok>(static_cast<size_t>(Tok::Class) + index)))
      continue;
    if (counterpart != kCounterparts.end() && counterpart->keyword == kKeywords[index])
      suggestion.settleOn(kKeywords[index]);
    suggestion.consider(kKeywords[index]);
  }
  return suggestion;
}

} // namespace dagfold::tablegen
