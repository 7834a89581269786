#include "metadata/node_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "metadata/values.h"
#include "source/suggest.h"

namespace dagfold::metadata {

uint32_t NodeReader::takeName() {
  const Token token = cursor_.take();
  const Integer number = *integerOf(token.text.substr(1));
  if (number.isHuge || number.magnitude >= UINT32_MAX)
    cursor_.fail("number-out-of-range", token.span(),
                 "the highest name that a node can have is !4294967294");
  return static_cast<uint32_t>(number.magnitude) + 1;
}

NodeReader::Name &NodeReader::named(uint32_t name) {
  if (name > cursor_.run.source.size() / sizeof(Name))
    return sparseNames_[name];
  if (name >= names_.size())
    names_.resize(name + 1);
  return names_[name];
}

void NodeReader::readDefinition() {
  const Token start = cursor_.token;
  const uint32_t name = takeName();
  cursor_.expect('=');
  Name &known = named(name);
  if (known.definedAt != 0) {
    const Token first = Lexer(cursor_.run.source, known.definedAt - 1).next();
    cursor_.run.reporter.abandon("redefined-node", start.span(),
                                 quote(start.text) + " is already defined",
                                 {{first.span(), "it is first defined here"}});
  }
  // Even if the rest has an error, its uses have none.
  known.definedAt = start.byteBegin + 1;
  const bool isDistinct = cursor_.accept(std::string_view("distinct"));
  if (!isAtNode())
    cursor_.failExpecting("a node, such as !{…} or !DIFile(…)",
                          cursor_.token.is('!') ? "a string can only be an operand: !{!\"text\"}"
                                                : "");
  const NodeId node = readWritten(isDistinct, name, start.span());
  module_.definitions.push_back({name, node, cursor_.since(start.span())});
  cursor_.run.mention(start.span(), node, inspect::Role::Definition);
  if (const NodeId placeholder = std::exchange(named(name).node, node))
    graph_.replace(placeholder, node);
}

NodeId NodeReader::readReference() {
  const Span span = cursor_.token.span();
  const uint32_t name = takeName();
  NodeId &node = named(name).node;
  node = node ? graph_.current(node) : graph_.placeholder(name, span);
  cursor_.run.mention(span, node, inspect::Role::Use);
  return node;
}

void NodeReader::finish() {
  const auto check = [&](uint32_t name, const Name &known) {
    if (known.definedAt == 0 && known.node)
      cursor_.run.reporter.error("undefined-node", graph_[known.node].span,
                                 fmt::format("'!{}' is never defined", name - 1));
  };
  for (uint32_t name = 0; name < names_.size(); ++name)
    check(name, names_[name]);
  for (const auto &[name, known] : sparseNames_)
    check(name, known);
}

NodeId NodeReader::readString(const Token &first, const Token &string) {
  const Span span = cursor_.since(first.span());
  const NodeId node = graph_.leaf(Kind::String, unescaped(string.text, buffer_), span);
  cursor_.run.mention(span, node);
  return node;
}

NodeId NodeReader::readValue(uint32_t function) {
  const Span start = cursor_.token.span();
  const bool isLocal = readTypedValue(cursor_, buffer_);
  const Span span = cursor_.since(start);
  if (isLocal && function == 0)
    cursor_.fail("misplaced-local", span, "a node cannot hold a value that is local to a function",
                 "only a debug record, a 'metadata' argument or a !DIArgList in one of those can");
  const NodeId node = isLocal ? graph_.leaf(Kind::Local, buffer_, span, function)
                              : graph_.leaf(Kind::Constant, buffer_, span);
  cursor_.run.mention(span, node);
  return node;
}

NodeId NodeReader::readArguments(uint32_t function) {
  const Span start = cursor_.take().span();
  words_.truncate(0);
  cursor_.expect('(');
  if (!cursor_.token.is(')')) {
    do
      words_.push(readValue(function).raw);
    while (cursor_.accept(','));
  }
  cursor_.expect(')');
  const NodeId node =
      graph_.make({Kind::ArgList, words_.from(0), words_.size(), cursor_.since(start)});
  cursor_.run.mention(cursor_.since(start), node);
  return node;
}

bool NodeReader::isAtNode() const {
  if (cursor_.token.kind == TokenKind::Named)
    return !cursor_.isAtFreshEntity();
  return cursor_.token.is('!') && cursor_.peek().is('{');
}

NodeId NodeReader::readSimple() {
  if (cursor_.token.startsLine && cursor_.isAtFreshEntity())
    cursor_.failExpecting("metadata");
  if (cursor_.token.kind == TokenKind::Slot)
    return readReference();
  if (cursor_.token.is("distinct"))
    cursor_.fail("misplaced-distinct", cursor_.token.span(),
                 "a distinct node cannot be written inside another",
                 "give it a name of its own: !9 = distinct !{…}");
  if (!cursor_.token.is('!'))
    return readValue(0);
  const Token mark = cursor_.take();
  if (cursor_.token.kind != TokenKind::String)
    cursor_.failExpecting("a number, a string or '{' after '!'");
  return readString(mark, cursor_.take());
}

NodeId NodeReader::readNode() {
  if (isAtNode())
    return readWritten(false, 0, cursor_.token.span());
  if (cursor_.token.kind != TokenKind::Slot && !cursor_.token.is("distinct"))
    cursor_.failExpecting("a node, such as !0");
  return readSimple();
}

NodeId NodeReader::readOperand(uint32_t function) {
  if (cursor_.token.is("!DIArgList"))
    return readArguments(function);
  if (isAtNode())
    return readNode();
  return cursor_.token.text.starts_with('!') ? readSimple() : readValue(function);
}

NodeId NodeReader::readWritten(bool isDistinct, uint32_t name, Span start) {
  open_.truncate(0);
  words_.truncate(0);
  open();
  for (bool isAfterOperand = false;;) {
    isAfterOperand = resume(isAfterOperand);
    if (!isAfterOperand) {
      open();
      continue;
    }
    const bool isOutermost = open_.size() == 1;
    Draft draft = close(isOutermost && isDistinct);
    const Span written = draft.span;
    if (isOutermost) {
      draft.name = name;
      draft.span = cursor_.since(start);
    }
    const NodeId node = graph_.make(draft);
    if (draft.name == 0)
      cursor_.run.mention(written, node);
    if (isOutermost)
      return node;
    words_.truncate(open_.pop().firstWord);
    give(node);
  }
}

void NodeReader::open() {
  const Token word = cursor_.take();
  const Schema *schema = word.is('!') ? &schemaOf(Kind::Tuple) : schemaNamed(word.text);
  if (schema == nullptr) {
    Suggestion suggestion(word.text);
    for (const Schema &known : schemas().subspan(1))
      suggestion.consider(known.word);
    cursor_.fail("unknown-node-kind", word.span(),
                 quote(word.text) + " is not a kind of node" + suggestion.text(),
                 cursor_.token.is('(') ? "" : "named metadata cannot be an operand");
  }
  if (schema->kind == Kind::ArgList)
    cursor_.fail("misplaced-local", word.span(),
                 "a !DIArgList can only be written in a debug record or a 'metadata' argument");
  cursor_.expect(word.is('!') ? '{' : '(');
  open_.push({schema, word.byteBegin, words_.size(), nullptr, 0, word.is('!')});
  std::fill_n(words_.extend(schema->operands.size()), schema->operands.size(), 0);
  words_.append(schema->initialNumbers);
}

void NodeReader::give(NodeId operand) {
  const Open &node = open_.back();
  if (node.isInList)
    words_.push(operand.raw);
  else
    words_[node.firstWord + node.field->position] = operand.raw;
}

bool NodeReader::readList(bool isAfterOperand) {
  for (; !cursor_.accept('}'); isAfterOperand = true) {
    if (isAfterOperand && !cursor_.accept(','))
      cursor_.failExpecting("',' or '}'");
    if (isAtNode())
      return false;
    give(cursor_.accept(std::string_view("null")) ? NodeId() : readSimple());
  }
  return true;
}

bool NodeReader::resume(bool isAfterOperand) {
  Open &node = open_.back();
  if (node.schema->kind == Kind::Expression) {
    readElements();
    return true;
  }
  for (;; isAfterOperand = false) {
    if (node.isInList) {
      if (!readList(isAfterOperand))
        return false;
      node.isInList = false;
    }
    if (node.schema->kind == Kind::Tuple || cursor_.accept(')'))
      return true;
    if (node.field != nullptr && !cursor_.accept(','))
      cursor_.failExpecting("',' or ')'");
    beginField();
    if (!readField())
      return false;
  }
}

Draft NodeReader::close(bool isDistinct) {
  const Open &node = open_.back();
  const Schema &schema = *node.schema;
  checkFields(node, isDistinct);
  // The further operands of a generic node were put after its numbers.
  uint32_t *numbers = numbersOf(node);
  std::rotate(numbers, numbers + schema.initialNumbers.size(), words_.end());
  const std::span<const uint32_t> words = words_.from(node.firstWord);
  const size_t operandCount =
      schema.kind == Kind::Expression ? 0 : words.size() - schema.initialNumbers.size();
  return {schema.kind, words, static_cast<uint32_t>(operandCount),
          cursor_.since({kMainFile, node.byteBegin, node.byteBegin}), isDistinct};
}

} // namespace dagfold::metadata
