#include "block/parser.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "inspect/clip.h"

namespace dagfold::block {
namespace {

/// For a statement that starts as it would in another language.
std::string_view adviceOnFirstWord(std::string_view word) {
  constexpr auto kBranches =
      std::to_array<std::string_view>({"if", "else", "goto", "while", "for", "call"});
  constexpr auto kTypes = std::to_array<std::string_view>({"int", "long", "let", "var", "const"});
  if (std::ranges::count(kBranches, word) > 0)
    return "a basic block runs straight through, with no branches, loops or calls";
  if (std::ranges::count(kTypes, word) > 0)
    return "variables are not declared; write x = …";
  if (word == "return" || word == "print")
    return "to say what is needed afterwards, write live x";
  return {};
}

} // namespace

const std::vector<Action> &Parser::next() {
  actions_.clear();
  open_.clear();
  operands_.clear();
  try {
    advance();
    run_.blamed = first_ = token_.span;
    if (token_.kind != Tok::End)
      statement();
  } catch (const Abandon &) {
    actions_.clear();
    if (!hasEnded_)
      lexer_.skipStatement();
  }
  return actions_;
}

void Parser::advance() {
  run_.budget.charge(1);
  hasEnded_ = false;
  token_ = lexer_.next();
  hasEnded_ = token_.kind == Tok::End;
}

void Parser::expected(std::string_view what, std::vector<Note> notes) {
  const std::string found = token_.span.byteBegin == token_.span.byteEnd
                                ? "the end of the line"
                                : fmt::format("'{}'", inspect::clip(textOf(token_.span), 40));
  if (const std::string_view advice = adviceOnFirstWord(textOf(first_)); !advice.empty())
    notes = {{{}, std::string(advice)}};
  run_.reporter.abandon("expected", token_.span,
                        fmt::format("expected {}, but found {}", what, found), std::move(notes));
}

void Parser::emit(Action action, size_t operandCount) {
  operands_.resize(operands_.size() - operandCount);
  operands_.push_back(action.span);
  actions_.push_back(action);
}

void Parser::statement() {
  if (textOf(token_.span) == "live") {
    liveList();
    return;
  }
  expression();
  if (token_.kind == Tok::Assign || token_.kind == Tok::Update)
    assignment();
  else
    emit({.kind = Action::Kind::Yield, .span = operands_.back()}, 1);
  if (token_.kind == Tok::Assign || token_.kind == Tok::Update)
    expected("the end of the statement", {{{}, "a statement assigns once; '==' compares"}});
  if (token_.kind != Tok::End)
    expected("an operator or the end of the statement");
}

void Parser::liveList() {
  Span whole = token_.span;
  advance();
  for (bool hasMore = token_.kind != Tok::End; hasMore;) {
    if (token_.kind != Tok::Name)
      expected("a variable's name");
    actions_.push_back({.kind = Action::Kind::KeepLive, .span = token_.span, .name = token_.span});
    whole = whole.through(token_.span);
    advance();
    hasMore = token_.kind != Tok::End;
    if (hasMore && token_.kind != Tok::Comma)
      expected("',' or the end of the statement");
    if (hasMore)
      advance();
  }
  actions_.push_back({.kind = Action::Kind::Live, .span = whole});
}

void Parser::assignment() {
  const Token sign = token_;
  const Action target = actions_.back();
  const bool isStore = target.kind == Action::Kind::Load;
  if (!isStore && target.kind != Action::Kind::Variable)
    run_.reporter.abandon("bad-target", operands_.back(),
                          "only a variable or an element such as m[i] can be assigned to",
                          {{{}, "'==' compares"}});
  actions_.pop_back();
  if (sign.kind == Tok::Update) {
    if (isStore)
      actions_.push_back({.kind = Action::Kind::Repeat, .span = target.span});
    actions_.push_back(target);
  }
  advance();
  expression();
  const Span whole = first_.through(operands_.back());
  if (sign.kind == Tok::Update)
    actions_.push_back({.kind = Action::Kind::Operate, .op = sign.op, .span = whole});
  actions_.push_back({.kind = isStore ? Action::Kind::Store : Action::Kind::Assign,
                      .span = whole,
                      .name = target.name});
}

void Parser::expression() {
  for (;;) {
    operand();
    while (token_.kind == Tok::RightParen || token_.kind == Tok::RightSquare)
      closeBracket();
    if (token_.kind == Tok::LeftParen)
      expected("an operator", {{{}, "there are no calls, and a product needs its '*'"}});
    if (token_.kind == Tok::LeftSquare)
      expected("an operator", {{{}, "an array has a name and one index, as in m[i * n + j]"}});
    if (token_.kind != Tok::Operator || isUnary(token_.op))
      break;
    reduce(rowOf(token_.op).precedence);
    open_.push_back({token_});
    advance();
  }
  reduce(0);
  if (!open_.empty())
    expected(open_.back().token.kind == Tok::LeftParen ? "an operator or ')'"
                                                       : "an operator or ']'",
             {{open_.back().token.span, "the bracket opens here"}});
}

/// Opens whatever stands before a name or number, and reads that.
void Parser::operand() {
  for (;; advance()) {
    const Token token = token_;
    if (token.kind == Tok::Number) {
      Action number{.span = token.span, .number = token.number};
      // A negative number is a constant, not an operation.
      if (!open_.empty() && open_.back().token.kind == Tok::Operator &&
          open_.back().token.op == Op::Negate) {
        number.span = open_.back().token.span.through(token.span);
        number.number = static_cast<int64_t>(0 - static_cast<uint64_t>(token.number));
        open_.pop_back();
      }
      emit(number, 0);
      advance();
      return;
    }
    if (token.kind == Tok::Name && textOf(token.span) != "live") {
      advance();
      if (token_.kind != Tok::LeftSquare) {
        emit({.kind = Action::Kind::Variable, .span = token.span, .name = token.span}, 0);
        return;
      }
      open_.push_back({token_, token.span});
    } else if (token.kind == Tok::LeftParen || (token.kind == Tok::Operator && isUnary(token.op))) {
      open_.push_back({token});
    } else if (token.kind == Tok::Operator && token.op == Op::Subtract) {
      open_.push_back({{.kind = Tok::Operator, .op = Op::Negate, .span = token.span}});
    } else {
      expected("a name, a number or '('");
    }
  }
}

void Parser::closeBracket() {
  reduce(0);
  if (open_.empty())
    run_.reporter.abandon("expected", token_.span, "this bracket closes nothing");
  const Open bracket = open_.back();
  const bool isRound = bracket.token.kind == Tok::LeftParen;
  if (isRound != (token_.kind == Tok::RightParen))
    expected(isRound ? "')'" : "']'", {{bracket.token.span, "the bracket opens here"}});
  open_.pop_back();
  if (isRound)
    operands_.back() = bracket.token.span.through(token_.span);
  else
    emit({.kind = Action::Kind::Load,
          .span = bracket.name.through(token_.span),
          .name = bracket.name},
         1);
  advance();
}

void Parser::reduce(uint8_t precedence) {
  for (; !open_.empty(); open_.pop_back()) {
    const Token &waiting = open_.back().token;
    if (waiting.kind != Tok::Operator || rowOf(waiting.op).precedence < precedence)
      return;
    const Span start = isUnary(waiting.op) ? waiting.span : operands_[operands_.size() - 2];
    emit({.kind = Action::Kind::Operate, .op = waiting.op, .span = start.through(operands_.back())},
         isUnary(waiting.op) ? 1 : 2);
  }
}

} // namespace dagfold::block
