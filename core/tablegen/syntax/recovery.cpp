// Going on after an error, without blaming later statements for what it took with it.

#include <utility>

#include "tablegen/syntax/statements.h"

namespace dagfold::tablegen {
namespace {

bool mayHoldOneStatement(Tok keyword) {
  return keyword == Tok::Let || keyword == Tok::Foreach || keyword == Tok::If;
}

bool holdsStatements(Tok keyword) {
  return mayHoldOneStatement(keyword) || keyword == Tok::Multiclass || keyword == Tok::Defset;
}

/// Whether a statement or a field plainly starts here.
bool startsItem(const Token &token) {
  return startsStatement(token.kind) || (token.startsLine && startsBuiltInType(token.kind));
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
  void pass(const Token &token) {
    const Tok kind = token.kind;
    uint32_t &innermost = ofValues > 0 ? ofValues : ofBlocks;
    if (kind == Tok::LeftBrace)
      ++innermost;
    else if (kind == Tok::RightBrace && innermost > 0)
      --innermost;
    else if (kind == Tok::Semicolon || leadsToStatement(kind))
      ofValues = 0;
    else if (startsItem(token))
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
  ++recoveryCount_;
  if (expander_.multiclass != nullptr)
    expander_.multiclass->isDamaged = true;
  // It may be the '<' of the parameters that is missing.
  Template *begun = expander_.multiclass != before.multiclass
                        ? expander_.multiclass
                        : static_cast<Template *>(current_.definedClass);
  if (begun != nullptr && begun->parameters.empty() && !current_.isInBody)
    begun->hasBrokenHeader = true;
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
              (startsStatement(kind) && startsOwnLine()) ||
              (startsOuterStatement(kind) && !reader_.token().startsLine);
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

void StatementParser::loseSkippedName() {
  const Tok previous = reader_.previousKind();
  const bool followsMisspeltKeyword =
      previous == Tok::Identifier && reader_.previousSpan() == current_.span;
  // A defset's name follows its type.
  if (namesSomething(previous) || followsMisspeltKeyword || previous == Tok::Greater ||
      (current_.keyword == Tok::Defset && !current_.name))
    world_.loseName(reader_.token().text, previous != Tok::Greater);
}

void StatementParser::skipStatement() {
  Braces braces{current_.isInBody ? 1U : 0U, reader_.takeOpenBraces()};
  // Indented lines that lack the '{' before them.
  bool isInLooseBody = false;
  for (bool isStuck = reader_.span() == current_.span && !reader_.at(Tok::End);
       isStuck || !isAtNextStatement(braces.areOpen()); isStuck = false) {
    const Token token = reader_.token();
    const Tok previous = reader_.previousKind();
    if (token.kind == Tok::Identifier)
      loseSkippedName();
    isInLooseBody =
        isInLooseBody || (startsItem(token) && !braces.areOpen() && !leadsToStatement(previous) &&
                          previous != Tok::Comma && startsDeeperLine());
    reader_.advance();
    const bool endsValue = token.kind == Tok::RightBrace && !token.startsLine &&
                           previous != Tok::Semicolon && previous != Tok::LeftBrace &&
                           !reader_.token().startsLine && !startsStatement(reader_.kind()) &&
                           !reader_.at(Tok::RightBrace);
    // A value that lacks its '{' does not end the body around it.
    if (!endsValue || !current_.isInBody || braces.ofBlocks + braces.ofValues > 1)
      braces.pass(token);
    const bool endsStatement =
        token.kind == Tok::Semicolon || (token.kind == Tok::RightBrace && !endsValue);
    if (endsStatement && !braces.areOpen() && !reader_.at(Tok::Else) &&
        !(isInLooseBody && startsDeeperLine()))
      break;
  }
  // Where a statement needs no braces, the '}' more likely ends the block around it.
  const bool mayLackBrace = reader_.nesting() == 1 || !mayHoldOneStatement(current_.keyword);
  if (isInLooseBody && mayLackBrace && reader_.at(Tok::RightBrace) &&
      reader_.indentAt(reader_.span()) == reader_.indentAt(current_.span))
    reader_.advance();
  skippedToEnd_ = skippedToEnd_ || reader_.at(Tok::End);
  reader_.setDepth(current_.depth);
}

} // namespace dagfold::tablegen
