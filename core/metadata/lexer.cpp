#include "metadata/lexer.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "source/utf8.h"

namespace dagfold::metadata {
namespace {

constexpr std::array<bool, 256> kNameBytes = [] {
  std::array<bool, 256> table{};
  for (const char byte : std::string_view("-$._0123456789"))
    table[static_cast<uint8_t>(byte)] = true;
  for (size_t letter = 'a'; letter <= 'z'; ++letter)
    table[letter] = table[letter - 'a' + 'A'] = true;
  return table;
}();

bool isNameByte(char byte) { return kNameBytes[static_cast<uint8_t>(byte)]; }

} // namespace

Token Lexer::next() {
  const bool startsLine = skipBlanks() || isFirst_;
  isFirst_ = false;
  const char *begin = at_;
  const TokenKind kind = scan();
  return {kind, startsLine, static_cast<uint32_t>(begin - source_.data()), {begin, at_}};
}

bool Lexer::skipBlanks() {
  for (bool hasEnded = false;;) {
    while (*at_ == ' ')
      ++at_;
    if (*at_ == '\n' || *at_ == '\r') {
      hasEnded = true;
      ++at_;
    } else if (*at_ == '\t') {
      ++at_;
    } else if (*at_ == ';') {
      at_ = std::find_if(at_, source_.data() + source_.size(),
                         [](char byte) { return byte == '\n' || byte == '\r'; });
    } else if (at_[0] == '/' && at_[1] == '*') {
      const size_t end = source_.find("*/", at_ + 2 - source_.data());
      if (end == std::string_view::npos)
        return hasEnded;
      at_ = source_.data() + end + 2;
    } else {
      return hasEnded;
    }
  }
}

void Lexer::skipName() {
  while (isNameByte(*at_))
    ++at_;
}

TokenKind Lexer::scanString(TokenKind kind) {
  const size_t end = source_.find('"', at_ - source_.data());
  at_ = source_.data() + (end == std::string_view::npos ? source_.size() : end + 1);
  return end == std::string_view::npos ? TokenKind::Invalid : kind;
}

TokenKind Lexer::scan() {
  const char *end = source_.data() + source_.size();
  if (at_ == end)
    return TokenKind::End;
  const char first = *at_++;
  if (isNameByte(first) || first == '+') {
    skipName();
    // The exponent of a number such as 1.0e+00.
    if (*at_ == '+' && (at_[-1] | ' ') == 'e') {
      ++at_;
      skipName();
    }
    if (*at_ != ':')
      return TokenKind::Word;
    ++at_;
    return TokenKind::Label;
  }
  switch (first) {
  case '"':
    return scanString(TokenKind::String);
  case '@':
  case '%': {
    const TokenKind kind = first == '@' ? TokenKind::Global : TokenKind::Local;
    if (*at_ == '"') {
      ++at_;
      return scanString(kind);
    }
    if (!isNameByte(*at_))
      return TokenKind::Invalid;
    skipName();
    return kind;
  }
  case '!':
    if (isDigit(*at_)) {
      while (isDigit(*at_))
        ++at_;
      return TokenKind::Slot;
    }
    if (!isNameByte(*at_) && *at_ != '\\')
      return TokenKind::Punctuation;
    while (isNameByte(*at_) || *at_ == '\\')
      ++at_;
    return TokenKind::Named;
  case '#':
  case '^':
    skipName();
    return TokenKind::Tagged;
  case '(':
  case ')':
  case '[':
  case ']':
  case '{':
  case '}':
  case '<':
  case '>':
  case '=':
  case ',':
  case '*':
  case '|':
  case ':':
    return TokenKind::Punctuation;
  default:
    at_ = first == '/' && *at_ == '*' ? end : at_ - 1 + firstCharacter({at_ - 1, end}).byteLength;
    return TokenKind::Invalid;
  }
}

std::string_view unescaped(std::string_view written, std::string &buffer) {
  if (written.starts_with('"'))
    written = written.substr(1, written.size() - 2);
  if (written.find('\\') == std::string_view::npos)
    return written;
  buffer.clear();
  for (size_t index = 0; index < written.size(); ++index) {
    const char *digits = written.data() + index + 1;
    uint8_t byte = written[index];
    uint8_t escaped = 0;
    if (byte == '\\' && index + 1 < written.size() && *digits == '\\') {
      ++index;
    } else if (byte == '\\' && index + 2 < written.size() &&
               std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
      byte = escaped;
      index += 2;
    }
    buffer += static_cast<char>(byte);
  }
  return buffer;
}

void appendQuoted(std::string &text, std::string_view bytes) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  text += '"';
  for (const char byte : bytes) {
    const auto code = static_cast<uint8_t>(byte);
    if (code >= ' ' && code <= '~' && byte != '"' && byte != '\\')
      text += byte;
    else
      text.append({'\\', kHex[code >> 4], kHex[code & 15]});
  }
  text += '"';
}

std::string plainName(std::string_view written) {
  if (written[1] != '"')
    return std::string(written);
  std::string buffer;
  const std::string_view name = unescaped(written.substr(1), buffer);
  std::string text(1, written[0]);
  if (!name.empty() && !isDigit(name[0]) && std::ranges::all_of(name, isNameByte))
    text += name;
  else
    appendQuoted(text, name);
  return text;
}

} // namespace dagfold::metadata
