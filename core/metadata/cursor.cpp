#include "metadata/cursor.h"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "inspect/clip.h"

namespace dagfold::metadata {

std::string quote(std::string_view text) {
  constexpr size_t kQuotedBytes = 40;
  return "'" + inspect::clip(text.substr(0, text.find_first_of("\r\n")), kQuotedBytes) + "'";
}

Cursor::Cursor(inspect::Run &owner)
    : run(owner), lexer_(owner.source, byteOrderMarkLength(owner.source)) {
  token = lexer_.next();
}

Token Cursor::take() {
  run.budget.charge(1);
  previous_ = token.span();
  return std::exchange(token, lexer_.next());
}

void Cursor::expect(char mark) {
  if (!accept(mark))
    failExpecting(quote({&mark, 1}));
}

bool Cursor::isAtEntity() const {
  switch (token.kind) {
  case TokenKind::Word:
    if (token.text[0] == '$')
      return token.is("$") || peek().is('=');
    return token.is("define") || token.is("declare") || token.is("attributes") ||
           token.is("module") || token.is("source_filename") || token.is("uselistorder_bb") ||
           (token.is("target") && !peek().is('('));
  case TokenKind::Global:
  case TokenKind::Local:
  case TokenKind::Slot:
  case TokenKind::Named:
    return peek().is('=');
  case TokenKind::Tagged:
    return token.text[0] == '^' && peek().is('=');
  default:
    return false;
  }
}

void Cursor::skip() {
  const Token first = token;
  uint32_t depth = 0;
  do {
    if (depth > 0 && isAtFreshEntity())
      failUnclosed(first);
    if (token.kind == TokenKind::Invalid || token.kind == TokenKind::End || token.text[0] == '!' ||
        (depth == 0 && token.closes()))
      failExpecting("the rest of the statement",
                    token.text.starts_with('!') ? "an attachment is written ', !kind !0'" : "");
    depth += (token.opens() ? 1 : 0) - (token.closes() ? 1 : 0);
    take();
  } while (depth > 0);
}

void Cursor::fail(std::string_view code, Span span, std::string message, std::string hint) const {
  std::vector<Note> notes;
  if (!hint.empty())
    notes.push_back({{}, std::move(hint)});
  run.reporter.abandon(code, span, std::move(message), std::move(notes));
}

void Cursor::failUnclosed(const Token &bracket) const {
  fail("unclosed-bracket", bracket.span(), "this " + quote(bracket.text) + " is never closed");
}

void Cursor::failExpecting(std::string_view what, std::string hint) const {
  if (token.kind == TokenKind::Invalid) {
    const Span start{kMainFile, token.byteBegin, token.byteBegin + 1};
    if (token.text.starts_with("/*"))
      fail("unclosed-comment", start, "this comment is never closed");
    if (token.text.find('"') != std::string_view::npos)
      fail("unclosed-string", start, "this string is never closed");
    const Character character = firstCharacter(token.text);
    fail("unexpected-character", token.span(),
         character.codePoint > ' ' && character.codePoint <= '~'
             ? "unexpected character " + quote(token.text)
         : character.valid ? fmt::format("unexpected character U+{:04X}",
                                         static_cast<uint32_t>(character.codePoint))
                           : "this is not UTF-8 text",
         token.is("/") ? "a comment starts with ';'" : "");
  }
  // What is missing belongs to the statement before, not to the one that starts here.
  if (previous_ && isAtFreshEntity())
    fail("expected-token", previous_, fmt::format("expected {} after this", what), std::move(hint));
  fail("expected-token", token.span(),
       fmt::format("expected {}, but found {}", what, quote(token.text)), std::move(hint));
}

} // namespace dagfold::metadata
