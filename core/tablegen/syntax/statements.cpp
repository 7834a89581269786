#include "tablegen/syntax/statements.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "tablegen/print/text.h"

namespace dagfold::tablegen {

void StatementParser::readTopLevel() {
  const uint64_t heldBefore = world_.draftBytes;
  const uint32_t multiclassesBefore = world_.templates.mark().multiclasses;
  world_.unsetReads.clear();
  readStatement();
  // The entries of a loop or defm are gone now; those of a multiclass stay.
  if (world_.templates.mark().multiclasses == multiclassesBefore)
    world_.draftBytes = heldBefore;
}

void StatementParser::readStatement() {
  const Reader::Level level(reader_);
  const Surroundings before{
      std::exchange(current_, {reader_.kind(), reader_.span(), reader_.depth()}),
      scopes_.mark(),
      lets_.size(),
      builder_.defsets.size(),
      expander_.openLoopCount(),
      expander_.multiclass};
  values_.setCurrentSite({});
  ++statementCount_;
  try {
    dispatch();
  } catch (const Abandon &) {
    recover(before);
  }
  current_ = before.outer;
}

void StatementParser::dispatch() {
  if (isMisplaced(reader_.nesting()))
    refusePlace();
  switch (reader_.kind()) {
  case Tok::Class:
    return readClass();
  case Tok::Def:
    return readDef();
  case Tok::Defm:
    return readDefm();
  case Tok::Multiclass:
    return readMulticlass();
  case Tok::Defset:
    return readDefset();
  case Tok::Deftype:
    return readDeftype();
  case Tok::Defvar:
    return readDefvar();
  case Tok::Foreach:
    return readForeach();
  case Tok::If:
    return readIf();
  case Tok::Let:
    return readLet();
  case Tok::Assert:
  case Tok::Dump:
    return readCheck();
  default:
    return readBareExpression();
  }
}

// `nesting` is the reader's, once it is in the statement that the token starts.
bool StatementParser::isMisplaced(uint32_t nesting) const {
  const Tok kind = reader_.kind();
  const bool inMulticlass = expander_.multiclass != nullptr;
  if (kind == Tok::Class || kind == Tok::Multiclass)
    return inMulticlass || expander_.openLoopCount() > 0;
  return inMulticlass &&
         (kind == Tok::Defset || (kind == Tok::Deftype && nesting == multiclassNesting_ + 1));
}

void StatementParser::refusePlace() {
  world_.reporter.abandon(
      "misplaced", reader_.span(),
      fmt::format("a {} cannot be defined inside {}", world_.sources.text(reader_.span()),
                  expander_.multiclass != nullptr ? "a multiclass" : "a foreach or if"));
}

[[gnu::noinline]] void StatementParser::readBareExpression() {
  const bool isAtTop = reader_.nesting() == 1 && reader_.span().file == kMainFile;
  // It may be the name of something whose keyword is missing.
  if (reader_.at(Tok::Identifier))
    current_.name = reader_.token().text;
  if (!isAtTop || !startsValue(reader_.kind()) || !options_.allowsBareExpressions)
    refuseStatement(isAtTop);
  if (const Operand expression = expressions_.readBareExpression(); expression.value)
    world_.expressions.push_back(
        {expression.span, expression.value, world_.transcript.readings.size()});
}

void StatementParser::refuseStatement(bool isAtTop) {
  const Tok kind = reader_.kind();
  if (kind == Tok::Identifier)
    expressions_.refuseAsStatement({reader_.token().text, reader_.span()});
  if (isAtTop && startsValue(kind))
    world_.reporter.abandon(
        "bare-expression", reader_.span(), "expected a statement, but found a bare expression",
        {{{}, "dagfold evaluates those only when it is given no output option"}});
  if (kind == Tok::End && skippedToEnd_)
    throw Abandon{};
  Note hint;
  if (startsBuiltInType(kind))
    hint.message = "a field belongs in a class or def; a variable is written defvar x = …;";
  else if (kind == Tok::Paste)
    hint.message = "a comment starts with //, and include has no '#'; the directives are #define, "
                   "#ifdef, #ifndef, #else and #endif";
  else if (kind == Tok::Semicolon)
    hint.message = "no ';' follows an include or a block";
  else if (kind == Tok::RightBrace)
    hint.message = "no '{' is open here";
  reader_.refuse("a statement, such as def or class", std::move(hint));
}

// A block in braces, or one statement.
void StatementParser::readBlock() {
  const Span opening = reader_.span();
  if (!reader_.accept(Tok::LeftBrace)) {
    readStatement();
    return;
  }
  const Span first = reader_.span();
  while (!reader_.at(Tok::RightBrace) && !reader_.at(Tok::End)) {
    // What cannot stand in this block, and is not indented as the rest is, lies after its end.
    if (isMisplaced(reader_.nesting() + 1) && startsOwnLine() &&
        reader_.indentAt(first) > reader_.indentAt(reader_.span()))
      return reader_.complain("'}' to end the block", {opening, "the block starts here"});
    readStatement();
  }
  if (reader_.at(Tok::End) && std::exchange(skippedToEnd_, true))
    throw Abandon{};
  if (!reader_.accept(Tok::RightBrace))
    reader_.refuse("'}' to end the block", {opening, "the block starts here"});
}

// `append` and `prepend` are keywords only where another name follows.
Assignment StatementParser::readAssignmentTarget(bool isTopLevel) {
  Name name = reader_.expectName("the name of a field");
  Assignment assignment;
  if (const std::string_view word = values_.text(name.text);
      reader_.at(Tok::Identifier) && (word == "append" || word == "prepend")) {
    assignment.mode = word == "append" ? Assignment::Mode::Append : Assignment::Mode::Prepend;
    name = reader_.expectName("the name of a field");
  }
  const Span opening = reader_.span();
  if (assignment.mode == Assignment::Mode::Replace &&
      (reader_.at(Tok::LeftBrace) || (isTopLevel && reader_.at(Tok::Less)))) {
    if (reader_.accept(Tok::Less)) {
      assignment.positions = expressions_.readRanges();
      reader_.expectClosing(Tok::Greater, "'>' or ',' in this range", opening);
    } else {
      assignment.positions = expressions_.readBracedRanges();
    }
    std::ranges::reverse(assignment.positions);
    expressions_.requireWidth(assignment.positions.size(), reader_.since(opening));
  }
  assignment.name = name.text;
  assignment.nameSpan = reader_.since(name.span);
  if (!reader_.accept(Tok::Equal))
    reader_.refuse("'=' after the field's name",
                   {{}, reader_.at(Tok::LeftSquare) ? "bits are set with braces: x{3...0}" : ""});
  return assignment;
}

[[gnu::noinline]] void StatementParser::readLetItems() {
  do {
    Assignment assignment = readAssignmentTarget(true);
    const Operand value = expressions_.readSoundValue();
    assignment.value = value.value;
    assignment.valueSpan = value.span;
    if (values_.is(value.value, Kind::Int))
      expressions_.notePlace(value);
    assignment.clause =
        transcribeAssignment(Clause::Kind::OuterLet, assignment.nameSpan, assignment);
    lets_.push_back(std::move(assignment));
  } while (reader_.accept(Tok::Comma));
  reader_.expect(Tok::In, "'in' and the statements that this let applies to");
}

void StatementParser::readLet() {
  reader_.advance();
  const size_t outerLets = lets_.size();
  readLetItems();
  const Scopes::Mark scope = reader_.at(Tok::LeftBrace) ? scopes_.open() : scopes_.mark();
  const bool hasScope = reader_.at(Tok::LeftBrace);
  readBlock();
  if (hasScope)
    scopes_.close(scope);
  lets_.resize(outerLets);
}

void StatementParser::readLoopBody(const Loop &loop, TypeId variableType) {
  const Scopes::Mark scope = scopes_.open();
  if (loop.variable)
    scopes_.addLoopVariable(loop.variable, variableType, Scopes::Role::Iterator);
  expander_.beginLoop(loop);
  readBlock();
  scopes_.close(scope);
  expander_.endLoop();
}

[[gnu::noinline]] Loop StatementParser::readIteration(TypeId &variableType) {
  const Name name = reader_.expectName("a name for the loop's variable");
  if (!reader_.accept(Tok::Equal))
    reader_.refuse("'=' after the loop's variable",
                   {{}, "a loop is written foreach i = 0...3 in …"});
  std::vector<uint32_t> numbers;
  ValueId list;
  if (reader_.at(Tok::LeftBrace)) {
    numbers = expressions_.readBracedRanges();
  } else if (const Operand first = expressions_.readSoundValue();
             world_.types.isList(values_.type(first.value))) {
    list = first.value;
  } else if (values_.type(first.value) == world_.types.integer()) {
    expressions_.readRange(first, numbers);
  } else {
    world_.reporter.abandon(
        "loop-type", first.span,
        fmt::format("expected a list or a range, but found {}", describe(world_, first.value)));
  }
  if (!list) {
    std::vector<ValueId> items;
    items.reserve(numbers.size());
    for (const uint32_t number : numbers)
      items.push_back(values_.integer(number));
    list = values_.node(Kind::List, world_.types.listOf(world_.types.integer()), items);
  }
  variableType = world_.types.element(values_.type(list));
  const Span span = reader_.since(name.span);
  reader_.expect(Tok::In, "'in' after the loop's list");
  return {name.text, list, span, 0, {}};
}

void StatementParser::readForeach() {
  reader_.advance();
  TypeId variableType;
  const Loop loop = readIteration(variableType);
  readLoopBody(loop, variableType);
}

[[gnu::noinline]] Loop StatementParser::armOf(Operand condition, bool isThen) {
  const TypeId type = world_.types.listOf(world_.types.bit());
  const ValueId once = values_.node(Kind::List, type, {values_.bit(true)});
  const ValueId never = values_.node(Kind::List, type, ValueSpan());
  return {{},
          foldOrWait(world_, Kind::If, type,
                     {condition.value, isThen ? once : never, isThen ? never : once}),
          condition.span,
          0,
          {}};
}

void StatementParser::readIf() {
  reader_.advance();
  const Operand condition = expressions_.readSoundValue();
  reader_.expect(Tok::Then, "'then' after the condition");
  readLoopBody(armOf(condition, true), {});
  if (reader_.accept(Tok::Else))
    readLoopBody(armOf(condition, false), {});
}

void StatementParser::refuseDuplicate(Name name, std::string_view what, Span first) {
  std::vector<Note> notes;
  if (first)
    notes.push_back({first, "the first is here"});
  world_.reporter.abandon(
      "duplicate-name", name.span,
      fmt::format("there is already {} named '{}'", what, values_.text(name.text)),
      std::move(notes));
}

[[gnu::noinline]] Name StatementParser::readDefsetHeader() {
  const Span typeStart = reader_.span();
  const TypeId type = expressions_.readType();
  const Span typeSpan = reader_.since(typeStart);
  const Name name = reader_.expectName("a name for the set");
  current_.name = name.text;
  if (!world_.types.isList(type))
    world_.reporter.abandon(
        "defset-type", typeSpan,
        fmt::format("a defset is a list of records, but this is {}", describe(world_, type)));
  if (world_.names.get(name.text, role::kDef) || world_.names.get(name.text, role::kGlobal))
    refuseDuplicate(name, "a record or variable");
  reader_.expect(Tok::Equal, "'=' after the set's name");
  if (!reader_.at(Tok::LeftBrace))
    reader_.refuse("'{' and the set's records");
  builder_.defsets.push_back({world_.types.element(type), typeSpan, {}});
  return name;
}

void StatementParser::readDefset() {
  reader_.advance();
  const Name name = readDefsetHeader();
  const auto countLosses = [&] {
    return world_.lostNames.size() + world_.reporter.errorCount() + recoveryCount_;
  };
  const size_t lossesBefore = countLosses();
  readBlock();
  const Defset &set = builder_.defsets.back();
  // A set that may lack a member would give wrong answers.
  if (countLosses() != lossesBefore)
    world_.loseName(name.text, false);
  else
    world_.names.set(name.text, role::kGlobal,
                     values_.node(Kind::List, world_.types.listOf(set.elementType), set.members));
  builder_.defsets.pop_back();
}

[[gnu::noinline]] void StatementParser::readDeftype() {
  reader_.advance();
  const Name name = reader_.expectName("a name for the type");
  if (world_.names.get(name.text, role::kTypeAlias) || world_.names.get(name.text, role::kClass))
    refuseDuplicate(name, "a type");
  current_.name = name.text;
  reader_.expect(Tok::Equal, "'=' after the type's name");
  const Span start = reader_.span();
  const TypeId type = expressions_.readType();
  if (world_.types.isRecord(type))
    world_.reporter.abandon("deftype-class", reader_.since(start),
                            "a deftype cannot stand for a class");
  world_.names.set(name.text, role::kTypeAlias, type);
  expectSemicolon("';' after the type");
}

[[gnu::noinline]] void StatementParser::readDefvar() {
  const Span keyword = reader_.span();
  reader_.advance();
  const Name name = reader_.expectName("a name for the variable");
  if (scopes_.hasVariableHere(name.text))
    refuseDuplicate(name, "a variable");
  if (scopes_.isFieldOrBound(name.text))
    refuseDuplicate(name, "a field");
  if (scopes_.isOutermost() &&
      (world_.names.get(name.text, role::kDef) || world_.names.get(name.text, role::kGlobal)))
    refuseDuplicate(name, "a record or variable");
  if (scopes_.record() == nullptr)
    current_.name = name.text;
  reader_.expect(Tok::Equal, "'=' after the variable's name");
  const Operand operand = expressions_.readSoundValue();
  const ValueId value = operand.value;
  world_.transcript.add({.kind = Clause::Kind::Defvar,
                         .span = reader_.since(keyword),
                         .name = name.text,
                         .operand = operand});
  if (scopes_.isOutermost())
    world_.names.set(name.text, role::kGlobal, value);
  else
    scopes_.addVariable(name.text, value);
  expectSemicolon("';' after the variable's value");
}

[[gnu::noinline]] void StatementParser::readCheck() {
  const bool isDump = reader_.at(Tok::Dump);
  const Span keyword = reader_.span();
  reader_.advance();
  const Operand first = expressions_.readSoundValue();
  Check check{{}, first.value, isDump ? reader_.since(keyword) : first.span};
  if (!isDump) {
    reader_.expect(Tok::Comma, "',' and a message after the condition");
    check.condition = first.value;
    check.message = expressions_.readSoundValue().value;
  } else if (values_.is(first.value, Kind::Def)) {
    check.message = foldOrWait(world_, Kind::Repr, world_.types.string(), {first.value});
  }
  expectSemicolon(isDump ? "';' after the dump" : "';' after the assertion");
  if (Draft *record = scopes_.record()) {
    record->addCheck(check);
    return;
  }
  if (isDump)
    check.message = evaluator_.finish(check.message);
  Entry entry = FreeCheck{check, {}};
  expander_.add({&entry, 1});
}

} // namespace dagfold::tablegen
