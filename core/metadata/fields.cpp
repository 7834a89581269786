// The part of `NodeReader` that reads what stands between the parentheses of a `DI…` node.

#include <array>
#include <bit>

#include <fmt/format.h>

#include "metadata/node_reader.h"
#include "metadata/values.h"
#include "source/suggest.h"

namespace dagfold::metadata {
namespace {

bool isNumeral(const Token &token) {
  return token.kind == TokenKind::Word && integerOf(token.text).has_value();
}

[[noreturn]] void failUnknownWord(const Cursor &cursor, const Vocabulary &vocabulary) {
  const Token &token = cursor.token;
  if (token.kind != TokenKind::Word || cursor.isAtFreshEntity())
    cursor.failExpecting(fmt::format("{}, such as {}", vocabulary.what, vocabulary.terms[1].word));
  Suggestion suggestion(token.text);
  for (const Vocabulary::Term &term : vocabulary.terms)
    suggestion.consider(term.word);
  cursor.fail("unknown-word", token.span(),
              fmt::format("{} is not {}{}", quote(token.text), vocabulary.what, suggestion.text()));
}

} // namespace

uint64_t NodeReader::readNumber(const Field &field) {
  const Token token = cursor_.token;
  const std::optional<Integer> number = integerOf(token.text);
  if (!number && field.topic != Topic::None) {
    const Vocabulary &vocabulary = vocabularyOf(field.topic);
    const std::optional<uint32_t> value = vocabulary.valueOf(token.text);
    if (!value)
      failUnknownWord(cursor_, vocabulary);
    cursor_.take();
    return *value;
  }
  if (!number)
    cursor_.failExpecting("a number");
  const uint64_t most = UINT64_MAX >> (64 - field.width);
  if (number->isNegative || number->isHuge || number->magnitude > most)
    cursor_.fail("number-out-of-range", token.span(),
                 fmt::format("this must be from 0 to {}", withCommas(most)));
  cursor_.take();
  return static_cast<uint64_t>(number->magnitude);
}

uint64_t NodeReader::readSigned(uint32_t width) {
  const std::optional<Integer> number = integerOf(cursor_.token.text);
  if (!number)
    cursor_.failExpecting("a number");
  const uint64_t half = uint64_t{1} << (width - 1);
  if (number->isHuge || number->magnitude > half - (number->isNegative ? 0 : 1))
    cursor_.fail(
        "number-out-of-range", cursor_.token.span(),
        fmt::format("this must be from -{} to {}", withCommas(half), withCommas(half - 1)));
  cursor_.take();
  return static_cast<uint64_t>(number->bits());
}

void NodeReader::readElements() {
  constexpr Field kElement{.width = 64, .topic = Topic::Operation};
  constexpr Field kEncoding{.topic = Topic::Encoding};
  if (!cursor_.token.is(')')) {
    do {
      const bool isEncoding = cursor_.token.text.starts_with("DW_ATE_");
      const uint64_t element = readNumber(isEncoding ? kEncoding : kElement);
      kElement.write(words_.extend(2), element);
    } while (cursor_.accept(','));
  }
  if (!cursor_.accept(')'))
    cursor_.failExpecting("',' or ')'");
}

void NodeReader::beginField() {
  Open &node = open_.back();
  const Schema &schema = *node.schema;
  const Token label = cursor_.token;
  if (label.kind != TokenKind::Label) {
    const size_t lacking = std::countr_one(node.given);
    cursor_.failExpecting(lacking < schema.fields.size()
                              ? fmt::format("a field such as '{}:'", schema.fields[lacking].name)
                              : "')'");
  }
  const std::string_view name = label.text.substr(0, label.text.size() - 1);
  node.field = schema.find(name, node.field != nullptr ? node.field - schema.fields.data() + 1 : 0);
  if (node.field == nullptr) {
    Suggestion suggestion(name);
    for (const Field &field : schema.fields)
      suggestion.consider(field.name);
    cursor_.fail("unknown-field", label.span(),
                 fmt::format("{} has no field {}{}", schema.word, quote(name), suggestion.text()));
  }
  const uint32_t bit = 1U << (node.field - schema.fields.data());
  if ((node.given & bit) != 0)
    cursor_.fail("repeated-field", label.span(), quote(name) + " is given twice");
  node.given |= bit;
  cursor_.take();
}

NodeId NodeReader::readNumericOperand(const Field &field) {
  const Span span = cursor_.token.span();
  const uint64_t bits =
      field.type == FieldType::NodeOrSize ? readNumber({.width = 64}) : readSigned(64);
  NodeId node;
  if (field.type == FieldType::NodeOrExpression) {
    const std::array<uint32_t, 4> words = {*vocabularyOf(Topic::Operation).valueOf("DW_OP_consts"),
                                           0, static_cast<uint32_t>(bits),
                                           static_cast<uint32_t>(bits >> 32)};
    node = graph_.make({Kind::Expression, words, 0, span});
  } else {
    node = graph_.leaf(Kind::Constant, "i64 " + std::to_string(static_cast<int64_t>(bits)), span);
  }
  cursor_.run.mention(span, node);
  return node;
}

bool NodeReader::readField() {
  Open &node = open_.back();
  const Field &field = *node.field;
  const Token first = cursor_.token;
  uint64_t number = 0;
  switch (field.type) {
  case FieldType::NodeOrSize:
  case FieldType::NodeOrBound:
  case FieldType::NodeOrExpression:
    if (isNumeral(first)) {
      give(readNumericOperand(field));
      return true;
    }
    [[fallthrough]];
  case FieldType::Node:
  case FieldType::NodeNotNull:
    if (isAtNode())
      return false;
    if (!cursor_.accept(std::string_view("null")))
      give(readSimple());
    else if (field.type == FieldType::NodeNotNull)
      cursor_.fail("empty-field", first.span(), quote(field.name) + " cannot be null");
    return true;
  case FieldType::String:
  case FieldType::StringNotEmpty:
  case FieldType::StringEvenEmpty:
    if (first.kind != TokenKind::String)
      cursor_.failExpecting("a string, such as \"text\"");
    cursor_.take();
    if (!first.is("\"\"") || field.type == FieldType::StringEvenEmpty)
      give(readString(first, first));
    else if (field.type == FieldType::StringNotEmpty)
      cursor_.fail("empty-field", first.span(), quote(field.name) + " cannot be empty");
    return true;
  case FieldType::Operands:
    cursor_.expect('{');
    node.isInList = true;
    return true;
  case FieldType::Unsigned:
    number = readNumber(field);
    break;
  case FieldType::Signed:
    number = readSigned(field.width);
    break;
  case FieldType::Boolean:
    if (!first.is("true") && !first.is("false"))
      cursor_.failExpecting("'true' or 'false'");
    number = cursor_.take().is("true") ? 1 : 0;
    break;
  case FieldType::Flags:
    do
      number |= readNumber(field);
    while (cursor_.accept('|'));
    break;
  case FieldType::Integer: {
    const std::optional<Integer> value = integerOf(first.text);
    if (!value)
      cursor_.failExpecting("a number");
    cursor_.take();
    if (value->isHuge || value->magnitude != 0)
      number = graph_.digits(value->isHuge ? std::string(first.text) : value->decimal());
  }
  }
  field.write(numbersOf(node), number);
  return true;
}

/// Also gives the words one form, where several spellings mean the same.
void NodeReader::checkFields(const Open &node, bool isDistinct) {
  const Schema &schema = *node.schema;
  const Span word{kMainFile, node.byteBegin,
                  node.byteBegin + static_cast<uint32_t>(schema.word.size())};
  uint32_t *numbers = numbersOf(node);
  const auto isGiven = [&](const Field *field) {
    return (node.given >> (field - schema.fields.data()) & 1) != 0;
  };
  const auto require = [&](const Field *field) {
    if (!isGiven(field))
      cursor_.fail("missing-field", word,
                   fmt::format("{} needs the field '{}'", schema.word, field->name));
  };
  // Gives a number, and puts its default in its place.
  const auto extract = [&](std::string_view name) {
    const Field &field = *schema.find(name);
    return std::exchange(numbers[field.position], static_cast<uint32_t>(field.initial));
  };
  for (const Field &field : schema.fields)
    if (field.isRequired)
      require(&field);

  bool mustBeDistinct = schema.kind == Kind::AssignId || schema.kind == Kind::CompileUnit;
  switch (schema.kind) {
  case Kind::CompileUnit:
    if (!isGiven(schema.find("sourceLanguageName")))
      require(schema.find("language"));
    break;
  case Kind::DerivedType:
    // Without a key, the fields that follow it say nothing.
    if (const Field *key = schema.find("ptrAuthKey"); numbers[key->position] == 0)
      std::fill(numbers + key->position, numbers + schema.initialNumbers.size(), 0);
    break;
  case Kind::File:
    if (isGiven(schema.find("checksum")) || isGiven(schema.find("checksumkind"))) {
      require(schema.find("checksum"));
      require(schema.find("checksumkind"));
    }
    break;
  case Kind::GlobalVariable:
    // Its name is two of its operands.
    words_[node.firstWord + 4] = words_[node.firstWord + 1];
    break;
  case Kind::Subprogram: {
    constexpr uint32_t kDefinition = 8;
    const uint32_t older = extract("virtuality") | extract("isLocal") << 2 |
                           extract("isDefinition") << 3 | extract("isOptimized") << 4;
    const Field *flags = schema.find("spFlags");
    if (!isGiven(flags))
      flags->write(numbers, older);
    mustBeDistinct = (numbers[flags->position] & kDefinition) != 0;
    break;
  }
  default:
    break;
  }
  if (mustBeDistinct && !isDistinct)
    cursor_.fail("missing-distinct", word,
                 fmt::format("{} must be distinct", schema.kind == Kind::Subprogram
                                                        ? "a !DISubprogram that is a definition"
                                                        : schema.word),
                 schema.kind == Kind::Subprogram ? "'spFlags: 0' makes it a declaration" : "");
}

} // namespace dagfold::metadata
