#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "tablegen/lab/assist/survey.h"

namespace dagfold::tablegen::assist {

TypeId Survey::elementOf(TypeId list) const {
  return types_.isList(list) ? types_.element(list) : TypeId();
}

TypeId Survey::type(Slot slot) {
  uint32_t lists = 0;
  for (; accept(Tok::List); ++lists, slot = Slot::Type)
    accept(Tok::Less);
  TypeId found;
  if (at(Tok::Identifier)) {
    Symbol symbol = symbols_.find(Sort::Type, next_->text);
    if (!symbol.type)
      symbol = symbols_.find(Sort::Class, next_->text);
    take({.slot = slot, .symbol = symbol});
    found = symbol.type;
  } else if (accept(Tok::Bits)) {
    uint16_t width = 0;
    accept(Tok::Less);
    std::from_chars(next_->text.data(), next_->text.data() + next_->text.size(), width);
    if (accept(Tok::Integer) && accept(Tok::Greater))
      found = types_.bits(width);
  } else if (accept(Tok::Bit)) {
    found = types_.bit();
  } else if (accept(Tok::Int)) {
    found = types_.integer();
  } else if (accept(Tok::Dag)) {
    found = types_.dag();
  } else if (accept(Tok::StringType) || accept(Tok::CodeType)) {
    found = types_.string();
  }
  for (; lists > 0 && accept(Tok::Greater); --lists)
    found = found ? types_.listOf(found) : found;
  return found;
}

Survey::Known Survey::refine(Known known, const Piece *first) {
  const Span span = first < next_ ? first->span.through(next_[-1].span) : Span();
  const Transcript::Reading *reading = symbols_.readingAround(span);
  if (reading == nullptr || reading->span != span || isFailed(reading->value))
    return known;
  return {symbols_.world.values.type(reading->value), reading->value};
}

Survey::Known Survey::exactValue() {
  const Piece *first = next_;
  return refine(value(), first);
}

Survey::Known Survey::value(TypeId expected, Mode mode) {
  if (depth_ >= kDeepest) {
    pass();
    return {};
  }
  ++depth_;
  const Piece *first = next_;
  Known known = simple(expected, mode);
  const bool isBare = mode == Mode::Bare;
  while (next_ != first && !(isBare && next_->startsLine)) {
    if (at(Tok::Dot)) {
      known = refine(known, first);
      const std::vector<Made> holders = symbols_.holdersOf(known.type, known.value);
      pass();
      if (!at(Tok::Identifier))
        break;
      const Symbol field = symbols_.field(holders, next_->text);
      take({.slot = Slot::Field, .symbol = field, .expected = expected, .holders = holders});
      known = {field.type};
    } else if (accept(Tok::LeftSquare)) {
      valuesUpTo(Tok::RightSquare, types_.integer());
      known = {elementOf(known.type)};
    } else if (mode != Mode::Name && accept(Tok::LeftBrace)) {
      valuesUpTo(Tok::RightBrace, types_.integer());
      known = {};
    } else if (at(Tok::Paste)) {
      // Unless it joins lists, a global name after '#' is only text.
      const TypeId left = refine(known, first).type;
      const bool joinsText = mode == Mode::Name || (left && !types_.isList(left));
      pass();
      if (!at(Tok::LeftBrace))
        value(expected, joinsText ? Mode::Name : Mode::Plain);
      known = {joinsText ? types_.string() : left};
    } else {
      break;
    }
  }
  --depth_;
  return known;
}

Survey::Known Survey::simple(TypeId expected, Mode mode) {
  const Piece &first = *next_;
  if (first.kind == Tok::Identifier)
    return name(expected, mode);
  if (!startsValue(first.kind) && first.kind != Tok::Error)
    return {};
  take({.slot = mode == Mode::Bare ? Slot::Statement : Slot::Value, .expected = expected});
  if (first.text.starts_with('!'))
    return operation(expected);
  switch (first.kind) {
  case Tok::LeftParen:
    valuesUpTo(Tok::RightParen, {});
    return {types_.dag()};
  case Tok::LeftBrace:
    valuesUpTo(Tok::RightBrace, {});
    return {};
  case Tok::LeftSquare: {
    TypeId element = valuesUpTo(Tok::RightSquare, elementOf(expected));
    if (accept(Tok::Less)) {
      element = type();
      accept(Tok::Greater);
    }
    return {element ? types_.listOf(element) : expected};
  }
  case Tok::String:
    while (mode != Mode::Bare && accept(Tok::String)) {
    }
    [[fallthrough]];
  case Tok::Code:
    return {types_.string()};
  default:
    return {first.kind == Tok::Integer ? types_.integer() : TypeId()};
  }
}

Survey::Known Survey::name(TypeId expected, Mode mode) {
  const bool isInstance = next_[1].kind == Tok::Less;
  Mention mention{.slot = Slot::Value, .expected = expected};
  if (mode == Mode::Bare || mode == Mode::Argument)
    mention.slot = mode == Mode::Bare ? Slot::Statement : Slot::Argument;
  if (isInstance)
    mention.symbol = symbols_.find(Sort::Class, next_->text);
  else
    mention.symbol = mode == Mode::Name ? lookUpLocal(next_->text) : lookUp(next_->text);
  take(mention);
  if (isInstance)
    arguments(mention.symbol.target);
  return {mention.symbol.type,
          mention.symbol.sort == Sort::Parameter ? ValueId() : mention.symbol.value};
}

// After the operator's name.
Survey::Known Survey::operation(TypeId expected) {
  const std::optional<Kind> kind = findOperator(next_[-1].text.substr(1));
  Call outer = std::exchange(call_, {.row = kind ? &operatorOf(*kind) : nullptr});
  TypeId written;
  if (at(Tok::Less)) {
    call_.argument = SIZE_MAX;
    pass();
    written = type();
    accept(Tok::Greater);
    call_.argument = 0;
  }
  const size_t outerLocals = locals_.size();
  const bool isFold = kind == Kind::Foldl;
  const bool binds = kind && isBinder(*kind);
  std::array<TypeId, 2> operands;
  const Piece *variable = nullptr;
  if (accept(Tok::LeftParen))
    while (findItem(Tok::RightParen)) {
      const size_t index = call_.argument;
      const Want want = kind ? call_.row->wants[std::min<size_t>(index, 2)] : Want::Anything;
      if (binds && at(Tok::Identifier) && (isFold ? index == 2 || index == 3 : index == 0)) {
        variable = takeNewName();
        if (isFold)
          declare(variable, Sort::Variable, {index == 2 ? operands[0] : elementOf(operands[1])});
      } else if (binds && index < 2) {
        operands[index] = exactValue().type;
        if (!isFold)
          declare(std::exchange(variable, nullptr), Sort::Variable, {elementOf(operands[1])});
      } else if (want == Want::Int) {
        value(types_.integer());
      } else {
        const TypeId found = value(want == Want::Outer ? expected : TypeId()).type;
        operands[0] = index == 0 ? found : operands[0];
      }
      call_.argument += accept(Tok::Comma) ? 1 : 0;
    }
  locals_.resize(outerLocals);
  call_ = std::move(outer);
  if (kind == Kind::Instances && written)
    return {types_.listOf(written)};
  if (kind && operatorOf(*kind).name == "head")
    return {elementOf(operands[0])};
  return {kind == Kind::Isa || kind == Kind::Exists ? types_.bit() : written};
}

void Survey::arguments(const Template *target) {
  if (!accept(Tok::Less))
    return;
  const size_t count = target != nullptr ? target->parameters.size() : 0;
  Call outer = std::exchange(call_, {.target = target, .given = std::vector<uint8_t>(count)});
  while (findItem(Tok::Greater)) {
    const bool isNamed = at(Tok::Identifier) && next_[1].kind == Tok::Equal;
    if (isNamed) {
      size_t index = 0;
      while (index < count && symbols_.parameter(*target, index).name != next_->text)
        ++index;
      call_.argument = index;
      take({.symbol = index < count ? symbols_.parameter(*target, index) : Symbol()});
      pass();
    }
    const bool isKnown = call_.argument < count;
    value(isKnown ? target->parameters[call_.argument].type : TypeId(),
          isNamed ? Mode::Plain : Mode::Argument);
    if (isKnown)
      call_.given[call_.argument] = 1;
    if (accept(Tok::Comma))
      call_.argument = std::ranges::find(call_.given, 0) - call_.given.begin();
  }
  call_ = std::move(outer);
}

TypeId Survey::valuesUpTo(Tok closing, TypeId expected) {
  TypeId first;
  while (findItem(closing)) {
    const TypeId found = value(expected).type;
    first = first ? first : found;
  }
  return first;
}

bool Survey::findItem(Tok closing) {
  while (!accept(closing)) {
    const Tok kind = next_->kind;
    if (startsValue(kind) || kind == Tok::Error)
      return true;
    // The brackets were left open.
    if (kind == Tok::End || kind == Tok::Semicolon || kind == Tok::In || kind == Tok::Then ||
        kind == Tok::Include || startsStatement(kind) ||
        (kind >= Tok::RightParen && kind <= Tok::RightBrace))
      return false;
    pass();
  }
  return false;
}

} // namespace dagfold::tablegen::assist
