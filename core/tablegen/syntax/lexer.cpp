#include "tablegen/syntax/lexer.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <charconv>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "source/suggest.h"
#include "source/utf8.h"
#include "tablegen/fold/operators.h"
#include "tablegen/syntax/scanning.h"

namespace dagfold::tablegen {
namespace {

constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool isLetter(char byte) {
  return ((byte | 32) >= 'a' && (byte | 32) <= 'z') || byte == '_';
}
constexpr bool isHexDigit(char byte) {
  return isDigit(byte) || ((byte | 32) >= 'a' && (byte | 32) <= 'f');
}

constexpr std::array<bool, 256> kIsWordByte = [] {
  std::array<bool, 256> table{};
  for (char byte = 0; byte < 127; ++byte)
    table[static_cast<uint8_t>(byte)] = isLetter(byte) || isDigit(byte);
  return table;
}();

constexpr std::array<Tok, 256> kPunctuation = [] {
  std::array<Tok, 256> table{};
  constexpr std::string_view kInOrder = "([{)]}<>:;,..=?#-+";
  for (size_t index = kInOrder.size(); index-- > 0;)
    table[static_cast<uint8_t>(kInOrder[index])] =
        static_cast<Tok>(static_cast<size_t>(Tok::LeftParen) + index);
  return table;
}();

/// The punctuation that is a token whatever follows it.
constexpr std::array<Tok, 256> kLoneBytes = [] {
  std::array<Tok, 256> table = kPunctuation;
  for (const char byte : std::string_view("[.#-+"))
    table[static_cast<uint8_t>(byte)] = Tok::End;
  return table;
}();

constexpr size_t keywordSlot(std::string_view word) {
  return (static_cast<size_t>(word.front()) * 7 + static_cast<size_t>(word.back()) * 3 +
          word.size() * 29 + static_cast<size_t>(word[1]) * 2) %
         256;
}

/// A perfect hash: the build fails if two keywords share a slot.
constexpr std::array<Tok, 256> kKeywordAt = [] {
  std::array<Tok, 256> table{};
  for (size_t index = 0; index < kKeywords.size(); ++index) {
    Tok &slot =
        table.at(table[keywordSlot(kKeywords[index])] == Tok::End ? keywordSlot(kKeywords[index])
                                                                  : table.size());
    slot = static_cast<Tok>(static_cast<size_t>(Tok::Class) + index);
  }
  return table;
}();

Tok classify(std::string_view word) {
  const Tok keyword = word.size() > 1 ? kKeywordAt[keywordSlot(word)] : Tok::End;
  return keyword != Tok::End &&
                 kKeywords[static_cast<size_t>(keyword) - static_cast<size_t>(Tok::Class)] == word
             ? keyword
             : Tok::Identifier;
}

bool isCurlyQuote(char32_t point) { return point >= 0x2018 && point <= 0x201F; }

bool isOddSpace(char32_t point) {
  return point == 0xA0 || (point >= 0x2000 && point <= 0x200D) || point == 0x202F ||
         point == 0x3000 || point == 0xFEFF;
}

} // namespace

Span Lexer::spanOf(const char *begin, const char *end) const {
  return {file_, static_cast<uint32_t>(begin - begin_), static_cast<uint32_t>(end - begin_)};
}

const char *Lexer::lineEnd(const char *from) const { return findAny<'\n', '\r'>(from, end_); }

const char *Lexer::wordEnd(const char *from) {
  while (kIsWordByte[static_cast<uint8_t>(*from)])
    ++from;
  return from;
}

Tok Lexer::refuse(std::string_view code, std::string message) {
  world_.reporter.error(code, spanOf(tokenStart_, cursor_), std::move(message));
  return Tok::Error;
}

void Lexer::advance() {
  Token &token = state_.token;
  if (token.kind >= Tok::LeftParen && token.kind <= Tok::RightBrace)
    state_.depth += token.kind <= Tok::LeftBrace ? 1 : -1;
  state_.previousKind = token.kind;
  state_.previousSpan = token.span;
  world_.budget.charge(1);
  token.kind = read();
  token.span = spanOf(tokenStart_, cursor_);
  token.startsLine = std::exchange(atLineStart_, false);
}

DAGFOLD_HOT Tok Lexer::read() {
  for (;;) {
    // Most tokens follow one space or none.
    cursor_ += *cursor_ == ' ' ? 1 : 0;
    if (*cursor_ <= ' ' || *cursor_ == '/')
      skipBlank();
    tokenStart_ = cursor_;
    const char first = *cursor_;
    Tok kind = kLoneBytes[static_cast<uint8_t>(first)];
    if (kind != Tok::End) {
      ++cursor_;
      return kind;
    }
    if (isLetter(first)) {
      kind = readWord();
      if (kind != Tok::Include)
        return kind;
      readInclude();
    } else if (cursor_ == end_) {
      if (!leaveInput())
        return Tok::End;
    } else if (first == '#' && atLineStart_ && !directiveHere().empty()) {
      readDirective(directiveHere());
    } else if (kind = readPunctuation(); kind != Tok::End) {
      return kind;
    }
  }
}

// Gives whether a line ended on the way, other than inside a block comment.
bool Lexer::skipBlank() {
  bool passedLineEnd = false;
  for (;;) {
    const char *next = cursor_;
    for (uint64_t bytes = 0; end_ - next >= 8; next += 8) {
      std::memcpy(&bytes, next, 8);
      if (const uint64_t others = bytes ^ 0x2020202020202020; others != 0) {
        next += std::countr_zero(others) / 8;
        break;
      }
    }
    cursor_ = next;
    if (*next == '\n' || *next == '\r') {
      atLineStart_ = passedLineEnd = true;
      ++cursor_;
    } else if (*next == '/' && next[1] == '/') {
      cursor_ = lineEnd(next);
    } else if (*next == '/' && next[1] == '*') {
      skipBlockComment();
    } else if (*next == ' ' || *next == '\t' || *next == '\f') {
      ++cursor_;
    } else {
      return passedLineEnd;
    }
  }
}

void Lexer::skipBlockComment() {
  const char *start = cursor_;
  uint32_t depth = 0;
  do {
    if (cursor_ == end_) {
      world_.reporter.error("open-comment", spanOf(start, start + 2),
                            "this comment has no closing */",
                            {{{}, "comments nest: each /* inside needs its own */"}});
      return;
    }
    const bool opens = cursor_[0] == '/' && cursor_[1] == '*';
    const bool closes = cursor_[0] == '*' && cursor_[1] == '/';
    depth += (opens ? 1 : 0) - (closes ? 1 : 0);
    cursor_ += opens || closes ? 2 : 1;
  } while (depth > 0);
}

DAGFOLD_HOT Tok Lexer::readWord() {
  // Whoever watches the table is to see every lookup.
  if (!canScan(cursor_, end_) || world_.interner.isObserved())
    return readWordAfresh();
  RecentWords::Spelling spelling;
  const uint32_t length = RecentWords::spell(scan(cursor_), spelling);
  if (length == kScannedBytes)
    return readWordAfresh();
  RecentWords::Entry &entry = recentWords_.entryFor(spelling);
  if (((entry.spelling[0] ^ spelling[0]) | (entry.spelling[1] ^ spelling[1])) != 0) {
    const Tok kind = readWordAfresh();
    entry = {spelling, state_.token.text, kind};
    return kind;
  }
  cursor_ += length;
  if (entry.kind == Tok::Identifier)
    state_.token.text = world_.values.again(entry.text, Kind::String);
  return entry.kind;
}

[[gnu::noinline]] Tok Lexer::readWordAfresh() {
  const char *start = std::exchange(cursor_, wordEnd(cursor_));
  const std::string_view word(start, cursor_);
  const Tok kind = classify(word);
  if (kind == Tok::Identifier)
    state_.token.text = world_.values.string(word);
  return kind;
}

// A name may start with digits, as in `8bit`, unless it could be read as a number.
Tok Lexer::readNumber() {
  const char *digits = cursor_ + (isDigit(*cursor_) ? 0 : 1);
  const char *after = digits;
  while (isDigit(*after))
    ++after;
  const bool looksBinary = after[0] == 'b' && (after[1] == '0' || after[1] == '1');
  const bool looksHex = after[0] == 'x' && isHexDigit(after[1]);
  if (digits == cursor_ && isLetter(*after) && !looksBinary && !looksHex)
    return readWord();

  int base = 10;
  if ((looksBinary || looksHex) && after == cursor_ + 1 && *cursor_ == '0') {
    base = looksHex ? 16 : 2;
    digits = after + 1;
  }
  uint64_t magnitude = 0;
  const std::from_chars_result read = std::from_chars(digits, end_, magnitude, base);
  const bool isNegative = *cursor_ == '-';
  cursor_ = read.ptr;
  if (read.ec != std::errc() || (isNegative && magnitude > 1ULL << 63) ||
      static_cast<size_t>(cursor_ - digits) > limits::kBitsWidth)
    return refuse("number-range", "this number does not fit in 64 bits");
  state_.token.number = static_cast<int64_t>(isNegative ? 0 - magnitude : magnitude);
  return base == 2 ? Tok::Binary : Tok::Integer;
}

Tok Lexer::readString() {
  const char *plain = ++cursor_;
  const char *badEscape = nullptr;
  unescaped_.clear();
  for (;; ++cursor_) {
    cursor_ = findAny<'"', '\\', '\n', '\r'>(cursor_, end_);
    if (*cursor_ == '"')
      break;
    if (cursor_ == end_ || *cursor_ == '\n' || *cursor_ == '\r')
      return refuse(
          "open-string",
          "this string has no closing quote on its line; for several lines, write [{ … }]");
    const size_t escape = std::string_view("\\'\"tn").find(cursor_[1]);
    if (escape == std::string_view::npos) {
      badEscape = badEscape != nullptr ? badEscape : cursor_;
      continue;
    }
    unescaped_.append(plain, cursor_).push_back("\\'\"\t\n"[escape]);
    plain = ++cursor_ + 1;
  }
  std::string_view text(plain, cursor_++);
  if (badEscape != nullptr) {
    world_.reporter.error("bad-escape", spanOf(badEscape, badEscape + 1),
                          R"(unknown escape; a string can hold \\, \', \", \t and \n)");
    return Tok::Error;
  }
  if (!unescaped_.empty())
    text = unescaped_.append(text);
  if (text.size() > limits::kStringBytes)
    return refuse("limit-string", stringLimitMessage());
  state_.token.text = world_.values.string(text);
  return Tok::String;
}

Tok Lexer::readCode() {
  const std::string_view rest(cursor_ + 2, end_);
  const size_t length = rest.find("}]");
  if (length == std::string_view::npos) {
    cursor_ += 2;
    refuse("open-code", "this code block has no closing }]");
    cursor_ = end_;
    return Tok::Error;
  }
  cursor_ += length + 4;
  if (length > limits::kStringBytes)
    return refuse("limit-string", stringLimitMessage());
  state_.token.text = world_.values.string(rest.substr(0, length), Kind::Code);
  return Tok::Code;
}

Tok Lexer::readOperator() {
  for (++cursor_; isLetter(*cursor_) && *cursor_ != '_';)
    ++cursor_;
  std::string_view name(tokenStart_ + 1, cursor_);
  if (const std::optional<Kind> kind = findOperator(name)) {
    state_.token.operatorKind = *kind;
    return Tok::Operator;
  }
  if (name.empty())
    return refuse("unknown-operator", "'!' starts an operator's name, as in !add(1, 2)");
  cursor_ = wordEnd(cursor_);
  name = {tokenStart_ + 1, cursor_};
  Suggestion suggestion(name);
  for (const Operator &row : operators())
    suggestion.consider(row.name);
  return refuse("unknown-operator",
                fmt::format("there is no operator '!{}'{}", name, suggestion.text("!")));
}

// Gives End when there was nothing to make a token of.
Tok Lexer::readPunctuation() {
  const char first = cursor_[0];
  const char second = cursor_[1];
  if (isDigit(first) || ((first == '-' || first == '+') && isDigit(second)))
    return readNumber();
  if (first == '"')
    return readString();
  if (first == '!')
    return readOperator();
  if (first == '[' && second == '{')
    return readCode();
  if (first == '$' && isLetter(second)) {
    ++cursor_;
    // A keyword is a name like any other here.
    if (readWord() != Tok::Identifier)
      state_.token.text = world_.values.string({tokenStart_ + 1, cursor_});
    return Tok::DagName;
  }
  if (first == '.' && second == '.') {
    cursor_ += cursor_[2] == '.' ? 3 : 2;
    return cursor_ - tokenStart_ == 3
               ? Tok::Ellipsis
               : refuse("stray-character", "a range has three dots, as in 0...3");
  }
  const Tok kind = kPunctuation[static_cast<uint8_t>(first)];
  if (kind == Tok::End)
    return readStray();
  ++cursor_;
  return kind;
}

Tok Lexer::readStray() {
  const auto characterHere = [&] { return firstCharacter({cursor_, end_}); };
  const Character stray = characterHere();
  cursor_ += stray.byteLength;
  const auto point = static_cast<uint32_t>(stray.codePoint);
  if (isOddSpace(point)) {
    // Text pasted from slides is full of these: each line gets one error, and is read on.
    const std::span<const Diagnostic> earlier = world_.reporter.all();
    const auto lineOf = [&](Span span) { return world_.sources.line(span.file, span.byteBegin); };
    const Span here = spanOf(tokenStart_, cursor_);
    if (earlier.empty() || earlier.back().code != "odd-space" ||
        earlier.back().span.file != file_ || lineOf(earlier.back().span) != lineOf(here))
      refuse("odd-space", fmt::format("this is a non-breaking or invisible space (U+{:04X}), as "
                                      "pasted text often has; type a plain space",
                                      point));
    return Tok::End;
  }
  if (isCurlyQuote(point) || point == '\'') {
    for (bool isClosed = false; !isClosed && cursor_ != end_ && *cursor_ != '\n';) {
      const Character next = characterHere();
      cursor_ += next.byteLength;
      isClosed = isCurlyQuote(next.codePoint) || next.codePoint == '"' || next.codePoint == point;
    }
    return refuse("wrong-quotes", point == '\'' ? "a string takes double quotes: \"…\""
                                                : "these are curly quotes, as pasted text often "
                                                  "has; a string takes straight ones: \"…\"");
  }
  if (tokenStart_ == begin_ && (std::string_view(begin_, end_).starts_with("\xFF\xFE") ||
                                std::string_view(begin_, end_).starts_with("\xFE\xFF"))) {
    refuse("encoding", "this file is UTF-16; save it as UTF-8");
    cursor_ = end_;
    return Tok::Error;
  }
  if (!stray.valid)
    return refuse("encoding",
                  "this is not UTF-8, and only strings and comments may hold such bytes");
  if (point == 0x2026 || point == 0x2013 || point == 0x2014 || point == 0x2212)
    return refuse("stray-character",
                  fmt::format("'{}' is typographic, as pasted text often is; type '{}'",
                              std::string_view(tokenStart_, cursor_),
                              point == 0x2026 ? "..." : "-"));
  if (point == '$')
    return refuse("stray-character", "'$' starts the name of a dag's argument, as in $src");
  if (point < ' ' || point == 0x7F)
    return refuse("stray-character",
                  fmt::format("a control character (U+{:04X}) cannot stand here", point));
  const std::string_view shown(tokenStart_, cursor_);
  if (point < 0x80)
    return refuse(
        "stray-character",
        fmt::format("'{}' means nothing in TableGen; arithmetic is written as in !mul(a, b)",
                    shown));
  while (cursor_ != end_ && static_cast<uint8_t>(*cursor_) >= 0x80)
    ++cursor_;
  return refuse(
      "stray-character",
      fmt::format(
          "'{}' (U+{:04X}) can stand only in a string or comment; names and punctuation are ASCII",
          shown, point));
}

} // namespace dagfold::tablegen
