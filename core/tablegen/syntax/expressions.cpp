#include "tablegen/syntax/expressions.h"

#include <ranges>

#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/records/blame.h"

namespace dagfold::tablegen {

void ExpressionParser::reset() {
  parts_.truncate(0);
  arguments_.truncate(0);
  bareStart_ = {};
  dagDepth_ = 0;
  isInMulticlassHeader = false;
}

Operand ExpressionParser::readValue(TypeId expected, Mode mode) {
  const Reader::Level level(reader_);
  const Span start = reader_.span();
  Tok next = reader_.kind();
  ValueId value = readSimple(expected, mode);
  for (bool isSuffix = false;; isSuffix = true) {
    const Operand result{value, reader_.since(start)};
    if (world_.transcript.isKept)
      transcribe(result, next, isSuffix);
    next = reader_.kind();
    if (next == Tok::Comma || isPastBareExpression())
      return result;
    if (next == Tok::LeftBrace && mode != Mode::Name)
      value = readBitRange(result);
    else if (next == Tok::LeftSquare)
      value = readSubscript(result);
    else if (next == Tok::Dot)
      value = readField(result);
    else if (next == Tok::Paste)
      value = readPaste(result, expected);
    else
      return result;
  }
}

// `first` starts the value, or the suffix that has just been read.
[[gnu::noinline]] void ExpressionParser::transcribe(Operand operand, Tok first, bool isSuffix) {
  using Form = Transcript::Form;
  const auto form = [&] {
    switch (first) {
    case Tok::Identifier:
      return reader_.previousKind() == Tok::Greater ? Form::Instance : Form::Name;
    case Tok::Operator:
      return Form::Call;
    case Tok::LeftParen:
      return Form::Dag;
    case Tok::LeftSquare:
      return isSuffix ? Form::Subscript : Form::List;
    case Tok::LeftBrace:
      return isSuffix ? Form::BitRange : Form::Bits;
    case Tok::Dot:
      return Form::Field;
    case Tok::Paste:
      return Form::Paste;
    default:
      return Form::Literal;
    }
  };
  const Transcript::Reading reading{operand.span, operand.value, form()};
  world_.transcript.readings.push(reading);
  if (world_.observer != nullptr)
    world_.observer->read(reading);
}

bool ExpressionParser::isPastBareExpression() const {
  return bareStart_ && reader_.depth() == 0 && (reader_.token().startsLine || reader_.at(Tok::End));
}

void ExpressionParser::requireSound(Operand operand) {
  if (!isFailed(operand.value))
    return;
  const Draft *record = scopes_.record();
  if (record == nullptr || !record->isBroken)
    reportFailure(world_, operand.value,
                  record != nullptr ? settingOf(world_, *record) : Setting{operand.span});
  throw Abandon{};
}

Operand ExpressionParser::readSoundValue(TypeId expected, Mode mode) {
  const Operand operand = readValue(expected, mode);
  requireSound(operand);
  return operand;
}

Operand ExpressionParser::readFirstValue(TypeId expected) {
  unconvertedChoice_ = {};
  Operand operand = readSoundValue(expected);
  if (unconvertedChoice_.file == operand.span.file &&
      unconvertedChoice_.byteEnd == operand.span.byteEnd) {
    world_.reporter.add({Severity::Warning,
                         "lost-value",
                         unconvertedChoice_,
                         "this value is lost, as it is in llvm-tblgen: the chosen arm does not "
                         "have the type of the whole !cond, so give it a !cast",
                         {}});
    operand.value = values_.unset();
  }
  return operand;
}

Operand ExpressionParser::readBareExpression() {
  bareStart_ = reader_.span();
  Operand operand = readValue();
  if (!isPastBareExpression())
    reader_.expect(Tok::Semicolon, "the end of the line or ';' after this expression");
  bareStart_ = {};
  operand.value = evaluator_.finish(operand.value);
  // The expression has been read to its end, so there is nothing left to abandon.
  if (isFailed(operand.value))
    reportFailure(world_, operand.value, {operand.span});
  else if (isOpen(operand.value))
    reportUnresolved(world_, operand.value, "this expression", {operand.span});
  else
    return operand;
  return {};
}

void ExpressionParser::requireWidth(uint64_t width, Span span) {
  if (width > limits::kBitsWidth)
    world_.reporter.abandon(
        "limit-bits", span,
        fmt::format("this is past the width limit of {} bits", withCommas(limits::kBitsWidth)));
}

void ExpressionParser::notePlace(Operand number) {
  world_.origins.sites.add({number.span, scopes_.definition(), number.value});
}

ValueId ExpressionParser::make(Kind kind, TypeId type, ValueSpan words, Span span) {
  const Draft *record = scopes_.record();
  const SiteId site = world_.origins.sites.add({span, scopes_.definition(), {}});
  values_.setCurrentSite(site);
  const ValueId value = evaluator_.apply(
      kind, type, words, record != nullptr || scopes_.isInBinder() || isInMulticlassHeader);
  world_.origins.sites[site].written = value;
  values_.setCurrentSite({});
  return value;
}

DAGFOLD_HOT ValueId ExpressionParser::readSimple(TypeId expected, Mode mode) {
  const Token &token = reader_.token();
  ValueId value;
  switch (token.kind) {
  case Tok::Identifier:
    return readName(mode);
  case Tok::String:
    return readStrings();
  case Tok::LeftBrace:
    return readBits();
  case Tok::LeftSquare:
    return readList(expected);
  case Tok::LeftParen:
    return readDag();
  case Tok::Operator:
    return readCall(expected);
  case Tok::Integer:
    value = values_.integer(token.number);
    break;
  case Tok::True:
  case Tok::False:
    value = values_.integer(token.kind == Tok::True ? 1 : 0);
    break;
  case Tok::Binary: {
    BitsBuilder &bits = world_.converter.builder();
    bits.addNumber(token.number, token.span.byteEnd - token.span.byteBegin - 2);
    value = bits.finish();
    break;
  }
  case Tok::Code:
    value = token.text;
    break;
  case Tok::Question:
    value = values_.unset();
    break;
  default:
    reader_.refuse("a value");
  }
  reader_.advance();
  return value;
}

ValueId ExpressionParser::readStrings() {
  const Span start = reader_.span();
  words_.truncate(0);
  do {
    words_.push(reader_.token().text);
    reader_.advance();
  } while (reader_.at(Tok::String) && !isPastBareExpression());
  return words_.size() == 1
             ? words_[0]
             : make(Kind::StrConcat, types_.string(), words_.from(0), reader_.since(start));
}

ValueId ExpressionParser::readBits() {
  const Span opening = reader_.openBrace();
  const uint32_t first = parts_.size();
  if (!reader_.at(Tok::RightBrace))
    do {
      const Operand part = readValue();
      parts_.push(part);
    } while (reader_.accept(Tok::Comma));
  reader_.closeBrace("'}' or ',' in these bits", opening);
  const ValueId bits = bitsFrom(parts_.from(first), reader_.since(opening));
  parts_.truncate(first);
  return bits;
}

// Only bits that are written out, and plain variables, may stand for several bits.
ValueId ExpressionParser::bitsFrom(std::span<const Operand> parts, Span span) {
  const auto widthOf = [&](ValueId value) {
    const Kind kind = values_.kind(value);
    const bool spreads = kind == Kind::Bits || kind == Kind::Variable || kind == Kind::Failure;
    return spreads && types_.isBits(values_.type(value))
               ? std::optional(types_.width(values_.type(value)))
               : std::nullopt;
  };
  words_.truncate(0);
  uint64_t width = 0;
  for (const Operand part : parts) {
    width += widthOf(part.value).value_or(1);
    words_.push(widthOf(part.value) ? part.value : world_.converter.cast(part.value, types_.bit()));
    if (!words_.back())
      world_.reporter.abandon(
          "bit-type", part.span,
          fmt::format("expected a bit, but found {}", describe(world_, part.value)));
  }
  requireWidth(width, span);
  BitsBuilder &bits = world_.converter.builder();
  for (const ValueId part : words_ | std::views::reverse)
    bits.addBitsOf(part, 0, widthOf(part).value_or(1));
  return bits.finish();
}

ValueId ExpressionParser::readList(TypeId expected) {
  const Span opening = reader_.span();
  const uint32_t first = parts_.size();
  if (expected && !types_.isList(expected))
    refuseList(expected, opening);
  reader_.advance();
  while (!reader_.at(Tok::RightSquare)) {
    const Operand element = readValue(expected ? types_.element(expected) : TypeId());
    parts_.push(element);
    if (!reader_.accept(Tok::Comma))
      break;
  }
  reader_.expectClosing(Tok::RightSquare, "']' or ',' in this list", opening);
  TypeId given;
  if (reader_.accept(Tok::Less)) {
    given = readType();
    reader_.expect(Tok::Greater, "'>' after the list's element type");
  }
  const Span span = reader_.since(opening);
  const TypeId type = types_.listOf(elementTypeOf(first, given, expected, span));
  words_.truncate(0);
  for (const Operand element : parts_.from(first))
    words_.push(element.value);
  return takeNode(Kind::List, type, first, span);
}

DAGFOLD_COLD void ExpressionParser::refuseList(TypeId expected, Span span) {
  world_.reporter.abandon(
      "list-type", span,
      fmt::format("expected {}, but found a list{}", describe(world_, expected),
                  types_.isBits(expected) ? "; bits stand in braces: {1, 0}" : ""));
}

DAGFOLD_COLD void ExpressionParser::refuseElement(Operand element, TypeId type) {
  world_.reporter.abandon("list-type", element.span,
                          fmt::format("expected {} in this list, but found {}",
                                      describe(world_, type), describe(world_, element.value)));
}

DAGFOLD_COLD void ExpressionParser::requireElements(uint32_t first, TypeId target) {
  for (const Operand element : parts_.from(first))
    if (const TypeId type = values_.type(element.value);
        type && target && !types_.converts(type, target))
      refuseElement(element, target);
}

// Only the elements' common type has to convert. When it does not, one of them is to blame.
DAGFOLD_COLD void ExpressionParser::refuseElements(uint32_t first, TypeId common, TypeId target,
                                                   Span span) {
  requireElements(first, target);
  world_.reporter.abandon("list-type", span,
                          fmt::format("expected a list of {}, but found a list of {}",
                                      types_.spell(target), types_.spell(common)));
}

[[gnu::noinline]] TypeId ExpressionParser::elementTypeOf(uint32_t first, TypeId given,
                                                         TypeId expected, Span span) {
  const TypeId wanted = expected ? types_.element(expected) : TypeId();
  TypeId common;
  for (const Operand element : parts_.from(first)) {
    const TypeId type = values_.type(element.value);
    if (!type || type == common)
      continue;
    const TypeId joined = common ? types_.join(common, type) : type;
    if (!joined) {
      requireElements(first, given ? given : wanted);
      refuseElement(element, common);
    }
    common = joined;
  }
  for (const TypeId target : {given, wanted}) {
    if (target && common && !types_.converts(common, target))
      refuseElements(first, common, target, span);
    common = given ? given : common;
  }
  if (!common && !wanted)
    world_.reporter.abandon("list-type", span,
                            "nothing says what this list holds; give its type, as in []<int>");
  return common ? common : wanted;
}

ValueId ExpressionParser::takeNode(Kind kind, TypeId type, uint32_t first, Span span) {
  parts_.truncate(first);
  if (words_.size() > limits::kElements)
    world_.reporter.abandon("limit-elements", span, elementLimitMessage(words_.size()));
  return values_.node(kind, type, words_.from(0));
}

// Gathers two parts for each child: its value, then its name.
ValueId ExpressionParser::readDag() {
  const Span opening = reader_.span();
  const uint32_t first = parts_.size();
  reader_.advance();
  const Token &token = reader_.token();
  const bool givesRecord = token.kind == Tok::Operator && (token.operatorKind == Kind::Cast ||
                                                           token.operatorKind == Kind::GetDagOp);
  if (!givesRecord && token.kind != Tok::Identifier && token.kind != Tok::Question &&
      token.kind != Tok::LeftSquare)
    reader_.refuse("the dag's operator",
                   {{}, "parentheses always make a dag, as in (add 1, 2); they never group"});
  ++dagDepth_;
  for (bool isOperator = true;; isOperator = false) {
    const bool isNameOnly = reader_.at(Tok::DagName);
    const Operand child = isNameOnly ? Operand{values_.unset(), {}} : readValue();
    parts_.push(child);
    parts_.push({});
    if (isNameOnly || reader_.accept(Tok::Colon)) {
      parts_.back().value = token.text;
      reader_.expect(Tok::DagName, "a name such as $src after ':'");
    }
    if (isOperator && reader_.at(Tok::Comma))
      reader_.refuse("an argument", {{}, "no comma follows a dag's operator: (add 1, 2)"});
    if (isOperator ? reader_.at(Tok::RightParen) : !reader_.accept(Tok::Comma))
      break;
  }
  --dagDepth_;
  reader_.expectClosing(Tok::RightParen, "')' or ',' in this dag", opening);
  return dagFrom(first, reader_.since(opening));
}

[[gnu::noinline]] ValueId ExpressionParser::dagFrom(uint32_t first, Span span) {
  const auto gather = [&](uint32_t from) {
    for (uint32_t index = from; index < parts_.size(); index += 2)
      words_.push(parts_[index].value);
  };
  words_.truncate(0);
  gather(first + 1);
  const ValueId names =
      words_.size() <= limits::kElements ? values_.labels(words_.from(0)) : ValueId();
  words_.truncate(0);
  words_.push(names);
  gather(first);
  return takeNode(Kind::Dag, types_.dag(), first, span);
}

} // namespace dagfold::tablegen
