#include "seldag/terms.h"

#include <array>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "seldag/payloads.h"

namespace dagfold::seldag {
namespace {

/// What TableGen's patterns or LLVM IR call an opcode, and what a dump does.
constexpr auto kOtherSpellings = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"zext", "zero_extend"},
     {"sext", "sign_extend"},
     {"anyext", "any_extend"},
     {"trunc", "truncate"},
     {"sext_inreg", "sign_extend_inreg"},
     {"lshr", "srl"},
     {"ashr", "sra"}});

} // namespace

void Cursor::expected(std::string_view what) const {
  if (isAtLineEnd() || peek() == '\r')
    throw Unreadable{
        "syntax", {at, at}, fmt::format("expected {} before the end of the line", what)};
  Cursor ahead = *this;
  if (ahead.takeWord().empty())
    ahead.at += firstCharacter(rest()).byteLength;
  const bool isControl = static_cast<uint8_t>(peek()) < ' ';
  throw Unreadable{"syntax",
                   {at, ahead.at},
                   fmt::format("expected {}, not {}", what,
                               isControl
                                   ? "a control character"
                                   : "'" + inspect::clip(ahead.since(at), kQuotedBytes) + "'")};
}

NameId TermReader::nameAt(Range range) {
  const std::string_view text = cursor_.text(range);
  const NameId name = script_.nameTable.intern(text, NameId(script_.names.size()));
  if (name.raw == script_.names.size())
    script_.names.push({.range = range, .isNumbered = isNumberedName(text)});
  return name;
}

void TermReader::add(Term term) {
  end = term.range.end = cursor_.at;
  script_.terms.push(term);
  run_.budget.charge(1);
}

Types TermReader::typeAt(Range range) {
  const std::string_view name = cursor_.text(range);
  const uint64_t before = symbols_.bytes();
  const Types type = symbols_.type(name);
  if (symbols_.bytes() != before && !isTypeName(name))
    script_.problems.push_back(
        {Severity::Warning, "unknown-type", range.span(),
         fmt::format("'{}' is not a type that dagfold knows, so nothing of it folds",
                     inspect::clip(name, kQuotedBytes))});
  if (types_.size() == Symbols::kMostResults)
    throw Unreadable{"limit-size", range,
                     fmt::format("this is past the limit of {} results", Symbols::kMostResults)};
  return type;
}

Types TermReader::readResultTypes() {
  types_.clear();
  do {
    cursor_.skipBlanks();
    const uint32_t begin = cursor_.at;
    if (!startsWord(cursor_.peek()))
      cursor_.expected("a type, such as i32 or ch");
    cursor_.takeWord();
    const Range range{begin, cursor_.at};
    cursor_.skipBlanks();
    if (cursor_.peek() != ',' && cursor_.peek() != '=')
      cursor_.expected("'='");
    types_.push_back(typeAt(range));
  } while (cursor_.take(','));
  return symbols_.list(types_);
}

// In `a:i32,ch` the comma joins types; in `a:i32,b` it parts operands.
Types TermReader::readInlineTypes() {
  if (cursor_.peek() != ':' || !startsWord(cursor_.peek(1)))
    return {};
  types_.clear();
  for (Cursor ahead = cursor_; types_.empty() ? ahead.take(':') : ahead.take(',');) {
    const uint32_t begin = ahead.at;
    const std::string_view word = ahead.takeWord();
    if (!types_.empty() && !isTypeName(word))
      break;
    types_.push_back(typeAt({begin, ahead.at}));
    cursor_ = ahead;
  }
  return symbols_.list(types_);
}

Term TermReader::headOf(Range word, Types types) {
  const std::string_view name = cursor_.text(word);
  Term term{.form = symbols_.form(name), .range = word};
  Form &form = term.form;
  const Op op = symbols_.row(form).op;
  if (form.row == 0) {
    const auto other =
        std::ranges::find_if(kOtherSpellings, [&](auto pair) { return pair.first == name; });
    if (other != kOtherSpellings.end() && run_.hints.size() < limits::kErrors)
      run_.hints.push_back(
          {word.span(),
           fmt::format("'{}' is opaque here. SelectionDAG calls it '{}'.", name, other->second),
           fmt::format("Write {}", other->second), std::string(other->second)});
  }
  // On its own line, a type operand is written `ValueType:i8`.
  form.types = op == Op::ValueType && types ? types : readInlineTypes();
  if (types && form.types && form.types != types)
    throw Unreadable{"type-mismatch",
                     {word.begin, cursor_.at},
                     fmt::format("this says {}, but its line says {}", symbols_.text(form.types),
                                 symbols_.text(types))};
  form.types = types ? types : form.types;
  if (!form.types && (op == Op::Condition || op == Op::TokenFactor))
    form.types = symbols_.chain;
  if (!form.types && op == Op::EntryToken)
    form.types = symbols_.list(std::array{symbols_.chain, symbols_.glue});
  readDetails(cursor_, symbols_, form);
  return term;
}

