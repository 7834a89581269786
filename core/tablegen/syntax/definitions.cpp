// The statements that define: class, def, multiclass and defm.

#include <algorithm>

#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/syntax/statements.h"

namespace dagfold::tablegen {

using Mode = ExpressionParser::Mode;

[[gnu::noinline]] void StatementParser::readClass() {
  reader_.advance();
  const Name name = reader_.expectName("a name for the class");
  if (world_.names.get(name.text, role::kTypeAlias))
    refuseDuplicate(name, "a type");
  ClassId id = world_.names.get(name.text, role::kClass);
  if (!id) {
    id = world_.templates.addClass(name.text);
    world_.names.set(name.text, role::kClass, id);
    current_.recordsBefore = world_.records.size();
  } else if (world_.templates[id].isEmpty()) {
    world_.templates.reopen(id);
  } else {
    refuseDuplicate(name, "a class", world_.templates[id].span);
  }
  Class &defined = world_.templates[id];
  current_.definedClass = &defined;
  defined.span = name.span;
  defined.body.origin.definition =
      world_.origins.definitions.add({name.span, id, transcribeStart(name.text)});

  const Scopes::Mark scope = scopes_.openClass(defined);
  readParameters(defined);
  readParentsAndBody(defined.body, &defined);
  scopes_.close(scope);
  world_.classBytes += defined.body.bytes();
  if (!defined.body.isBroken)
    warnOfUnusedParameters(defined);
}

Name StatementParser::readDeclaredName(std::string_view what) {
  const Name name = reader_.expectName(what);
  if (values_.text(name.text) == "NAME")
    world_.reporter.abandon("reserved-name", name.span,
                            "NAME is reserved for the name of the record that is being made");
  return name;
}

void StatementParser::readParameters(Template &owner) {
  const Span opening = reader_.span();
  if (!reader_.accept(Tok::Less))
    return;
  owner.hasBrokenHeader = true;
  do {
    reader_.accept(Tok::Field);
    const TypeId type = expressions_.readType();
    const Name name = readDeclaredName("a name for the parameter");
    world_.budget.charge(owner.parameters.size() / 8);
    if (const auto first = std::ranges::find(owner.parameters, name.text, &Parameter::name);
        first != owner.parameters.end())
      refuseDuplicate(name, "a parameter", first->span);
    // The default comes before the parameter is in scope, so `Op load = load` names a record.
    const Operand given = reader_.accept(Tok::Equal) ? expressions_.readFirstValue(type)
                                                     : Operand{values_.unset(), {}};
    const ValueId value = world_.converter.forField(given.value, type);
    if (!value)
      world_.reporter.abandon("argument-type", given.span,
                              fmt::format("parameter '{}' expected {}, but found {}",
                                          values_.text(name.text), describe(world_, type),
                                          describe(world_, given.value)));
    owner.parameters.push_back(
        {name.text, scopes_.qualify(values_.text(name.text)), type, value, name.span});
    scopes_.addParameter();
  } while (reader_.accept(Tok::Comma));
  reader_.expectClosing(Tok::Greater, "'>' or ',' after this parameter", opening);
  owner.hasBrokenHeader = false;
}

void StatementParser::warnOfUnusedParameters(const Template &owner) {
  for (const Parameter &parameter : owner.parameters)
    if (!parameter.isUsed)
      world_.reporter.add(
          {Severity::Warning,
           "unused-parameter",
           parameter.span,
           fmt::format("unused template argument: {}", values_.text(parameter.variable)),
           {}});
}

[[gnu::noinline]] void StatementParser::addParent(Class &derived, ClassId parent,
                                                  const Reference &reference, Span name) {
  const ClassId own = world_.types.classes(derived.type)[0];
  // Nothing derives from the newest class yet.
  if (parent == own ||
      (own.raw < world_.templates.classCount() && world_.types.reaches({&parent, 1}, own)))
    world_.reporter.abandon(
        "circular-class", name,
        fmt::format("class '{}' cannot derive from itself", values_.text(derived.name)));
  // Taking on a parent is a pass over the defaults too, which can fold an `!and(0, x)`.
  for (Parameter &parameter : derived.parameters)
    if (const ValueId value = world_.converter.forField(
            evaluator_.substitute(parameter.defaultValue), parameter.type))
      parameter.defaultValue = value;
  builder_.inherit(derived.body, parent, reference,
                   world_.templates[parent].nameVariable ? scopes_.nameVariable() : ValueId());
  derived.parentSpans.push_back(reference.span);
  world_.types.setAncestry(own, derived.body.ancestry);
  // Records of a class that gains a parent may answer `!isa` and `!instances` differently from now
  // on.
  if (current_.recordsBefore != world_.records.size())
    world_.forgetAnswers();
}

void StatementParser::readParentsAndBody(Draft &draft, Class *asClass) {
  if (reader_.accept(Tok::Colon))
    do {
      const Name name = reader_.expectName("the name of a parent class");
      const ClassId parent = expressions_.requireClass(name);
      const Class &base = world_.templates[parent];
      const Reference reference = expressions_.readReference(base, name.span);
      transcribeParent(base, parent, reference);
      if (asClass == nullptr)
        builder_.inherit(draft, parent, reference, draft.name);
      else
        addParent(*asClass, parent, reference, name.span);
    } while (reader_.accept(Tok::Comma));

  if (!reader_.at(Tok::LeftBrace) && !reader_.at(Tok::Semicolon))
    missSemicolon("';' or a body in braces",
                  {{}, "parent classes follow one ':', with commas between: def X : A, B<1>;"});
  transcribeOuterLets();
  for (const Assignment &let : lets_)
    builder_.assign(draft, let);
  if (reader_.at(Tok::LeftBrace))
    readBody(draft);
  else
    reader_.accept(Tok::Semicolon);
}

[[gnu::noinline]] void StatementParser::readBody(Draft &draft) {
  const Span opening = reader_.span();
  reader_.advance();
  current_.isInBody = true;
  while (!reader_.accept(Tok::RightBrace)) {
    if (reader_.at(Tok::End) || startsOuterStatement(reader_.kind()))
      refuseInBody(opening);
    readBodyItem(draft);
  }
  current_.isInBody = false;
  refuseSemicolon();
}

void StatementParser::refuseInBody(Span opening) {
  if (reader_.at(Tok::End) || startsOwnLine())
    reader_.refuse("'}' to end the body", {opening, "the body starts here"});
  const std::string_view keyword = world_.sources.text(reader_.span());
  std::vector<Note> notes;
  if (reader_.at(Tok::If) || reader_.at(Tok::Foreach))
    notes.push_back({{}, fmt::format("to compute a value, use the operator !{}", keyword)});
  world_.reporter.abandon(
      "misplaced", reader_.span(),
      fmt::format("'{}' cannot stand in a body, which holds fields, let, defvar, assert and dump",
                  keyword),
      std::move(notes));
}

void StatementParser::refuseSemicolon() {
  if (!reader_.at(Tok::Semicolon))
    return;
  world_.reporter.error("extra-semicolon", reader_.span(), "no ';' follows a body's closing brace");
  reader_.advance();
}

void StatementParser::readBodyItem(Draft &draft) {
  if (reader_.at(Tok::Defvar)) {
    readDefvar();
  } else if (reader_.at(Tok::Assert) || reader_.at(Tok::Dump)) {
    readCheck();
  } else if (reader_.accept(Tok::Let)) {
    const Span keyword = reader_.previousSpan();
    Assignment let = readAssignmentTarget(false);
    TypeId type;
    if (const std::optional<uint32_t> slot = world_.layouts.find(draft.layout, let.name))
      type = world_.layouts.fields(draft.layout)[*slot].type;
    else
      builder_.assign(draft, let);
    if (!type)
      throw Abandon{};
    if (!let.positions.empty() && world_.types.isBits(type))
      type = world_.types.bits(static_cast<uint32_t>(let.positions.size()));
    const Operand value = expressions_.readSoundValue(type);
    expectSemicolon("';' after the field's value");
    let.value = value.value;
    let.valueSpan = value.span;
    transcribeAssignment(Clause::Kind::Let, keyword, let);
    assignField(draft, let, type);
  } else {
    readFieldDeclaration(draft);
  }
}

void StatementParser::assignField(Draft &draft, const Assignment &assignment, TypeId type) {
  if (values_.is(assignment.value, Kind::Int) && type != world_.types.integer()) {
    const int64_t number = values_.intValue(assignment.value);
    if (number != 0 && number != 1 &&
        !(world_.types.isBits(type) && fitsInBits(number, world_.types.width(type))))
      expressions_.notePlace({assignment.value, assignment.valueSpan});
  }
  builder_.assign(draft, assignment);
}

void StatementParser::readFieldDeclaration(Draft &draft) {
  if (reader_.at(Tok::Identifier) && !world_.names.get(reader_.token().text, role::kClass) &&
      !world_.names.get(reader_.token().text, role::kTypeAlias) &&
      world_.layouts.find(draft.layout, reader_.token().text))
    world_.reporter.abandon("expected", reader_.span(),
                            fmt::format("to change this field, write 'let {} = …;'",
                                        values_.text(reader_.token().text)));
  const Span start = reader_.span();
  const bool hasKeyword = reader_.accept(Tok::Field);
  const TypeId type = expressions_.readType();
  const Name name = readDeclaredName("a name for the field");
  if (scopes_.hasVariableHere(name.text))
    refuseDuplicate(name, "a variable");
  builder_.declare(draft, {name.text, type, hasKeyword}, name.span);
  Assignment first{.name = name.text, .nameSpan = name.span};
  if (!reader_.accept(Tok::Equal)) {
    transcribeAssignment(Clause::Kind::Declaration, start, first);
    expectSemicolon("';' or '=' after the field's name");
    return;
  }
  const Operand value = expressions_.readFirstValue(type);
  expectSemicolon("';' after the field's value");
  first.value = value.value;
  first.valueSpan = value.span;
  transcribeAssignment(Clause::Kind::Declaration, start, first);
  assignField(draft, first, type);
}

// Gives `?` when there is no name. In a multiclass, a name that does not use NAME starts with it.
Operand StatementParser::readRecordName() {
  if (reader_.at(Tok::Colon) || reader_.at(Tok::Semicolon) || reader_.at(Tok::LeftBrace))
    return {values_.unset(), current_.span};
  const bool startsWithWord = reader_.at(Tok::Identifier);
  expressions_.isInMulticlassHeader = expander_.multiclass != nullptr;
  Operand name = expressions_.readSoundValue(world_.types.string(), Mode::Name);
  expressions_.isInMulticlassHeader = false;
  if (expander_.multiclass != nullptr &&
      (values_.waitsFor(name.value) & waits::kMulticlassName) == 0)
    name.value =
        values_.node(Kind::StrConcat, world_.types.string(), {scopes_.nameVariable(), name.value});
  if (name.value != values_.unset() && values_.type(name.value) != world_.types.string() &&
      current_.keyword == Tok::Def)
    world_.reporter.abandon(
        "name-type", name.span,
        fmt::format("a record's name is a string, but this is {}", describe(world_, name.value)));
  // LLVM places a record at its keyword unless its name starts with a word.
  if (!startsWithWord)
    name.span = reader_.since(current_.span);
  current_.name = name.value;
  return name;
}

[[gnu::noinline]] void StatementParser::readDef() {
  reader_.advance();
  const Operand name = readRecordName();
  Entry entry;
  auto &draft = std::get<Draft>(entry);
  // A def that is finished at once hands the room of its fields on to the next.
  draft.fields = std::move(spareFields_);
  draft.fields.clear();
  draft.isAnonymous = name.value == values_.unset();
  draft.name =
      draft.isAnonymous ? values_.anonymousName(world_.records.takeAnonymousNumber()) : name.value;
  draft.origin.definition =
      world_.origins.definitions.add({name.span, {}, transcribeStart(draft.name)});
  const Scopes::Mark scope = scopes_.openRecord(draft);
  readParentsAndBody(draft, nullptr);
  scopes_.close(scope);
  expander_.add({&entry, 1});
  spareFields_ = std::move(draft.fields);
}

// LLVM neither checks nor converts these arguments, and real files rely on that. One of the wrong
// type is remembered, to take the blame if it cannot be used later.
void StatementParser::readParentMulticlass(Multiclass &derived) {
  const Name name = reader_.expectName("the name of a parent multiclass");
  const Multiclass &base = world_.templates[expressions_.requireMulticlass(name)];
  expressions_.isInMulticlassHeader = true;
  const std::span<const ExpressionParser::Argument> arguments =
      expressions_.readArguments(base, name.span, false);
  expressions_.isInMulticlassHeader = false;
  const Reference reference = expressions_.referenceFrom(base, name.span, arguments);
  ExpansionId outer;
  for (const auto &[operand, position, isNamed] : arguments) {
    const Parameter &parameter = base.parameters[position];
    if (values_.type(operand.value) &&
        !world_.types.isA(values_.type(operand.value), parameter.type))
      outer = world_.origins.expansions.add({Expansion::Cause::LooseArgument, operand.span,
                                             values_.variable(parameter.variable, parameter.type,
                                                              waits::kMulticlassArgument, position),
                                             operand.value, outer});
  }
  std::vector<Entry> entries;
  expander_.instantiate(base, reference, scopes_.nameVariable(),
                        world_.origins.expansions.add({Expansion::Cause::ParentMulticlass,
                                                       reference.span,
                                                       base.name,
                                                       {},
                                                       outer,
                                                       transcribeParent(base, {}, reference)}),
                        entries);
  std::ranges::move(entries, std::back_inserter(derived.entries));
}

[[gnu::noinline]] void StatementParser::readMulticlass() {
  reader_.advance();
  const Name name = reader_.expectName("a name for the multiclass");
  if (const MulticlassId first = world_.names.get(name.text, role::kMulticlass))
    refuseDuplicate(name, "a multiclass", world_.templates[first].span);
  const MulticlassId id = world_.templates.addMulticlass(name.text);
  world_.names.set(name.text, role::kMulticlass, id);
  Multiclass &defined = world_.templates[id];
  defined.span = name.span;
  expander_.multiclass = &defined;
  multiclassNesting_ = reader_.nesting();

  const Scopes::Mark scope = scopes_.openMulticlass(defined);
  readParameters(defined);
  const bool hasParents = reader_.accept(Tok::Colon);
  if (hasParents)
    do
      readParentMulticlass(defined);
    while (reader_.accept(Tok::Comma));
  if (!hasParents || !reader_.accept(Tok::Semicolon)) {
    if (!reader_.at(Tok::LeftBrace))
      reader_.refuse(hasParents ? "';' or a body in braces" : "'{' and the multiclass's records");
    const uint32_t statementsBefore = statementCount_;
    readBlock();
    if (statementCount_ == statementsBefore)
      world_.reporter.error("empty-multiclass", name.span,
                            "a multiclass's body needs at least one statement");
    refuseSemicolon();
  }
  scopes_.close(scope);
  expander_.multiclass = nullptr;
  defined.entries.shrink_to_fit();
  if (!defined.isDamaged)
    warnOfUnusedParameters(defined);
}

[[gnu::noinline]] void StatementParser::readDefm() {
  reader_.advance();
  ValueId name = readRecordName().value;
  if (name == values_.unset()) {
    name = values_.anonymousName(world_.records.takeAnonymousNumber());
    if (expander_.multiclass != nullptr)
      name = values_.node(Kind::StrConcat, world_.types.string(), {scopes_.nameVariable(), name});
  }
  transcribeStart(name);
  reader_.expect(Tok::Colon, "':' and a multiclass");

  // Multiclasses come first; from the first class on, all are classes.
  std::vector<Entry> entries;
  const auto forEachDraft = [&](auto visit) {
    for (Entry &entry : entries)
      if (Draft *draft = std::get_if<Draft>(&entry))
        visit(*draft);
  };
  bool isFirst = true;
  bool isAtClasses = false;
  do {
    const Name parent = reader_.expectName(isFirst ? "the name of a multiclass"
                                                   : "the name of a multiclass or class");
    isAtClasses = isAtClasses ||
                  (!std::exchange(isFirst, false) && world_.names.get(parent.text, role::kClass));
    if (isAtClasses) {
      const ClassId id = expressions_.requireClass(parent);
      const Reference reference = expressions_.readReference(world_.templates[id], parent.span);
      transcribeParent(world_.templates[id], id, reference);
      forEachDraft([&](Draft &draft) { builder_.inherit(draft, id, reference, draft.name); });
    } else {
      const Multiclass &source = world_.templates[expressions_.requireMulticlass(parent)];
      const Reference reference = expressions_.readReference(source, parent.span);
      const ExpansionId expansion =
          world_.origins.expansions.add({Expansion::Cause::Defm,
                                         reference.span,
                                         source.name,
                                         name,
                                         {},
                                         transcribeParent(source, {}, reference)});
      if (lets_.empty() && reader_.at(Tok::Semicolon))
        expander_.instantiateAlone(source, reference, name, expansion, entries);
      else
        expander_.instantiate(source, reference, name, expansion, entries);
    }
  } while (reader_.accept(Tok::Comma));

  transcribeOuterLets();
  forEachDraft([&](Draft &draft) {
    for (const Assignment &let : lets_)
      builder_.assign(draft, let);
  });
  expander_.add(entries);
  if (!reader_.accept(Tok::Semicolon))
    missSemicolon("';' after the defm",
                  {{},
                   reader_.at(Tok::LeftBrace)
                       ? "a defm has no body; to set fields, write let x = … in before it"
                       : ""});
}

} // namespace dagfold::tablegen
