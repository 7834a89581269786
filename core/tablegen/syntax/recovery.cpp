// Going on after an error, without blaming later statements for what it took with it.

#include <utility>

#include "tablegen/syntax/statements.h"

namespace dagfold::tablegen {
namespace {

bool holdsStatements(Tok keyword) {
  return keyword == Tok::Let || keyword == Tok::Foreach || keyword == Tok::If ||
         keyword == Tok::Multiclass || keyword == Tok::Defset;
}

bool namesSomething(Tok keyword) {
  return keyword == Tok::Class || keyword == Tok::Def || keyword == Tok::Defm ||
         keyword == Tok::Multiclass || keyword == Tok::Defvar || keyword == Tok::Deftype;
}

bool leadsToStatement(Tok kind) {
  return kind == Tok::In || kind == Tok::Then || kind == Tok::Else;
}

/// The braces that are open while tokens are skipped. Other brackets never hold a statement.
struct Braces {
  uint32_t ofBlocks;
  /// These end with their value, even if nobody closes them.
  uint32_t ofValues;

  [[nodiscard]] bool areOpen() const { return ofBlocks + ofValues > 0; }
  void pass(Tok kind) {
    uint32_t &innermost = ofValues > 0 ? ofValues : ofBlocks;
    if (kind == Tok::LeftBrace)
      ++innermost;
    else if (kind == Tok::RightBrace && innermost > 0)
      --innermost;
    else if (kind == Tok::Semicolon || leadsToStatement(kind))
      ofValues = 0;
    else if (startsStatement(kind))
      ofBlocks += std::exchange(ofValues, 0);
  }
};

} // namespace

[[gnu::noinline]] void StatementParser::recover(const Surroundings &before) {
  constexpr uint64_t kStepsPerRecovery = 500;
  world_.budget.charge(kStepsPerRecovery);
  evaluator_.reset();
  expressions_.reset();
  scopes_.close(before.scopes);
  lets_.resize(before.lets);
  builder_.defsets.resize(before.defsets);
  expander_.abandonLoops(before.loops);
  if (expander_.multiclass != nullptr)
    expander_.multiclass->isDamaged = true;
  const bool isRecordOfMulticlass =
      expander_.multiclass != nullptr && current_.keyword != Tok::Defvar;
  expander_.multiclass = before.multiclass;

  if (current_.definedClass != nullptr)
    current_.definedClass->body.isBroken = true;
  if (current_.name && current_.name != values_.unset() && !isRecordOfMulticlass)
    world_.loseName(current_.name, current_.keyword == Tok::Defm);
  skipStatement();
}

bool StatementParser::startsDeeperLine() const {
  return reader_.token().startsLine &&
         reader_.indentAt(reader_.span()) > reader_.indentAt(current_.span);
}

bool StatementParser::startsOwnLine() const {
  return reader_.token().startsLine && !startsDeeperLine();
}

// Where the next thing plainly begins, the statement is whole without its ';', and is kept.
void StatementParser::missSemicolon(std::string_view what, Note hint) {
  const Tok kind = reader_.kind();
  const bool isInBlock = reader_.nesting() > 1;
  bool isWhole = false;
  if (current_.isInBody)
    isWhole = kind == Tok::RightBrace ||
              (reader_.token().startsLine &&
               (startsBuiltInType(kind) || kind == Tok::Field ||
                (startsStatement(kind) && !startsOuterStatement(kind)) ||
                (kind == Tok::Identifier && world_.names.get(reader_.token().text, role::kClass))));
  else
    isWhole = kind == (isInBlock ? Tok::RightBrace : Tok::End) ||
              (startsStatement(kind) && startsOwnLine());
  reader_.complain(what, std::move(hint));
  if (!isWhole)
    throw Abandon{};
}

// A brace that was left open must not hide the rest of the file, so indentation counts too.
bool StatementParser::isAtNextStatement(bool isInBraces) const {
  const Tok kind = reader_.kind();
  const bool isInBlock = reader_.nesting() > 1;
  if (kind == Tok::End)
    return true;
  if (kind == Tok::RightBrace)
    return isInBlock &&
           (!isInBraces || (reader_.token().startsLine &&
                            reader_.indentAt(reader_.span()) < reader_.indentAt(current_.span)));
  if (startsStatement(kind))
    return startsOwnLine() && !leadsToStatement(reader_.previousKind()) &&
           !(isInBraces && holdsStatements(current_.keyword));
  return options_.allowsBareExpressions && !startsStatement(current_.keyword) && !isInBlock &&
         !isInBraces && kind != Tok::RightParen && kind != Tok::RightSquare && startsOwnLine();
}

void StatementParser::skipStatement() {
  Braces braces{current_.isInBody ? 1U : 0U, reader_.takeOpenBraces()};
  // Indented lines that lack the '{' before them.
  bool isInLooseBody = false;
  for (bool isStuck = reader_.span() == current_.span && !reader_.at(Tok::End);
       isStuck || !isAtNextStatement(braces.areOpen()); isStuck = false) {
    const Tok kind = reader_.kind();
    const Tok previous = reader_.previousKind();
    const bool followsMisspeltKeyword =
        previous == Tok::Identifier && reader_.previousSpan() == current_.span;
    if (kind == Tok::Identifier && (namesSomething(previous) || followsMisspeltKeyword))
      world_.loseName(reader_.token().text, true);
    isInLooseBody = isInLooseBody ||
                    ((startsStatement(kind) || startsBuiltInType(kind)) && !braces.areOpen() &&
                     !leadsToStatement(previous) && previous != Tok::Comma && startsDeeperLine());
    braces.pass(kind);
    reader_.advance();
    if (braces.areOpen() || (kind != Tok::Semicolon && kind != Tok::RightBrace) ||
        reader_.at(Tok::Else) || (isInLooseBody && startsDeeperLine()))
      continue;
    const bool endedValue = kind == Tok::RightBrace && !reader_.token().startsLine &&
                            !startsStatement(reader_.kind()) && !reader_.at(Tok::RightBrace);
    if (!endedValue)
      break;
  }
  if (isInLooseBody && reader_.at(Tok::RightBrace) &&
      reader_.indentAt(reader_.span()) == reader_.indentAt(current_.span))
    reader_.advance();
  skippedToEnd_ = skippedToEnd_ || reader_.at(Tok::End);
  reader_.setDepth(current_.depth);
}

} // namespace dagfold::tablegen