Term TermReader::readHead(uint32_t begin, Types types) {
  const uint32_t wordBegin = cursor_.at;
  if (cursor_.rest().starts_with("<<Unknown ")) {
    const size_t close = cursor_.restOfLine().find(">>");
    cursor_.at += close != std::string_view::npos ? static_cast<uint32_t>(close) + 2 : 0;
  } else if (startsWord(cursor_.peek())) {
    cursor_.takeWord();
  }
  if (cursor_.at == wordBegin)
    cursor_.expected("an opcode");
  Term term = headOf({wordBegin, cursor_.at}, types);
  term.range.begin = begin;
  return term;
}

bool TermReader::isAtNumber() const {
  if (hasAddresses && cursor_.peek() == '0' && cursor_.peek(1) == 'x')
    return false;
  return isDigit(cursor_.peek(cursor_.peek() == '-' ? 1 : 0));
}

void TermReader::addName(Range word, Types types) {
  uint32_t result = 0;
  if (cursor_.peek() == ':' && isDigit(cursor_.peek(1))) {
    const uint32_t begin = ++cursor_.at;
    const std::string_view digits = cursor_.takeWhile(isDigit);
    if (std::from_chars(digits.data(), digits.data() + digits.size(), result).ec != std::errc() ||
        result >= Symbols::kMostResults)
      throw Unreadable{"limit-size",
                       {begin, cursor_.at},
                       fmt::format("this is past the limit of {} results", Symbols::kMostResults)};
  }
  add({.form = {.types = types},
       .range = word,
       .number = nameAt(word).raw,
       .is = Term::Is::Name,
       .result = static_cast<uint8_t>(result)});
}

void TermReader::readName() {
  const uint32_t begin = cursor_.at;
  if (isAtNumber() || cursor_.takeWord().empty())
    cursor_.expected("the name of a node");
  addName({begin, cursor_.at}, {});
}

void TermReader::readLeaf() {
  const uint32_t begin = cursor_.at;
  if (isAtNumber()) {
    cursor_.take('-');
    const std::string_view digits = cursor_.takeWord();
    if (digits.ends_with('e') && !digits.starts_with("0x") &&
        (cursor_.take('+') || cursor_.take('-')))
      cursor_.takeWord();
    const Payload text = symbols_.payload(cursor_.since(begin));
    add({.form = {.types = readInlineTypes(), .payload = text},
         .range = {begin},
         .is = Term::Is::Number});
    return;
  }
  if (cursor_.peek() == '%' || cursor_.peek() == '$') {
    Term term{.form = symbols_.form("Register"), .range = {begin}};
    readDetails(cursor_, symbols_, term.form);
    add(term);
    return;
  }
  const std::string_view text = cursor_.peek() != '.' ? cursor_.takeWord() : "";
  const Range word{begin, cursor_.at};
  if (text.empty())
    cursor_.expected("an operand");
  if (isNumberedName(text)) {
    addName(word, readInlineTypes());
  } else if (isTypeName(text) && cursor_.peek() != ':') {
    Term term{.form = symbols_.form("ValueType"), .range = word};
    term.form.types = symbols_.chain;
    term.form.payload = symbols_.payload(std::string(":").append(text));
    add(term);
  } else {
    const Term term = headOf(word, {});
    const Form &form = term.form;
    const bool isPlain = !form.payload && !form.detail && form.flags == 0 &&
                         (!form.types || symbols_.count(form.types) == 1);
    if (isPlain && symbols_.row(form).shape != Shape::Leaf)
      addName(word, form.types);
    else
      add(term);
  }
}

