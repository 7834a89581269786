// Whatever refers to something by name: variables, records, types, and classes with their
// arguments.

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/records/wording.h"
#include "tablegen/syntax/expressions.h"
#include "tablegen/syntax/slips.h"

namespace dagfold::tablegen {
namespace {

/// Abandons the statement in silence if an earlier error may have taken the name with it.
void requireNotLost(World &world, Name name) {
  if (world.isLost(world.values.text(name.text)))
    throw Abandon{};
}

template <typename IdType>
void suggestAll(const World &world, Role<IdType> role, Suggestion &suggestion) {
  world.names.forEach(role, [&](ValueId name) { suggestion.consider(world.values.text(name)); });
}

std::string parameterList(const World &world, const Template &target) {
  std::string text = fmt::format("'{}' takes {}", world.values.text(target.name),
                                 target.parameters.empty() ? "no arguments" : "");
  constexpr size_t kListed = 30;
  for (const Parameter &parameter : target.parameters | std::views::take(kListed))
    text += fmt::format("{}{} {}", &parameter == target.parameters.data() ? "" : ", ",
                        world.types.spell(parameter.type), world.values.text(parameter.name));
  return target.parameters.size() > kListed ? text + ", …" : text;
}

} // namespace

std::string ExpressionParser::hintForName(Name name, bool isValue) const {
  const std::string_view text = values_.text(name.text);
  const Names &names = world_.names;
  if (names.get(name.text, role::kClass))
    return isValue ? fmt::format("it is a class, and {}<…> makes a record of it", text)
                   : "it is a class, which a def can use";
  if (names.get(name.text, role::kMulticlass))
    return "it is a multiclass, which a defm can use";
  if (names.get(name.text, role::kDef))
    return "it is a record, which only a value can name";
  if (isValue && reader_.at(Tok::LeftParen) && findOperator(text))
    return fmt::format("an operator starts with '!', as in !{}(…)", text);
  if (isValue && text == "NAME")
    return "only a class or multiclass has one";
  return {};
}

void ExpressionParser::refuseName(Name name, std::string_view what, const Suggestion &suggestion,
                                  bool isValue) {
  const std::string_view text = values_.text(name.text);
  const std::string hint = hintForName(name, isValue);
  const std::string ending = hint.empty() ? suggestion.text() : "; " + hint;
  std::vector<Note> notes;
  if (ending.empty() && what == "type" && (reader_.at(Tok::Equal) || reader_.at(Tok::Comma)))
    notes.push_back({{}, fmt::format("a field or parameter starts with its type: int {}", text)});
  else if (ending.empty() && what == "type")
    notes.push_back({{},
                     "a type is bit, bits<n>, int, string, code, dag, list<type>, or a class "
                     "that is defined earlier"});
  else if (ending.empty())
    notes.push_back({{}, "a name has to be defined before it is used"});
  world_.reporter.abandon("unknown-name", name.span,
                          fmt::format("there is no {} named '{}'{}", what, text, ending),
                          std::move(notes));
}

void ExpressionParser::refuseAsStatement(Name word) {
  const std::string_view text = values_.text(word.text);
  const auto startsLine = [](Tok kind) { return startsStatement(kind) || kind == Tok::Include; };
  world_.reporter.abandon("expected", word.span,
                          fmt::format("expected a statement, but found '{}'{}", text,
                                      suggestKeyword(text, startsLine).text()));
}

template <typename IdType>
IdType ExpressionParser::require(Name name, Role<IdType> role, std::string_view what) {
  if (const IdType id = world_.names.get(name.text, role))
    return id;
  requireNotLost(world_, name);
  Suggestion suggestion(values_.text(name.text));
  suggestAll(world_, role, suggestion);
  refuseName(name, what, suggestion, false);
}

ClassId ExpressionParser::requireClass(Name name) { return require(name, role::kClass, "class"); }

MulticlassId ExpressionParser::requireMulticlass(Name name) {
  return require(name, role::kMulticlass, "multiclass");
}

ValueId ExpressionParser::readName(Mode mode) {
  const Name name{reader_.token().text, reader_.span()};
  reader_.advance();
  if (reader_.at(Tok::Less) && !isPastBareExpression())
    return readInstance(name);
  if (mode == Mode::Argument && reader_.at(Tok::Equal))
    return name.text;
  if (const ValueId local = scopes_.lookUp(name.text))
    return local;
  if (mode == Mode::Name)
    return name.text;
  const ValueId def = world_.names.get(name.text, role::kDef);
  return def ? def : globalOrSelf(name);
}

[[gnu::noinline]] ValueId ExpressionParser::globalOrSelf(Name name) {
  if (const ValueId global = world_.names.get(name.text, role::kGlobal))
    return global;
  // A def may name itself. The lookup waits for its final pass, when its type is complete.
  const Draft *record = scopes_.record();
  if (record != nullptr && record->name == name.text && !scopes_.isInClass() &&
      !scopes_.isInMulticlass())
    return make(Kind::Cast, types_.typeOf(record->ancestry), {name.text}, name.span);
  if (bareStart_ && dagDepth_ > 0)
    return standInFor(name);

  // No expression goes on with another word or a string, but most statements do.
  if (name.span == bareStart_ && !isPastBareExpression() &&
      (reader_.at(Tok::Identifier) || reader_.at(Tok::String)))
    refuseAsStatement(name);
  if (record != nullptr && record->isBroken)
    throw Abandon{};
  requireNotLost(world_, name);
  Suggestion suggestion = suggestKeyword(
      values_.text(name.text), [](Tok kind) { return kind == Tok::True || kind == Tok::False; });
  scopes_.suggest(suggestion);
  suggestAll(world_, role::kGlobal, suggestion);
  suggestAll(world_, role::kDef, suggestion);
  refuseName(name, "variable, field or record", suggestion, true);
}

ValueId ExpressionParser::standInFor(Name name) {
  if (!world_.names.get(name.text, role::kStandIn)) {
    Draft draft{.name = name.text, .origin = {world_.origins.definitions.add({name.span, {}}), {}}};
    world_.names.set(name.text, role::kStandIn,
                     world_.records.commit(draft, name.text, Record::State::StandIn));
  }
  return world_.names.get(name.text, role::kStandIn);
}

// The instance keeps its arguments as written: `D<>`, `D<1>` and `D<n = 1>` are three records.
ValueId ExpressionParser::readInstance(Name name) {
  const ClassId id = requireClass(name);
  const Class &target = world_.templates[id];
  const std::span<const Argument> arguments = readArguments(target, name.span, true);
  words_.truncate(0);
  for (const Argument &argument : arguments)
    words_.push(ValueId(argument.isNamed ? argument.parameter + 1 : 0));
  const ValueId spelling = values_.labels(words_.from(0));
  words_.truncate(0);
  words_.push(ValueId(id.raw));
  words_.push(spelling);
  for (const Argument &argument : arguments)
    words_.push(argument.operand.value);
  return make(Kind::Instance, target.type, words_.from(0), reader_.since(name.span));
}

[[gnu::noinline]] uint32_t ExpressionParser::readParameterName(const Template &target,
                                                               Operand name) {
  const auto found = std::ranges::find(target.parameters, name.value, &Parameter::name);
  if (found != target.parameters.end()) {
    reader_.advance();
    return static_cast<uint32_t>(found - target.parameters.begin());
  }
  Suggestion suggestion(values_.isText(name.value) ? values_.text(name.value) : "");
  for (const Parameter &parameter : target.parameters)
    suggestion.consider(values_.text(parameter.name));
  world_.reporter.abandon("unknown-parameter", name.span,
                          fmt::format("'{}' has no parameter named {}{}", values_.text(target.name),
                                      quoteName(world_, name.value), suggestion.text()),
                          {{target.span, parameterList(world_, target)}});
}

DAGFOLD_COLD void ExpressionParser::refuseParentheses(const Template &target) {
  reader_.refuse(
      "'<'",
      {{}, fmt::format("arguments stand in angle brackets: {}<…>", values_.text(target.name))});
}

std::span<const ExpressionParser::Argument>
ExpressionParser::readArguments(const Template &target, Span name, bool converts) {
  if (target.hasBrokenHeader)
    throw Abandon{};
  const uint32_t first = arguments_.size();
  const Span opening = reader_.span();
  if (reader_.at(Tok::LeftParen) && !reader_.token().startsLine)
    refuseParentheses(target);
  if (reader_.accept(Tok::Less) && !reader_.accept(Tok::Greater)) {
    do {
      const uint32_t position = arguments_.size() - first;
      const bool followsNamed = position > 0 && arguments_.back().isNamed;
      const bool hasType = !followsNamed && position < target.parameters.size();
      Operand operand =
          readValue(hasType ? target.parameters[position].type : TypeId(), Mode::Argument);
      const bool isNamed = reader_.at(Tok::Equal);
      const uint32_t parameter = isNamed ? readParameterName(target, operand) : position;
      if (isNamed)
        operand = readValue(target.parameters[parameter].type);
      *arguments_.extend(1) = {operand, parameter, isNamed};
    } while (reader_.accept(Tok::Comma));
    reader_.expectClosing(Tok::Greater, "'>' or ',' after this argument", opening);
  }
  const std::span arguments(arguments_.begin() + first, arguments_.end());
  arguments_.truncate(first);
  checkArguments(target, name, arguments, converts);
  return arguments;
}

DAGFOLD_COLD void ExpressionParser::refuseArgument(const Template &target, Argument argument,
                                                   const char *code, const char *pattern) {
  const Parameter parameter = argument.parameter < target.parameters.size()
                                  ? target.parameters[argument.parameter]
                                  : Parameter{.name = target.name};
  world_.reporter.abandon(
      code, argument.operand.span,
      fmt::format(fmt::runtime(pattern), values_.text(target.name), values_.text(parameter.name),
                  describe(world_, parameter.type), describe(world_, argument.operand.value)),
      {{target.span, parameterList(world_, target)}});
}

[[gnu::noinline]] void ExpressionParser::checkArguments(const Template &target, Span name,
                                                        std::span<Argument> arguments,
                                                        bool converts) {
  const std::span<const Parameter> parameters = target.parameters;
  world_.budget.charge(parameters.size());
  words_.truncate(0);
  // One word more, since there may be no parameters.
  ValueId *given = words_.extendCleared(parameters.size() + 1, parameters.size());
  for (size_t index = 0; index < arguments.size(); ++index) {
    Argument &argument = arguments[index];
    auto &[operand, position, isNamed] = argument;
    if (index >= parameters.size())
      refuseArgument(target, argument, "argument-count", "too many arguments for '{0}'");
    if (index > 0 && arguments[index - 1].isNamed && !isNamed)
      refuseArgument(target, argument, "argument-order",
                     "an argument after a named one needs a name too");
    if (given[position])
      refuseArgument(target, argument, "argument-order", "argument '{1}' is given twice");
    if (isNamed && operand.value == values_.unset())
      refuseArgument(target, argument, "argument-type",
                     "argument '{1}' is named, so it cannot be unset");
    given[position] =
        converts ? world_.converter.cast(operand.value, parameters[position].type) : operand.value;
    if (!given[position])
      refuseArgument(target, argument, "argument-type",
                     "argument '{1}' expected {2}, but found {3}");
    if (isOpen(given[position]) && !isOpen(operand.value))
      notePlace(operand);
    operand.value = given[position];
  }
  for (uint32_t index = 0; index < parameters.size(); ++index)
    if (!given[index] && isIncomplete(parameters[index].defaultValue))
      refuseArgument(target, {{values_.unset(), reader_.since(name)}, index, false},
                     "argument-count", "'{0}' needs a value for its argument '{1}'");
}

Reference ExpressionParser::referenceFrom(const Template &target, Span name,
                                          std::span<const Argument> arguments) {
  referenced_.truncate(0);
  for (const Parameter &parameter : target.parameters)
    referenced_.push(parameter.defaultValue);
  Reference reference{reader_.since(name), referenced_.from(0)};
  for (const Argument &argument : arguments) {
    requireSound(argument.operand);
    referenced_[argument.parameter] = argument.operand.value;
  }
  if (Transcript &transcript = world_.transcript; transcript.isKept) {
    reference.firstTranscribed = transcript.arguments.size();
    for (const ValueId value : reference.arguments)
      transcript.arguments.push({value, {}});
    for (const Argument &argument : arguments)
      transcript.arguments[reference.firstTranscribed + argument.parameter] = argument.operand;
  }
  return reference;
}

Reference ExpressionParser::readReference(const Template &target, Span name) {
  return referenceFrom(target, name, readArguments(target, name, true));
}

TypeId ExpressionParser::readType() {
  const Reader::Level level(reader_);
  const Name name{reader_.token().text, reader_.span()};
  if (reader_.accept(Tok::Identifier)) {
    if (const TypeId alias = world_.names.get(name.text, role::kTypeAlias))
      return alias;
    if (const ClassId id = world_.names.get(name.text, role::kClass))
      return world_.templates[id].type;
    requireNotLost(world_, name);
    Suggestion suggestion = suggestKeyword(values_.text(name.text), [](Tok kind) {
      return startsBuiltInType(kind) || kind == Tok::Let || kind == Tok::Defvar;
    });
    suggestAll(world_, role::kTypeAlias, suggestion);
    suggestAll(world_, role::kClass, suggestion);
    refuseName(name, "type", suggestion, false);
  }
  if (reader_.accept(Tok::StringType) || reader_.accept(Tok::CodeType))
    return types_.string();
  if (reader_.accept(Tok::Bit))
    return types_.bit();
  if (reader_.accept(Tok::Int))
    return types_.integer();
  if (reader_.accept(Tok::Dag))
    return types_.dag();
  TypeId type;
  if (reader_.accept(Tok::List)) {
    reader_.expect(Tok::Less, "the element type, as in list<int>");
    type = types_.listOf(readType());
  } else {
    reader_.expect(Tok::Bits, "a type");
    reader_.expect(Tok::Less, "the width, as in bits<8>");
    const int64_t width = reader_.token().number;
    if (!reader_.at(Tok::Integer) || width < 0)
      reader_.refuse("the number of bits");
    requireWidth(static_cast<uint64_t>(width), reader_.span());
    reader_.advance();
    type = types_.bits(static_cast<uint32_t>(width));
  }
  reader_.expect(Tok::Greater, "'>' to end the type");
  return type;
}

} // namespace dagfold::tablegen
