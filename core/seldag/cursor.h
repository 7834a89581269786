#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "seldag/script.h"

namespace dagfold::seldag {

/// Ends the reading of a statement.
struct Unreadable {
  std::string_view code;
  Range range;
  std::string message;
};

inline bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
/// Letters of other scripts count, so that a variable can have them.
inline bool startsWord(char byte) {
  return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_' || (byte & 0x80) != 0;
}
/// `t12`, or the address that a release build prints in its place.
inline bool isNumberedName(std::string_view word) {
  return word.starts_with("0x") ||
         (word.size() > 1 && word[0] == 't' && std::ranges::all_of(word.substr(1), isDigit));
}

/// A place in a text that a 0 byte follows.
class Cursor {
public:
  Cursor(std::string_view text, uint32_t at) : at(at), text_(text) {}

  [[nodiscard]] bool isOver() const { return at >= text_.size(); }
  /// Look ahead only past bytes that are not 0.
  [[nodiscard]] char peek(uint32_t ahead = 0) const { return *(text_.data() + at + ahead); }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at); }
  [[nodiscard]] std::string_view text(Range range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }
  [[nodiscard]] std::string_view since(uint32_t begin) const { return text({begin, at}); }
  [[nodiscard]] std::string_view restOfLine() const { return rest().substr(0, rest().find('\n')); }

  bool take(char byte) {
    const bool isThere = peek() == byte;
    at += isThere ? 1 : 0;
    return isThere;
  }
  bool take(std::string_view piece) {
    const bool isThere = rest().starts_with(piece);
    at += isThere ? static_cast<uint32_t>(piece.size()) : 0;
    return isThere;
  }
  template <typename Test> std::string_view takeWhile(Test test) {
    const uint32_t begin = at;
    while (test(peek()))
      ++at;
    return since(begin);
  }
  /// Letters, digits, '_', '.' and "::". May be empty.
  std::string_view takeWord() {
    const uint32_t begin = at;
    do {
      while (startsWord(peek()) ? !isAtHardSpace() : isDigit(peek()) || peek() == '.')
        ++at;
    } while (peek() == ':' && at > begin && take("::"));
    return since(begin);
  }

  void skipBlanks() {
    while (peek() == ' ' || peek() == '\t' || peek() == '\r' || isAtHardSpace())
      at += isAtHardSpace() ? 2 : 1;
  }
  [[nodiscard]] bool isAtLineEnd() const {
    return peek() == '\n' || peek() == ';' || peek() == '#' || (peek() == '/' && peek(1) == '/') ||
           isOver();
  }
  /// Goes to the start of the next line.
  void skipLine() {
    if (take('\n'))
      return;
    at += static_cast<uint32_t>(restOfLine().size());
    take('\n');
  }
  /// Skips blanks, comments and line endings.
  void skipSpace() {
    for (skipBlanks(); isAtLineEnd() && !isOver(); skipBlanks())
      skipLine();
  }

  /// Skips the space before a statement, and the marks of a quoted reply.
  void skipMargin() {
    for (skipSpace(); take('>'); skipSpace()) {
    }
  }

  /// Whether `NAME =` or `NAME: TYPES =` starts here.
  [[nodiscard]] bool isAtDefinition() const {
    Cursor ahead = *this;
    if (ahead.takeWord().empty())
      return false;
    ahead.skipBlanks();
    if (ahead.take(':')) {
      ahead.takeWhile([](char byte) {
        return startsWord(byte) || isDigit(byte) || byte == ',' || byte == ' ';
      });
    }
    return ahead.peek() == '=';
  }

  /// Fails with "expected …", and says what stands here.
  [[noreturn]] void expected(std::string_view what) const;

  uint32_t at;

private:
  // Text that is copied from a web page is often indented with U+00A0.
  [[nodiscard]] bool isAtHardSpace() const { return peek() == '\xC2' && peek(1) == '\xA0'; }

  std::string_view text_;
};

} // namespace dagfold::seldag