void TermReader::readOperand() {
  open_.truncate(0);
  mayContinue = false;
  const auto skipSpace = [&] {
    const uint32_t before = cursor_.at;
    cursor_.skipSpace();
    const bool isOnNewLine = cursor_.since(before).find('\n') != std::string_view::npos;
    if (cursor_.isOver() || (isOnNewLine && cursor_.isAtDefinition()))
      throw Unreadable{"unclosed",
                       {open_.back().range.begin, open_.back().range.begin + 1},
                       "this '(' is not closed"};
    return isOnNewLine;
  };
  for (;;) {
    if (const uint32_t begin = cursor_.at; cursor_.take('(')) {
      cursor_.skipBlanks();
      open_.push(readHead(begin, {}));
      run_.budget.charge(1);
      skipSpace();
      if (!cursor_.take(')'))
        continue;
      add(open_.pop());
    } else {
      readLeaf();
    }
    for (;; add(open_.pop())) {
      if (open_.empty())
        return;
      ++open_.back().number;
      const bool isOnNewLine = skipSpace();
      if (cursor_.take(')'))
        continue;
      if (cursor_.take(','))
        break;
      if (isOnNewLine)
        throw Unreadable{"unclosed",
                         {open_.back().range.begin, open_.back().range.begin + 1},
                         "this '(' is not closed"};
      cursor_.expected("',' or ')'");
    }
    skipSpace();
  }
}

// A dump ends a line with the node's place in its source, as in `, lib/a.c:3:14 @[ b.c:9:2 ]`.
bool TermReader::skipsSourcePlace() {
  Cursor ahead = cursor_;
  const std::string_view piece = ahead.takeWhile([](char byte) {
    return byte != ',' && byte != ' ' && byte != '\n' && byte != '\r' && byte != '\0' &&
           byte != '(';
  });
  const size_t colon = piece.rfind(':');
  if (colon == std::string_view::npos || colon + 1 == piece.size() ||
      !std::ranges::all_of(piece.substr(colon + 1), isDigit) ||
      piece.substr(0, colon).find_first_of(":./\\") == std::string_view::npos)
    return false;
  cursor_.at += static_cast<uint32_t>(cursor_.restOfLine().size());
  return true;
}

uint32_t TermReader::readOperands() {
  uint32_t count = 0;
  if (!cursor_.isAtLineEnd() && cursor_.peek() != ',') {
    readOperand();
    ++count;
  }
  for (cursor_.skipBlanks(); cursor_.take(','); cursor_.skipBlanks()) {
    // A line that was wrapped goes on after its comma.
    Cursor ahead = cursor_;
    ahead.skipSpace();
    if (cursor_.skipBlanks(); ahead.at != cursor_.at && (ahead.isOver() || ahead.isAtDefinition()))
      cursor_.expected("an operand");
    cursor_ = ahead;
    if (skipsSourcePlace())
      break;
    if (++count > limits::kElements)
      throw Unreadable{
          "limit-size",
          {cursor_.at, cursor_.at + 1},
          fmt::format("this is past the limit of {} operands", withCommas(limits::kElements))};
    readOperand();
  }
  mayContinue = true;
  return count;
}

void TermReader::readLine(Types types, bool isNode) {
  Cursor ahead = cursor_;
  const std::string_view word = ahead.takeWord();
  const bool isNumbered = isNumberedName(word);
  ahead.skipBlanks();
  const bool isAlone = !word.empty() && ahead.isAtLineEnd() &&
                       symbols_.form(word).row < kUnknownOpcodes &&
                       (!types || symbols_.count(types) == 1);
  if (cursor_.peek() == '(' || (!isNode && (isAtNumber() || isNumbered || isAlone))) {
    readOperand();
    Term &term = script_.terms.back();
    if (types && term.form.types && term.form.types != types)
      throw Unreadable{"type-mismatch", term.range,
                       fmt::format("this says {}, but its line says {}",
                                   symbols_.text(term.form.types), symbols_.text(types))};
    term.form.types = types ? types : term.form.types;
    return;
  }
  Term term = readHead(cursor_.at, types);
  end = cursor_.at;
  cursor_.skipBlanks();
  term.number = readOperands();
  const uint32_t after = std::exchange(cursor_.at, end);
  add(term);
  cursor_.at = after;
}

} // namespace dagfold::seldag
