// What can follow a value: `{bits}`, `[indices]`, `.field` and `# more`.

#include <algorithm>

#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/syntax/expressions.h"

namespace dagfold::tablegen {

std::vector<uint32_t> ExpressionParser::readRanges() {
  std::vector<uint32_t> numbers;
  do
    readRange(readSoundValue(), numbers);
  while (reader_.accept(Tok::Comma));
  return numbers;
}

std::vector<uint32_t> ExpressionParser::readBracedRanges() {
  const Span opening = reader_.openBrace();
  if (startsStatement(reader_.kind()) && scopes_.record() == nullptr)
    world_.reporter.abandon(
        "expected", opening,
        "a keyword is missing before this block: 'in' after a let or foreach, 'then' after an if");
  std::vector<uint32_t> numbers = readRanges();
  reader_.closeBrace("'}' or ',' in this range", opening);
  return numbers;
}

// `7-4` is read as 7 and then -4.
Operand ExpressionParser::readDashedEnd() {
  const int64_t number = reader_.token().number;
  if (number > 0)
    reader_.refuse("',' or '...' between these numbers");
  reader_.advance();
  return {values_.integer(static_cast<int64_t>(0 - static_cast<uint64_t>(number))),
          reader_.previousSpan()};
}

void ExpressionParser::readRange(Operand first, std::vector<uint32_t> &numbers) {
  const auto bound = [&](Operand operand) {
    if (!values_.is(operand.value, Kind::Int))
      world_.reporter.abandon("range-bound", operand.span,
                              fmt::format("expected an int that is already known, but found {}",
                                          describe(world_, operand.value)));
    if (values_.intValue(operand.value) < 0)
      world_.reporter.abandon("range-bound", operand.span, "a range cannot hold a negative number");
    return static_cast<uint64_t>(values_.intValue(operand.value));
  };
  const uint64_t from = bound(first);
  uint64_t to = from;
  if (reader_.accept(Tok::Ellipsis) || reader_.accept(Tok::Minus)) {
    to = bound(readSoundValue());
  } else if (reader_.at(Tok::Integer)) {
    to = bound(readDashedEnd());
  }
  const uint64_t count = std::max(from, to) - std::min(from, to) + 1;
  if (numbers.size() + count > limits::kElements)
    world_.reporter.abandon("limit-elements", reader_.since(first.span),
                            elementLimitMessage(numbers.size() + count));
  world_.budget.charge(count / 4);
  numbers.reserve(numbers.empty() ? static_cast<size_t>(count) : 0);
  for (uint64_t step = 0; step < count; ++step)
    numbers.push_back(static_cast<uint32_t>(from <= to ? from + step : from - step));
}

ValueId ExpressionParser::readBitRange(Operand value) {
  const Span opening = reader_.span();
  std::vector<uint32_t> positions = readBracedRanges();
  requireWidth(positions.size(), reader_.since(opening));
  std::ranges::reverse(positions);
  if (const ValueId bits = world_.converter.pickBits(value.value, positions))
    return bits;
  const bool hasBits =
      types_.isBits(values_.type(value.value)) || values_.is(value.value, Kind::Int);
  world_.reporter.abandon(
      "bit-range", reader_.since(value.span),
      hasBits
          ? fmt::format("{}, has no bit {}", describe(world_, value.value),
                        std::ranges::max(positions))
          : fmt::format(
                "bits can be picked from bits or from an int that is already known, but this is {}",
                describe(world_, value.value)));
}

Operand ExpressionParser::readIndex() {
  const auto require = [&](Operand operand, bool holds, std::string_view wanted) {
    if (!holds)
      world_.reporter.abandon(
          "index-type", operand.span,
          fmt::format("expected {}, but found {}", wanted, describe(world_, operand.value)));
  };
  const Operand first = readValue();
  const TypeId indices = types_.listOf(types_.integer());
  Operand last;
  if (reader_.accept(Tok::Ellipsis) || reader_.accept(Tok::Minus)) {
    last = readValue();
  } else if (reader_.at(Tok::Integer)) {
    last = readDashedEnd();
  } else {
    const TypeId type = values_.type(first.value);
    require(first, type == types_.integer() || type == indices,
            "an int or a list<int> as the index");
    return first;
  }
  for (const Operand end : {first, last})
    require(end, values_.type(end.value) == types_.integer(), "an int");
  const Span span = reader_.since(first.span);
  return {make(Kind::Through, indices, {first.value, last.value}, span), span};
}

ValueId ExpressionParser::readSubscript(Operand list) {
  const TypeId type = values_.type(list.value);
  if (!types_.isList(type))
    world_.reporter.abandon(
        "index-type", list.span,
        fmt::format("only a list can be indexed, and this is {}", describe(world_, list.value)));
  const Span opening = reader_.span();
  reader_.advance();
  const TypeId indexList = types_.listOf(types_.integer());
  std::vector<ValueId> singles;
  ValueId indices;
  const auto add = [&](ValueId more) {
    indices =
        indices ? make(Kind::ListConcat, indexList, {indices, more}, reader_.since(opening)) : more;
  };
  const auto addSingles = [&] {
    if (!singles.empty())
      add(values_.node(Kind::List, indexList, singles));
    singles.clear();
  };
  bool hasComma = false;
  do {
    const ValueId index = readIndex().value;
    if (values_.type(index) == indexList) {
      addSingles();
      add(index);
    } else {
      singles.push_back(index);
    }
    hasComma = hasComma || reader_.at(Tok::Comma);
  } while (reader_.accept(Tok::Comma) && !reader_.at(Tok::RightSquare));
  reader_.expectClosing(Tok::RightSquare, "']' or ',' after this index", opening);
  if (!hasComma && !indices)
    return make(Kind::Element, types_.element(type), {list.value, singles[0]},
                reader_.since(list.span));
  addSingles();
  return make(Kind::Slice, type, {list.value, indices}, reader_.since(list.span));
}

// A record that is known shows all its fields; one that is not, only those of its type's classes.
ValueId ExpressionParser::readField(Operand record) {
  reader_.advance();
  const Name field = reader_.expectName("a field's name after '.'");
  TypeId type;
  const auto lookIn = [&](Layout layout) {
    if (const std::optional<uint32_t> slot = world_.layouts.find(layout, field.text); slot && !type)
      type = world_.layouts.fields(layout)[*slot].type;
  };
  if (values_.is(record.value, Kind::Def))
    lookIn(world_.records.of(record.value).layout);
  else if (types_.isRecord(values_.type(record.value)))
    for (const ClassId id : types_.classes(values_.type(record.value)))
      lookIn(world_.templates[id].body.layout);
  if (!type)
    refuseField(record, field);
  return make(Kind::FieldOf, type, {field.text, record.value}, reader_.since(record.span));
}

void ExpressionParser::refuseField(Operand record, Name field) {
  requireSound(record);
  const TypeId type = values_.type(record.value);
  if (!types_.isRecord(type)) {
    std::vector<Note> notes;
    if (values_.isText(record.value) &&
        values_.text(record.value) == world_.sources.text(record.span))
      notes.push_back({{},
                       "after '#' and in a record's name, a global name stands for its own text; "
                       "use !strconcat or !cast<string> to get at its value"});
    world_.reporter.abandon(
        "unknown-field", field.span,
        fmt::format("only a record has fields, and this is {}", describe(world_, record.value)),
        std::move(notes));
  }
  const bool isKnown = values_.is(record.value, Kind::Def);
  Layout layout = isKnown ? world_.records.of(record.value).layout : Layout();
  for (const ClassId id : types_.classes(type)) {
    if (world_.templates[id].body.isBroken)
      throw Abandon{};
    if (!isKnown)
      layout = world_.templates[id].body.layout;
  }
  world_.reporter.abandon(
      "unknown-field", field.span,
      fmt::format("{} has {}", isKnown ? quote(world_, record.value) : describe(world_, type),
                  noSuchField(world_, layout, field.text)));
}

[[gnu::noinline]] ValueId ExpressionParser::asText(Operand operand) {
  const TypeId type = values_.type(operand.value);
  if (!type)
    world_.reporter.abandon("paste-type", operand.span, "the unset value '?' cannot be pasted");
  return type == types_.string() ? operand.value
                                 : make(Kind::Cast, types_.string(), {operand.value}, operand.span);
}

ValueId ExpressionParser::readPaste(Operand left, TypeId expected) {
  const TypeId type = values_.type(left.value);
  const bool isList = types_.isList(type);
  if (!isList)
    left.value = asText(left);
  reader_.advance();
  // A paste with nothing after it, just before a record's parents or body, adds nothing.
  const bool isTrailing = reader_.at(Tok::Colon) || reader_.at(Tok::Semicolon) ||
                          reader_.at(Tok::LeftBrace) || isPastBareExpression();
  if (isList && isTrailing)
    return left.value;
  ValueId right;
  if (isList)
    right = readValue(expected).value;
  else
    right = isTrailing ? values_.string("") : asText(readValue({}, Mode::Name));
  return make(isList ? Kind::ListConcat : Kind::StrConcat, isList ? type : types_.string(),
              {left.value, right}, reader_.since(left.span));
}

} // namespace dagfold::tablegen
