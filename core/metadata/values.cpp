#include "metadata/values.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <string>

#include <fmt/format.h>

namespace dagfold::metadata {
namespace {

constexpr uint32_t kMagnitudeBits = 128;

/// The N of `iN`, or 0 for another type.
uint32_t integerWidth(std::string_view type) {
  uint32_t width = 0;
  const char *end = type.data() + type.size();
  return type.starts_with('i') && std::from_chars(type.data() + 1, end, width).ptr == end ? width
                                                                                          : 0;
}

bool isAmong(std::string_view word, std::string_view words) {
  for (size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1))
    if (words[at - 1] == ' ' && words[at + word.size()] == ' ')
      return true;
  return false;
}

bool isFloating(std::string_view type) {
  return isAmong(type, " half bfloat float double x86_fp80 fp128 ppc_fp128 ");
}

bool startsType(const Token &token) {
  if (token.kind != TokenKind::Word)
    return token.kind == TokenKind::Local || (token.opens() && !token.is('('));
  return integerWidth(token.text) != 0 || isFloating(token.text) ||
         isAmong(token.text, " ptr label token target x86_amx void ");
}

std::string spellInteger(uint32_t width, Integer value) {
  if (width <= kMagnitudeBits) {
    const Magnitude top = value.bits() << (kMagnitudeBits - width);
    value.isNegative = top >> (kMagnitudeBits - 1) != 0;
    value.magnitude = (value.isNegative ? 0 - top : top) >> (kMagnitudeBits - width);
  }
  if (width == 1)
    return value.isNegative ? "true" : "false";
  return value.decimal();
}

/// As LLVM prints it: in decimal only where six places are exact.
std::string spellFloating(uint64_t bits) {
  const std::string decimal = fmt::format("{:e}", std::bit_cast<double>(bits));
  const bool isExact = isDigit(decimal.back()) &&
                       std::bit_cast<uint64_t>(std::strtod(decimal.c_str(), nullptr)) == bits;
  return isExact ? decimal : fmt::format("0x{:X}", bits);
}

/// The one spelling of a word as a value of a scalar type; nothing if it cannot be one.
std::optional<std::string> spellScalar(std::string_view type, std::string_view word) {
  if (word == "undef" || word == "poison")
    return std::string(word);
  const bool isZero = word == "zeroinitializer";
  if (const uint32_t width = integerWidth(type)) {
    if (width == 1 && (word == "true" || word == "false"))
      return std::string(word);
    const std::optional<Integer> value = isZero ? Integer{} : integerOf(word);
    if (!value)
      return std::nullopt;
    return value->isHuge && width > kMagnitudeBits ? std::string(word)
                                                   : spellInteger(width, *value);
  }
  if (isFloating(type)) {
    const std::string digits(isZero ? "0.0" : word);
    const char *end = digits.data() + digits.size();
    if (digits.starts_with("0x")) {
      uint64_t bits = 0;
      return std::from_chars(digits.data() + 2, end, bits, 16).ptr == end ? spellFloating(bits)
                                                                          : digits;
    }
    char *stop = nullptr;
    const double value = std::strtod(digits.c_str(), &stop);
    if (stop != end || digits.find('.') == std::string::npos)
      return std::nullopt;
    return spellFloating(std::bit_cast<uint64_t>(value));
  }
  if (type.starts_with("ptr"))
    return isZero || word == "null" ? std::optional<std::string>("null") : std::nullopt;
  return isZero || word == "none" ? std::optional(std::string(word)) : std::nullopt;
}

/// Appends the current token, or the bracket that it opens, with LLVM's spacing.
void appendGroup(Cursor &cursor, std::string &text) {
  const Token first = cursor.token;
  Token previous;
  uint32_t depth = 0;
  do {
    const Token &token = cursor.token;
    if (depth > 0 && cursor.isAtFreshEntity())
      cursor.failUnclosed(first);
    if (token.kind == TokenKind::Invalid || token.text[0] == '!')
      cursor.failExpecting("a type or value");
    if (depth > 0 && !previous.opens() && !token.closes() && !token.is(',') && !token.is('*') &&
        !previous.is("c") && !previous.is("addrspace"))
      text += ' ';
    std::optional<std::string> scalar;
    if (token.kind == TokenKind::Word && previous.kind == TokenKind::Word && startsType(previous))
      scalar = spellScalar(previous.text, token.text);
    if (token.kind == TokenKind::Global || token.kind == TokenKind::Local)
      text += plainName(token.text);
    else if (std::string buffer; token.kind == TokenKind::String)
      appendQuoted(text, unescaped(token.text, buffer));
    else
      text += scalar ? *scalar : token.text;
    depth += (token.opens() ? 1 : 0) - (token.closes() ? 1 : 0);
    previous = cursor.take();
  } while (depth > 0);
}

void readType(Cursor &cursor, std::string &text) {
  if (!startsType(cursor.token))
    cursor.failExpecting("metadata",
                         cursor.token.kind == TokenKind::String ? "a string is written !\"text\""
                         : integerOf(cursor.token.text) ? "a number needs a type, as in 'i32 1'"
                                                        : "");
  appendGroup(cursor, text);
  for (std::string space;;) {
    if (cursor.token.is('(')) {
      appendGroup(cursor, text);
    } else if (cursor.accept(std::string_view("addrspace"))) {
      space = " addrspace";
      if (cursor.token.is('('))
        appendGroup(cursor, space);
      if (space == " addrspace(0)")
        space.clear();
      text += space;
    } else if (cursor.accept('*')) {
      text = "ptr" + std::exchange(space, {});
    } else {
      return;
    }
  }
}

} // namespace

