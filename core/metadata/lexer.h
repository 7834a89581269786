#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "source/span.h"

namespace dagfold::metadata {

enum class TokenKind : uint8_t {
  End,
  /// A keyword, type or number.
  Word,
  /// `name:`
  Label,
  String,
  /// `@name`, `%name`
  Global,
  Local,
  /// `!12`
  Slot,
  /// `!name`, `!DIFile`
  Named,
  /// `#dbg_value`, `#0`, `^0`
  Tagged,
  /// One byte, which may also be the `!` before a brace or a string.
  Punctuation,
  /// A string or comment that never ends, or a character that LLVM's syntax does not have.
  Invalid
};

struct Token {
  TokenKind kind = TokenKind::End;
  bool startsLine = false;
  uint32_t byteBegin = 0;
  std::string_view text;

  [[nodiscard]] Span span() const {
    return {kMainFile, byteBegin, byteBegin + static_cast<uint32_t>(text.size())};
  }
  [[nodiscard]] bool is(char mark) const {
    return kind == TokenKind::Punctuation && text[0] == mark;
  }
  [[nodiscard]] bool is(std::string_view word) const { return text == word; }
  [[nodiscard]] bool opens() const { return is('(') || is('[') || is('{') || is('<'); }
  [[nodiscard]] bool closes() const { return is(')') || is(']') || is('}') || is('>'); }
};

class Lexer {
public:
  /// A 0 byte must follow `source`.
  Lexer(std::string_view source, uint32_t byteOffset)
      : source_(source), at_(source.data() + byteOffset) {}

  Token next();

private:
  /// True if a line ended.
  bool skipBlanks();
  TokenKind scan();
  TokenKind scanString(TokenKind kind);
  void skipName();

  std::string_view source_;
  const char *at_;
  bool isFirst_ = true;
};

inline bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

/// The bytes that a string or a name stands for: without quotes, and with `\\` and `\HH` undone.
/// The answer may point into `buffer`.
std::string_view unescaped(std::string_view written, std::string &buffer);
/// Appends bytes between quotes, as LLVM writes them.
void appendQuoted(std::string &text, std::string_view bytes);
/// A global or local name, in quotes only if it needs them.
std::string plainName(std::string_view written);

} // namespace dagfold::metadata
