#include "tablegen/lab/assist/pieces.h"

#include <algorithm>
#include <string>

#include "tablegen/syntax/lexer.h"

namespace dagfold::tablegen::assist {
namespace {

/// A text of the same length in which the lexer finds nothing to obey.
std::string disarmed(std::string text) {
  for (size_t at = text.find("include"); at != std::string::npos; at = text.find("include", at))
    text[at] = 'I';
  for (size_t line = byteOrderMarkLength(text); line < text.size();
       line = text.find_first_of("\r\n", line)) {
    line = std::min(text.find_first_not_of(" \t\r\n", line), text.size());
    if (text[line] != '#')
      continue;
    const std::string_view word =
        std::string_view(text).substr(line, text.find_first_of(" \t\r\n/", line) - line);
    for (const std::string_view directive : {"#ifdef", "#ifndef", "#else", "#endif", "#define"})
      if (word == directive)
        text[line] = text[line + 1] = '/';
  }
  return text;
}

} // namespace

std::vector<Piece> piecesOf(std::string_view text, FileId file) {
  World world;
  Lexer lexer(world, {[](const std::string &) { return std::optional<std::string>(""); }, {}});
  std::vector<Piece> pieces;
  lexer.start(world.sources.add("", disarmed(std::string(text))));
  for (;; lexer.advance()) {
    const Token &token = lexer.token();
    const Span span{file, token.span.byteBegin, token.span.byteEnd};
    const std::string_view written = text.substr(span.byteBegin, span.byteEnd - span.byteBegin);
    pieces.push_back(
        {written == "include" ? Tok::Include : token.kind, token.startsLine, span, written});
    if (token.kind == Tok::End)
      return pieces;
  }
}

} // namespace dagfold::tablegen::assist
