// Operator calls, read as the operator's row says.

#include <algorithm>

#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/syntax/expressions.h"

namespace dagfold::tablegen {

ValueId ExpressionParser::readCall(TypeId expected) {
  const Kind kind = reader_.token().operatorKind;
  Signature call(world_, kind, reader_.span(), expected);
  const Notation notation = call.row.notation;
  reader_.advance();
  if (notation == Notation::WithType ||
      (notation == Notation::MaybeWithType && reader_.at(Tok::Less))) {
    reader_.expect(Tok::Less, "a type in angle brackets, as in !cast<int>(…)");
    if (reader_.at(Tok::CodeType))
      reader_.refuse("'string', which covers code too");
    call.written = readType();
    reader_.expect(Tok::Greater, "'>' after the type");
  }
  const Span opening = reader_.span();
  reader_.expect(Tok::LeftParen, "'(' after the operator");
  if (notation == Notation::Binder)
    readBinder(call, kind);
  else if (notation == Notation::Clauses)
    readClauses(call);
  else if (notation == Notation::Cases)
    readCases(call);
  else
    readOperands(call);
  reader_.expectClosing(Tok::RightParen, "')' or ',' in this call", opening);
  return finishCall(call, notation == Notation::Cases ? Kind::Cond : kind);
}

void ExpressionParser::readOperands(Signature &call) {
  if (reader_.at(Tok::RightParen))
    return;
  // What goes into a dag is read as if it stood in one.
  const uint32_t fillsDag = bareStart_ && (call.row.name.find("dag") != std::string_view::npos ||
                                           call.row.name == "subst")
                                ? 1
                                : 0;
  dagDepth_ += fillsDag;
  do
    call.add(readValue(call.nextExpected()));
  while (reader_.accept(Tok::Comma));
  dagDepth_ -= fillsDag;
}

void ExpressionParser::readClauses(Signature &call) {
  while (!reader_.at(Tok::RightParen)) {
    call.add(readValue());
    reader_.expect(Tok::Colon, "':' between a condition and its value");
    call.add(readValue(call.expected));
    if (!reader_.accept(Tok::Comma))
      break;
  }
}

// `!switch(key, a: x, y)` is `!cond(!eq(key, a): x, true: y)`.
void ExpressionParser::readCases(Signature &call) {
  const Operand key = readValue();
  for (;;) {
    reader_.expect(Tok::Comma, "',' and another case, or the default value");
    // Only what follows tells a case from the default; a list can only be the default.
    const bool takesType = reader_.at(Tok::LeftSquare) && types_.isList(call.expected);
    const Operand next = readValue(takesType ? call.expected : TypeId());
    if (!reader_.accept(Tok::Colon)) {
      if (call.operands.empty())
        reader_.refuse("':' and a value for this case");
      call.add({values_.integer(1), next.span});
      call.add(next);
      reader_.accept(Tok::Comma);
      return;
    }
    Signature test(world_, Kind::Eq, next.span, {});
    test.shownAs = &call.row;
    test.add(key);
    test.add(next);
    call.add({make(Kind::Eq, types_.bit(), {key.value, next.value}, next.span), next.span});
    call.add(readValue(call.expected));
  }
}

[[gnu::noinline]] Operand ExpressionParser::readBoundName(ValueId other) {
  const Name name = reader_.expectName("a name for the variable");
  if (name.text == other || scopes_.isFieldOrBound(name.text))
    world_.reporter.abandon(
        "duplicate-name", name.span,
        fmt::format("'{}' is already a field or an operator's variable; pick another name",
                    values_.text(name.text)));
  reader_.expect(Tok::Comma, "',' after the variable");
  return {name.text, name.span};
}

// Checks the sequence, which is the last operand so far, and gives the type to read the body with.
[[gnu::noinline]] TypeId ExpressionParser::bodyTypeFor(Signature &call, Kind kind) {
  const size_t last = call.operands.size() - 1;
  if (kind == Kind::Foreach && call.typeAt(last) == types_.dag()) {
    static_cast<void>(call.checked(types_.dag()));
    return {};
  }
  call.require(types_.isList(call.typeAt(last)), last,
               kind == Kind::Foreach ? "a list or dag" : "a list");
  if (kind == Kind::Foldl) {
    call.require(static_cast<bool>(call.typeAt(0)), 0, "a start value with a type");
    return {};
  }
  if (!types_.isList(call.expected)) {
    static_cast<void>(call.checked(call.typeAt(last)));
    return {};
  }
  if (kind == Kind::Foreach)
    return types_.element(call.expected);
  return kind == Kind::Filter ? types_.integer() : TypeId();
}

// Leaves the operands in the order of the node's words: names first.
void ExpressionParser::readBinder(Signature &call, Kind kind) {
  std::vector<Operand> &operands = call.operands;
  operands.push_back(kind == Kind::Foldl ? readValue() : readBoundName({}));
  if (kind == Kind::Foldl)
    reader_.expect(Tok::Comma, "',' after the start value");
  operands.push_back(readValue());
  const TypeId bodyType = bodyTypeFor(call, kind);
  const TypeId sequence = call.typeAt(1);
  reader_.expect(Tok::Comma, "',' after the list");
  if (kind == Kind::Foldl) {
    operands.insert(operands.begin(), readBoundName({}));
    operands.insert(operands.begin() + 1, readBoundName(operands[0].value));
  }
  const Scopes::Mark scope = scopes_.openBinder();
  if (kind == Kind::Foldl)
    scopes_.addLoopVariable(operands[0].value, call.typeAt(2), Scopes::Role::Bound);
  scopes_.addLoopVariable(operands[labelCount(kind) - 1].value,
                          types_.isList(sequence) ? types_.element(sequence) : sequence,
                          Scopes::Role::Bound);
  operands.push_back(readValue(bodyType));
  scopes_.close(scope);
}

[[gnu::noinline]] ValueId ExpressionParser::finishCall(Signature &call, Kind kind) {
  call.span = reader_.since(call.span);
  const TypeId type = call.finish();

  words_.truncate(0);
  for (const Operand operand : call.operands)
    words_.push(operand.value);
  if (call.row.notation == Notation::Clauses) {
    uint32_t test = 0;
    while (test < words_.size() && values_.number(words_[test]) == 0)
      test += 2;
    if (test < words_.size() && values_.number(words_[test]) &&
        !world_.converter.convert(words_[test + 1], type))
      unconvertedChoice_ = call.span;
  }
  if (kind == Kind::Cond || call.row.most != Operator::kMany || words_.size() == 2)
    return make(kind, type, words_.from(0), call.span);

  // Known operands fold in one step, with no intermediate results to store.
  if (std::ranges::none_of(words_, isOpen))
    if (const ValueId whole = make(kind, type, words_.from(0), call.span); !isOpen(whole))
      return whole;
  ValueId nested = words_.pop();
  while (!words_.empty())
    nested = make(kind, type, {words_.pop(), nested}, call.span);
  return nested;
}

} // namespace dagfold::tablegen
