// Going on after an error, without blaming later statements for what it took with it.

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

bool StatementParser::isAtNextStatement(int32_t openBrackets) const {
  const Tok kind = reader_.kind();
  const Tok previous = reader_.previousKind();
  const bool isInBlock = reader_.nesting() > 1;
  if (kind == Tok::End || (kind == Tok::RightBrace && isInBlock && openBrackets <= 0))
    return true;
  if (holdsStatements(current_.keyword))
    return startsStatement(kind) && openBrackets <= 0 && previous != Tok::In &&
           previous != Tok::Then && previous != Tok::Else;
  // A bracket that was left open must not hide the rest of the file.
  const bool isUnindented =
      reader_.token().startsLine &&
      world_.sources.position(reader_.span().file, reader_.span().byteBegin).column == 1;
  if (startsStatement(kind))
    return (reader_.token().startsLine || previous == Tok::Semicolon) &&
           (openBrackets <= 0 || startsOuterStatement(kind) || isUnindented);
  const bool isCloser = kind >= Tok::RightParen && kind <= Tok::RightBrace;
  return !startsStatement(current_.keyword) && !isInBlock && !isCloser && isUnindented &&
         options_.allowsBareExpressions;
}

void StatementParser::skipStatement() {
  int32_t openBrackets = reader_.depth() - current_.depth;
  for (bool isStuck = reader_.span() == current_.span && !reader_.at(Tok::End);
       isStuck || !isAtNextStatement(openBrackets); isStuck = false) {
    const Tok kind = reader_.kind();
    if (kind == Tok::Identifier && namesSomething(reader_.previousKind()))
      world_.loseName(reader_.token().text, true);
    reader_.advance();
    openBrackets = reader_.depth() - current_.depth;
    const bool endsStatement =
        (kind == Tok::Semicolon || kind == Tok::RightBrace) && openBrackets <= 0;
    if (endsStatement && kind == Tok::RightBrace && !reader_.token().startsLine &&
        !startsStatement(reader_.kind()) && !reader_.at(Tok::RightBrace))
      continue;
    if (endsStatement && !reader_.at(Tok::Else))
      break;
  }
  skippedToEnd_ = skippedToEnd_ || reader_.at(Tok::End);
  reader_.setDepth(current_.depth);
}

} // namespace dagfold::tablegen
