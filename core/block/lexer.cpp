#include "block/lexer.h"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "source/utf8.h"

namespace dagfold::block {
namespace {

/// What other languages and typeset text have.
struct Slip {
  std::string_view text;
  /// What to type instead, where that is certain.
  std::string_view replacement;
  std::string_view advice;
};

constexpr std::string_view kNoLogic = "use '&' or '|' on comparisons, which give 0 or 1";
constexpr std::string_view kNoBranch = "a basic block has no branches or labels";
constexpr auto kSlips = std::to_array<Slip>({
    {"&&", "", kNoLogic},
    {"||", "", kNoLogic},
    {"**", "", "write a power as a product, as in a * a"},
    {"++", "", "write x = x + 1"},
    {"/*", "", "a comment starts with '//' or '#'"},
    {"−", "-", ""},
    {"–", "-", ""},
    {"×", "*", ""},
    {"∗", "*", ""},
    {"·", "*", ""},
    {"÷", "/", ""},
    {"←", "=", ""},
    {"≤", "<=", ""},
    {"≥", ">=", ""},
    {"≠", "!=", ""},
    {"?", "", kNoBranch},
    {"{", "", kNoBranch},
    {"}", "", kNoBranch},
    {".", "", "every value is a whole number"},
    {"\"", "", "every value is a whole number"},
});

bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

/// Letters of any script, and subscript digits; not the blocks of punctuation and symbols.
bool isLetter(char32_t point) {
  if (point < 0x80)
    return ((point | 0x20) >= 'a' && (point | 0x20) <= 'z') || point == '_';
  const bool isSymbol = point < 0xC0 || point == 0xD7 || point == 0xF7 ||
                        (point >= 0x2000 && point < 0x3040) || (point >= 0xFE00 && point <= 0xFFFF);
  return !isSymbol || (point >= 0x2080 && point <= 0x2089);
}

} // namespace

bool Lexer::startsComment() const {
  return text_.substr(at_).starts_with('#') || text_.substr(at_).starts_with("//");
}

void Lexer::skipBlanks() {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  for (;;) {
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with(' ') || rest.starts_with('\t'))
      ++at_;
    else if (rest.starts_with(kNoBreakSpace))
      at_ += kNoBreakSpace.size();
    else if (startsComment())
      at_ += std::min(rest.find_first_of("\r\n"), rest.size());
    else
      return;
  }
}

void Lexer::skipStatement() {
  for (skipBlanks(); !isAtEnd() && text_[at_] != ';' && text_[at_] != '\n' && text_[at_] != '\r';
       skipBlanks())
    ++at_;
}

uint32_t Lexer::nameLength(uint32_t at) const {
  uint32_t end = at;
  while (end < text_.size()) {
    const Character next = firstCharacter(text_.substr(end));
    if (!isLetter(next.codePoint) && !isDigit(text_[end]))
      break;
    end += next.byteLength;
  }
  return end - at;
}

Token Lexer::next() {
  skipBlanks();
  const uint32_t begin = at_;
  if (isAtEnd())
    return {.span = spanOf(begin)};
  if (isDigit(text_[at_]))
    return number();
  at_ += nameLength(at_);
  return at_ > begin ? Token{.kind = Tok::Name, .span = spanOf(begin)} : symbol();
}

Token Lexer::number() {
  const uint32_t begin = at_;
  at_ += nameLength(at_);
  const std::string_view text = text_.substr(begin, at_ - begin);
  const char prefix = text.size() > 2 && text[0] == '0' ? static_cast<char>(text[1] | 0x20) : ' ';
  const int base = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 10;
  uint64_t value = 0;
  const char *const end = text.data() + text.size();
  const auto [rest, error] = std::from_chars(text.data() + (base == 10 ? 0 : 2), end, value, base);
  if (rest != end)
    run_.reporter.abandon("bad-number", spanOf(begin), "this is neither a number nor a name",
                          {{{}, "a product needs its '*', as in 2 * a"}});
  if (error != std::errc())
    run_.reporter.abandon("number-range", spanOf(begin), "this number does not fit in 64 bits");
  return {.kind = Tok::Number, .span = spanOf(begin), .number = static_cast<int64_t>(value)};
}

Token Lexer::symbol() {
  constexpr std::string_view kSingles = "()[],;\n\r";
  const uint32_t begin = at_;
  const std::string_view rest = text_.substr(at_);
  if (const size_t single = kSingles.find(rest[0]); single != std::string_view::npos) {
    const auto kind =
        std::min(static_cast<Tok>(static_cast<size_t>(Tok::LeftParen) + single), Tok::End);
    ++at_;
    // A line's ending is not underlined.
    return {.kind = kind, .span = {kMainFile, begin, rest[0] < ' ' ? begin : at_}};
  }
  for (const Slip &slip : kSlips)
    if (rest[0] == slip.text[0] && rest.starts_with(slip.text)) {
      at_ += slip.text.size();
      const std::string advice = slip.replacement.empty()
                                     ? std::string(slip.advice)
                                     : fmt::format("type '{}'", slip.replacement);
      const std::string message = fmt::format("'{}' means nothing here; {}", slip.text, advice);
      if (!slip.replacement.empty())
        run_.hints.push_back({spanOf(begin), message, fmt::format("Write {}", slip.replacement),
                              std::string(slip.replacement)});
      run_.reporter.abandon("stray-character", spanOf(begin), message);
    }

  Token token{.kind = Tok::Operator};
  size_t length = 0;
  for (size_t index = 0; index < operators().size(); ++index)
    if (const std::string_view text = operators()[index].text;
        text[0] == rest[0] && text.size() > length && rest.starts_with(text)) {
      length = text.size();
      token.op = static_cast<Op>(index);
    }
  if (length == 0 && (rest.starts_with('=') || rest.starts_with(":="))) {
    token.kind = Tok::Assign;
    length = rest.find('=') + 1;
  } else if (length == 0) {
    refuseCharacter();
  } else if (rest.substr(length).starts_with('=') && !isComparison(token.op) &&
             !isUnary(token.op)) {
    token.kind = Tok::Update;
    ++length;
  }
  at_ += length;
  token.span = spanOf(begin);
  return token;
}

void Lexer::refuseCharacter() {
  const uint32_t begin = at_;
  const Character stray = firstCharacter(text_.substr(at_));
  at_ += stray.byteLength;
  if (!stray.valid)
    run_.reporter.abandon("encoding", spanOf(begin), "this is not UTF-8; save the file as UTF-8");
  const char32_t point = stray.codePoint;
  std::string message =
      point > ' ' && point < 0x7F
          ? fmt::format("'{}' means nothing here", static_cast<char>(point))
          : fmt::format("U+{:04X} means nothing here", static_cast<uint32_t>(point));
  if (point == '!')
    message += "; for \"not a\", write a == 0";
  if (point == ':')
    message.append("; ") += kNoBranch;
  run_.reporter.abandon("stray-character", spanOf(begin), std::move(message));
}

} // namespace dagfold::block
