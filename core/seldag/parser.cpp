#include "seldag/parser.h"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "source/suggest.h"

namespace dagfold::seldag {
namespace {

using Does = Statement::Does;

/// In the order of `Does`, after `Define`.
constexpr auto kCommands = std::to_array<std::string_view>(
    {"replace", "update", "morph", "root", "prune", "clear", "find"});

Does commandNamed(std::string_view word) {
  return static_cast<Does>(std::ranges::find(kCommands, word) - kCommands.begin() + 1);
}

std::string suggestCommand(std::string_view word) {
  Suggestion suggestion(word);
  for (const std::string_view command : kCommands)
    suggestion.consider(command);
  return suggestion.text();
}

bool isAtCommand(Cursor ahead) {
  return commandNamed(ahead.takeWord()) != Does::Nothing && ahead.peek() != ':';
}

/// Whether a line is meant as a statement, though it may be broken.
bool isAtStatement(Cursor ahead) {
  if (ahead.peek() == '(' || ahead.isAtDefinition() || isAtCommand(ahead))
    return true;
  return isNumberedName(ahead.takeWord()) && ahead.peek() == ':';
}

constexpr std::string_view kDumpHeader = "SelectionDAG has ";
constexpr std::string_view kFragmentHeader = "Cannot select: ";

} // namespace

Parser::Parser(inspect::Run &run, Script &script)
    : run_(run), script_(script), cursor_(run.source, byteOrderMarkLength(run.source)),
      terms_(run, script, cursor_) {}

void Parser::findLastDump() {
  uint32_t count = 0;
  Range first;
  for (Cursor line = cursor_; !line.isOver(); line.skipLine()) {
    line.skipMargin();
    if (line.isOver() || (line.peek() == 't' && isDigit(line.peek(1))))
      continue;
    const std::string_view text = line.restOfLine();
    const size_t fragment = text.substr(0, text.find("//")).find(kFragmentHeader);
    if (fragment == std::string_view::npos && !text.starts_with(kDumpHeader))
      continue;
    script_.isFragment = fragment != std::string_view::npos;
    header_ = line.at + (script_.isFragment ? static_cast<uint32_t>(fragment) : 0);
    if (++count == 1)
      first = {*header_, line.at + static_cast<uint32_t>(text.size())};
  }
  if (count > 1)
    script_.problems.push_back(
        {Severity::Warning,
         "earlier-dumps",
         first.span(),
         fmt::format("this is the first of {} dumps; only the last is read", count),
         {{Range{*header_, *header_ + 1}.span(), "the last starts here"}}});
  if (count > 1 || script_.isFragment)
    cursor_.at = *header_;
  if (script_.isFragment)
    cursor_.take(kFragmentHeader);
}

bool Parser::skipsLine() {
  if (isAtStatement(cursor_))
    return false;
  const std::string_view text = cursor_.restOfLine();
  // This ends a "Cannot select", and the usual report of a crash follows it.
  const bool isEnd = text.starts_with("In function:");
  hasSkipped_ = hasSkipped_ || isEnd;
  const bool isFrame = isEnd || text.starts_with("```") || text.starts_with("...") ||
                       text.starts_with(kDumpHeader) ||
                       text.find("selection DAG:") != std::string_view::npos;
  if (!isFrame) {
    Cursor ahead = cursor_;
    const std::string_view word = ahead.takeWord();
    const bool isSlip =
        ahead.peek() != ':' && word.size() > 3 && word[0] >= 'a' && !suggestCommand(word).empty();
    if (!header_ || (isSlip && cursor_.at > *header_))
      return false;
    if (cursor_.at > *header_ && !std::exchange(hasSkipped_, true))
      script_.problems.push_back(
          {Severity::Warning, "skipped-lines",
           Range{cursor_.at, cursor_.at + static_cast<uint32_t>(text.size())}.span(),
           "this line is no part of a dump, so it is skipped, as are any others like it"});
  }
  cursor_.skipLine();
  return true;
}

bool Parser::readStatement() {
  if (!std::exchange(hasBegun_, true))
    findLastDump();
  cursor_.skipMargin();
  if (cursor_.isOver())
    return false;
  const uint32_t begin = cursor_.at;
  run_.blamed = Range{begin, begin + 1}.span();
  run_.budget.charge(1);
  if (!(cursor_.peek() == 't' && isDigit(cursor_.peek(1))) && skipsLine())
    return true;

  Statement statement{.range = {begin, begin}, .firstTerm = script_.terms.size()};
  try {
    read(statement);
    statement.range.end = std::max(statement.range.end, terms_.end);
    cursor_.skipBlanks();
    if (!cursor_.isAtLineEnd())
      cursor_.expected(statement.does == Does::Define && terms_.mayContinue
                           ? "',' or the end of the line"
                           : "the end of the line");
    declare(statement);
  } catch (Unreadable &problem) {
    // The run ends at the limit on errors, so it would never come to more.
    if (++terms_.errorCount <= limits::kErrors + 1)
      script_.problems.push_back(
          {Severity::Error, problem.code, problem.range.span(), std::move(problem.message)});
    statement.isBroken = true;
    script_.terms.truncate(statement.firstTerm);
    if (statement.name && script_.names[statement.name.raw].definition == 0)
      script_.names[statement.name.raw].definition = script_.statements.size() + 1;
    else
      statement.name = {};
    recover(begin);
    statement.range.end = cursor_.at;
  }
  statement.endTerm = script_.terms.size();
  const bool isCommand = statement.does != Does::Define && statement.does != Does::Nothing;
  statement.block = isCommand ? (block_ += 2) - 1 : block_;
  if (statement.does == Does::Clear && !statement.isBroken)
    script_.nameTable.beginScope();
  script_.statements.push(statement);
  return terms_.errorCount <= limits::kErrors;
}

void Parser::read(Statement &statement) {
  if (cursor_.peek() == '(') {
    terms_.readOperand();
    return;
  }
  Cursor ahead = cursor_;
  const std::string_view word = ahead.takeWord();
  const Range range{cursor_.at, ahead.at};
  ahead.skipBlanks();
  if (word.empty())
    cursor_.expected("a node, as in 't1: i32 = add a, b' or '(add a, b)', or a command");
  if (ahead.peek() == ':' || ahead.peek() == '=') {
    statement.name = terms_.nameAt(range);
    terms_.hasAddresses = terms_.hasAddresses || word.starts_with("0x");
    cursor_ = ahead;
    readDefinition(statement);
    return;
  }
  statement.does = commandNamed(word);
  if (statement.does == Does::Nothing && script_.symbols.form(word).row >= kUnknownOpcodes)
    throw Unreadable{
        "unknown-command", range,
        fmt::format("a node needs parentheses or a name: '({0} …)' or 'x = {0} …'", word)};
  if (statement.does == Does::Nothing)
    throw Unreadable{"unknown-command", range,
                     fmt::format("'{}' is no command, and no ':' or '=' follows it{}",
                                 inspect::clip(word, kQuotedBytes), suggestCommand(word))};
  statement.range.end = range.end;
  cursor_ = ahead;
  readCommand(statement);
}

void Parser::readDefinition(Statement &statement) {
  Types types;
  if (cursor_.take(':')) {
    cursor_.skipBlanks();
    // Old dumps repeat a node in this way.
    if (cursor_.take("<multiple use>")) {
      statement = {
          .does = Does::Nothing, .range = statement.range, .firstTerm = statement.firstTerm};
      return;
    }
    types = terms_.readResultTypes();
  }
  if (!cursor_.take('='))
    cursor_.expected("'='");
  cursor_.skipBlanks();
  terms_.readLine(types, false);
}

void Parser::readSubject() {
  terms_.readName();
  cursor_.skipBlanks();
}

void Parser::readCommand(Statement &statement) {
  const auto readNode = [&] {
    cursor_.skipBlanks();
    Cursor ahead = cursor_;
    ahead.takeWhile([](char byte) { return startsWord(byte) || isDigit(byte) || byte == ','; });
    ahead.skipBlanks();
    const Types types =
        ahead.peek() == '=' && ahead.at > cursor_.at ? terms_.readResultTypes() : Types();
    cursor_.take('=');
    cursor_.skipBlanks();
    terms_.readLine(types, true);
  };
  switch (statement.does) {
  case Does::Replace:
    terms_.readOperand();
    cursor_.skipBlanks();
    if (Cursor ahead = cursor_; ahead.takeWord() != "with")
      cursor_.expected("'with'");
    cursor_.takeWord();
    cursor_.skipBlanks();
    terms_.readOperand();
    break;
  case Does::Update:
    readSubject();
    if (cursor_.take(','))
      cursor_.skipBlanks();
    terms_.readOperands();
    break;
  case Does::Morph:
    readSubject();
    cursor_.take(':');
    readNode();
    break;
  case Does::Root:
    terms_.readOperand();
    break;
  case Does::Find:
    readNode();
    break;
  default:
    break;
  }
}

void Parser::declare(Statement &statement) {
  if (!statement.name)
    return;
  uint32_t &definition = script_.names[statement.name.raw].definition;
  if (definition == 0) {
    definition = script_.statements.size() + 1;
    return;
  }
  // "Cannot select" prints a shared node once for each use.
  const Range first = script_.statements[definition - 1].range;
  if (cursor_.text(first) == cursor_.text(statement.range)) {
    statement.does = Does::Nothing;
    statement.name = {};
    script_.terms.truncate(statement.firstTerm);
    return;
  }
  const std::string_view name = cursor_.text(script_.names[statement.name.raw].range);
  const uint32_t begin = statement.range.begin;
  throw Unreadable{
      "duplicate-name",
      {begin, begin + static_cast<uint32_t>(name.size())},
      fmt::format("'{}' is already defined on line {}; 'update' and 'morph' change a node",
                  inspect::clip(name, kQuotedBytes), run_.sources.line(kMainFile, first.begin))};
}

// What continues a broken statement is indented, and does not look like a statement of its own.
void Parser::recover(uint32_t begin) {
  const uint32_t failure = std::max(cursor_.at, begin + 1);
  cursor_.at = begin;
  for (cursor_.skipLine(); !cursor_.isOver(); cursor_.skipLine()) {
    Cursor ahead = cursor_;
    ahead.skipBlanks();
    const bool isIndented = ahead.at > cursor_.at;
    if (ahead.at < failure || ahead.isAtLineEnd() || ahead.peek() == ')')
      continue;
    if (!isIndented || (ahead.peek() != '(' && isAtStatement(ahead)))
      return;
  }
}

} // namespace dagfold::seldag
