#include "seldag/payloads.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include "seldag/memory.h"

namespace dagfold::seldag {
namespace {

void readFlags(Cursor &cursor, Form &form) {
  for (Cursor ahead = cursor; ahead.take(' '); cursor = ahead) {
    const std::string_view word = ahead.takeWord();
    if (word.size() < 3)
      return;
    const auto flag = std::ranges::find(kFlagNames, word);
    if (flag == kFlagNames.end())
      return;
    form.flags |= 1U << (flag - kFlagNames.begin());
  }
}

std::string_view takeBracketed(Cursor &cursor, char open, char close) {
  const uint32_t begin = cursor.at;
  bool isQuoted = false;
  uint32_t depth = 0;
  do {
    if (cursor.isOver() || cursor.peek() == '\n')
      throw Unreadable{
          "unclosed", {begin, begin + 1}, fmt::format("this '{}' is not closed on its line", open)};
    isQuoted = isQuoted != (cursor.peek() == '"');
    if (!isQuoted)
      depth += (cursor.peek() == open ? 1 : 0) - (cursor.peek() == close ? 1 : 0);
    ++cursor.at;
  } while (depth > 0);
  return cursor.since(begin);
}

/// A dump escapes nothing in a symbol, and the text of inline assembly has quotes and line endings.
std::string takeSymbol(Cursor &cursor) {
  const uint32_t begin = cursor.at;
  std::string text(1, '\'');
  for (++cursor.at; !cursor.isOver();) {
    const char byte = cursor.peek();
    ++cursor.at;
    if (byte != '\r')
      text += byte == '\n' ? std::string("\\n") : std::string(1, byte);
    if (byte != '\'' && byte != '\n')
      continue;
    Cursor ahead = cursor;
    ahead.skipBlanks();
    if (byte == '\n' && ahead.isAtDefinition())
      break;
    if (byte == '\'' && (ahead.isAtLineEnd() ||
                         std::string_view(",[)").find(ahead.peek()) != std::string_view::npos))
      return text;
  }
  throw Unreadable{"unclosed", {begin, begin + 1}, "this quote is not closed"};
}

/// A dump writes ` 0`, ` + 8` or ` -8`.
std::string takeOffset(Cursor &cursor) {
  Cursor ahead = cursor;
  ahead.skipBlanks();
  const bool isNegative = !ahead.take('+') && ahead.take('-');
  ahead.skipBlanks();
  const std::string_view digits = ahead.takeWhile(isDigit);
  if (digits.empty())
    return " 0";
  cursor = ahead;
  const size_t first = digits.find_first_not_of('0');
  if (first == std::string_view::npos)
    return " 0";
  return std::string(isNegative ? " -" : " + ").append(digits.substr(first));
}

std::string takePayload(Cursor &cursor, Op op) {
  if (op == Op::Register) {
    cursor.skipBlanks();
    const uint32_t begin = cursor.at;
    if (!(cursor.take('%') || cursor.take('$') || cursor.take('#')) || cursor.takeWord().empty())
      cursor.expected("a register, such as %0 or $x10");
    return std::string(" ").append(cursor.since(begin));
  }
  if (op == Op::ValueType) {
    if (!cursor.take(':') || !startsWord(cursor.peek()))
      cursor.expected("a type, as in ValueType:ch:i8");
    return std::string(":").append(cursor.takeWord());
  }
  if (cursor.peek() == '\'')
    return takeSymbol(cursor);
  if (cursor.peek() == '[')
    return std::string(takeBracketed(cursor, '[', ']'));
  std::string text(cursor.peek() == '<' ? takeBracketed(cursor, '<', '>') : "");
  return op == Op::Address ? text + takeOffset(cursor) : text;
}

/// Of the notes, only a symbol's target flags are part of a node.
void takeNotes(Cursor &cursor, std::string &payload) {
  while (cursor.peek() == ' ') {
    if (cursor.peek(1) == '[') {
      ++cursor.at;
      if (const std::string_view note = takeBracketed(cursor, '[', ']'); note.starts_with("[TF="))
        payload.append(" ").append(note);
    } else if (cursor.peek(1) == '#' && cursor.take(" # D:")) {
      cursor.takeWhile(isDigit);
    } else {
      return;
    }
  }
}

} // namespace

void readDetails(Cursor &cursor, Symbols &symbols, Form &form) {
  readFlags(cursor, form);
  std::string text = takePayload(cursor, symbols.row(form).op);
  takeNotes(cursor, text);
  if (text.empty())
    return;
  if (isAccess(text)) {
    form.kind = Kind::Memory;
    form.detail = symbols.payload(text);
    form.payload = symbols.payload(identityOfAccess(text));
  } else {
    // What a machine node says of memory is no part of its key.
    (text.starts_with("<Mem:") ? form.detail : form.payload) = symbols.payload(text);
  }
}

std::optional<std::string> floatingPayload(std::string_view number, std::string_view type) {
  if (number.starts_with("APFloat("))
    return fmt::format("<{}>", number);
  const auto read = [&](const std::string &digits, char **end) {
    return type == "f32" ? double{std::strtof(digits.c_str(), end)}
                         : std::strtod(digits.c_str(), end);
  };
  const std::string digits(number);
  char *end = nullptr;
  const double value = read(digits, &end);
  if (digits.empty() || end != digits.data() + digits.size())
    return std::nullopt;
  if (std::isnan(value))
    return "<nan>";
  if (std::isinf(value))
    return value < 0 ? "<-INF>" : "<INF>";
  // A dump keeps six decimals. More are written where two values would otherwise look the same.
  for (int decimals = 6;; ++decimals) {
    if (const std::string text = fmt::format("{:.{}e}", value, decimals);
        read(text, nullptr) == value)
      return "<" + text + ">";
  }
}

} // namespace dagfold::seldag