std::string Integer::decimal() const {
  return fmt::format("{}{}", isNegative && magnitude != 0 ? "-" : "", magnitude);
}

std::optional<Integer> integerOf(std::string_view word) {
  Integer value;
  const bool isHex = word.starts_with("u0x") || word.starts_with("s0x");
  const bool isSignedHex = isHex && word[0] == 's';
  value.isNegative = word.starts_with('-');
  word.remove_prefix(isHex ? 3 : value.isNegative ? 1 : 0);
  if (word.empty())
    return std::nullopt;
  constexpr Magnitude kLargest = ~Magnitude{0};
  for (const char byte : word) {
    const char letter = static_cast<char>(byte | ' ');
    if (!isDigit(byte) && !(isHex && letter >= 'a' && letter <= 'f'))
      return std::nullopt;
    const auto digit = static_cast<uint32_t>(isDigit(byte) ? byte - '0' : letter - 'a' + 10);
    const Magnitude scaled = value.magnitude * (isHex ? 16 : 10);
    value.isHuge |=
        value.magnitude > (isHex ? kLargest / 16 : kLargest / 10) || scaled > kLargest - digit;
    value.magnitude = scaled + digit;
  }
  // Its highest set bit is its sign.
  if (isSignedHex && value.magnitude != 0) {
    Magnitude ones = value.magnitude;
    for (uint32_t shift = 1; shift < kMagnitudeBits; shift *= 2)
      ones |= ones >> shift;
    value = {true, ones - value.magnitude + 1, value.isHuge};
  }
  return value;
}

bool readTypedValue(Cursor &cursor, std::string &text) {
  text.clear();
  const Span start = cursor.token.span();
  readType(cursor, text);
  const size_t typeBytes = text.size();
  const Token value = cursor.token;
  const bool isName = value.kind == TokenKind::Global || value.kind == TokenKind::Local;
  if (cursor.isAtFreshEntity() || !(isName || value.kind == TokenKind::Word || value.opens()))
    cursor.failExpecting("a value of type " + quote(text));
  const bool isExpression =
      value.kind == TokenKind::Word &&
      isAmong(value.text, " c splat no_cfi dso_local_equivalent blockaddress ptrauth getelementptr "
                          "bitcast ptrtoint ptrtoaddr inttoptr addrspacecast trunc add sub xor "
                          "extractelement insertelement shufflevector ");
  if (value.kind == TokenKind::Word && !isExpression) {
    const std::optional<std::string> scalar = spellScalar(text, cursor.take().text);
    if (!scalar)
      cursor.fail("bad-constant", cursor.since(start),
                  quote(value.text) + " is not a value of type " + quote(text));
    text.append(" ").append(*scalar);
    return false;
  }
  text += ' ';
  while (cursor.token.kind == TokenKind::Word) {
    const bool hasRange = cursor.token.is("inrange");
    text += cursor.take().text;
    if (hasRange && cursor.token.is('('))
      appendGroup(cursor, text);
    if (text.size() != typeBytes + 2)
      text += ' ';
  }
  if (cursor.token.kind == TokenKind::End ||
      (cursor.token.kind == TokenKind::Punctuation && !cursor.token.opens()))
    cursor.failExpecting("the operands of " + quote(value.text));
  appendGroup(cursor, text);
  return value.kind == TokenKind::Local;
}

} // namespace dagfold::metadata
