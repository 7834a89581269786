#include "tablegen/lab/statement_at.h"

#include <optional>
#include <string>
#include <string_view>

#include "tablegen/syntax/lexer.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {
namespace {

/// Which macros were defined when the file was read is not known here, so every arm is read.
std::string withoutDirectives(std::string text) {
  for (size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at + 1)) {
    const std::string_view rest = std::string_view(text).substr(at + 1);
    if (!rest.starts_with("ifdef") && !rest.starts_with("ifndef") && !rest.starts_with("else") &&
        !rest.starts_with("endif"))
      continue;
    const size_t before = std::string_view(text).substr(0, at).find_last_not_of(" \t");
    if (before == std::string::npos || before < byteOrderMarkLength(text) || text[before] == '\n')
      text.replace(at, 2, "//");
  }
  return text;
}

/// Reads from a statement's keyword to just past its end.
Span readRecordStatement(Lexer &lexer) {
  const Token keyword = lexer.token();
  const int32_t depth = lexer.depth();
  int32_t openAngles = 0;
  for (bool isOver = false; !isOver;) {
    const Tok passed = lexer.token().kind;
    lexer.advance();
    openAngles += (passed == Tok::Less ? 1 : 0) - (passed == Tok::Greater ? 1 : 0);
    const bool endsBody = passed == Tok::RightBrace && keyword.kind == Tok::Def && openAngles == 0;
    isOver = (lexer.depth() <= depth && (passed == Tok::Semicolon || endsBody)) ||
             lexer.token().kind == Tok::End || startsOuterStatement(lexer.token().kind);
  }
  return keyword.span.through(lexer.previousSpan());
}

} // namespace

Span recordStatementAt(const Sources &sources, Span place) {
  if (!place)
    return {};
  World world;
  Lexer lexer(world, {[](const std::string &) { return std::optional<std::string>(""); }, {}});
  Span found;
  try {
    lexer.start(world.sources.add("", withoutDirectives(sources.text(place.file))));
    while (lexer.token().kind != Tok::End && lexer.token().span.byteBegin <= place.byteBegin) {
      if (lexer.token().kind == Tok::Def || lexer.token().kind == Tok::Defm)
        found = readRecordStatement(lexer);
      else
        lexer.advance();
    }
  } catch (const LimitReached &) {
    return {};
  }
  const Span statement{place.file, found.byteBegin, found.byteEnd};
  return found && statement.contains(place) ? statement : Span();
}

} // namespace dagfold::tablegen
