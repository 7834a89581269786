#include "metadata/assist.h"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "metadata/lexer.h"
#include "metadata/records.h"
#include "metadata/schema.h"

namespace dagfold::metadata {
namespace {

using inspect::Offer;

/// A bracket that is still open.
struct Bracket {
  /// Of the node or record that it belongs to, if any.
  const Schema *schema = nullptr;
  const RecordKind *record = nullptr;
  /// The field whose value is being written.
  const Field *field = nullptr;
  std::vector<const Field *> given;
  uint32_t commas = 0;
};

/// How some text that need not be valid ends.
struct Context {
  Bracket bracket;
  bool isInFunction = false;
  /// The word or name that reaches the end of the text, and the token before that.
  std::string typed;
  std::string previous;
};

/// Reads from the last line that starts in the first column, as a definition does.
uint32_t statementStart(std::string_view text) {
  size_t start = text.size();
  while (start > 0) {
    start = text.rfind('\n', start - 1) + 1;
    if (start < text.size() &&
        (text[start] == '!' || text[start] == '@' || text.substr(start).starts_with("define")))
      return static_cast<uint32_t>(start);
    start -= start > 0 ? 1 : 0;
  }
  return 0;
}

Context contextAfter(std::string_view before) {
  const std::string text(before.substr(statementStart(before)));
  Lexer lexer(text, 0);
  std::vector<Bracket> open(1);
  Context context;
  Token previous;
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    if (token.span().byteEnd == text.size() && token.kind != TokenKind::Label &&
        (token.kind != TokenKind::Punctuation || token.is('!'))) {
      context.typed = token.text;
      break;
    }
    Bracket &inner = open.back();
    if (token.is('{') && open.size() == 1 && text.starts_with("define") && !previous.is('!')) {
      context.isInFunction = true;
    } else if (token.opens()) {
      const auto record = std::ranges::find(kRecordKinds, previous.text, &RecordKind::word);
      open.push_back(
          {schemaNamed(previous.text), record != kRecordKinds.end() ? &*record : nullptr});
    } else if (token.closes() && open.size() > 1) {
      open.pop_back();
    } else if (token.is(',')) {
      inner.field = nullptr;
      ++inner.commas;
    } else if (token.kind == TokenKind::Label && inner.schema != nullptr) {
      inner.field = inner.schema->find(token.text.substr(0, token.text.size() - 1));
      inner.given.push_back(inner.field);
    }
    previous = token;
  }
  context.isInFunction = (context.isInFunction || text.starts_with('@')) && open.size() == 1;
  context.bracket = std::move(open.back());
  context.previous = previous.text;
  return context;
}

std::string typeOf(const Field &field) {
  if (field.topic != Topic::None)
    return std::string(vocabularyOf(field.topic).what);
  switch (field.type) {
  case FieldType::Node:
    return "a node or null";
  case FieldType::NodeNotNull:
    return "a node";
  case FieldType::String:
  case FieldType::StringNotEmpty:
  case FieldType::StringEvenEmpty:
    return "a string";
  case FieldType::Operands:
    return "a list";
  case FieldType::Boolean:
    return "true or false";
  default:
    return field.isOperand() ? "a number or a node" : "a number";
  }
}

std::string helpOf(const Field &field) {
  if (!field.isOperand())
    return fmt::format("{} It is kept in the node, and has no id.", field.help);
  return fmt::format("{} It is operand {}{}, whatever its place in the text.", field.help,
                     field.position, field.type == FieldType::Operands ? " and onwards" : "");
}

void offerTerms(Topic topic, std::vector<Offer> &offers) {
  for (const Vocabulary::Term &term : vocabularyOf(topic).terms)
    offers.push_back({term.word, "constant", fmt::format("{:#x}", term.value)});
}

} // namespace

std::span<const inspect::Word> words() {
  static const std::vector<std::string> forms = [] {
    std::vector<std::string> made;
    for (const Schema &schema : schemas()) {
      std::string fields;
      for (const Field &field : schema.fields)
        if (field.isRequired)
          fields.append(field.name) += ":, ";
      made.push_back(
          fmt::format("{}({}{})", schema.word, fields, schema.kind == Kind::AssignId ? "" : "…"));
    }
    return made;
  }();
  static const std::vector<inspect::Word> all = [] {
    std::vector<inspect::Word> made = {
        {"distinct", "keyword", "distinct",
         "A node that is equal to no other, whatever it holds. Under a uniqued node, the walk "
         "delays it."},
        {"null", "keyword", "null", "No operand."},
        {"metadata", "keyword", "metadata", "Passes metadata to a call."}};
    for (size_t index = 1; index < forms.size(); ++index)
      made.push_back({schemas()[index].word, "class", forms[index], schemas()[index].help});
    for (const RecordKind &kind : kRecordKinds)
      made.push_back({kind.word, "record", kind.form, kind.help});
    return made;
  }();
  return all;
}

std::optional<inspect::Completion> complete(std::string_view before) {
  const Context context = contextAfter(before);
  const Bracket &bracket = context.bracket;
  inspect::Completion completion{.typed = context.typed, .isClosed = true};
  std::vector<Offer> &offers = completion.offers;
  if (context.isInFunction && context.previous == "," && context.typed.starts_with('!')) {
    completion.isClosed = false;
    for (std::string_view rest = kFixedKinds; !rest.empty();)
      offers.push_back({std::string("!").append(takeWord(rest)), "attachment"});
    return completion;
  }
  if (bracket.schema == nullptr || bracket.schema->kind == Kind::ArgList)
    return std::nullopt;
  if (bracket.schema->kind == Kind::Expression) {
    offerTerms(context.typed.starts_with("DW_A") ? Topic::Encoding : Topic::Operation, offers);
  } else if (context.previous == "(" || context.previous == ",") {
    for (const Field &field : bracket.schema->fields)
      if (std::ranges::find(bracket.given, &field) == bracket.given.end())
        offers.push_back({std::string(field.name) + ": ", "field", typeOf(field), helpOf(field),
                          field.isRequired ? 3U : 2U});
  } else if (bracket.field != nullptr && bracket.field->type == FieldType::Boolean) {
    offers = {{"true", "keyword"}, {"false", "keyword"}};
  } else if (bracket.field != nullptr && !bracket.field->isOperand()) {
    offerTerms(bracket.field->topic, offers);
  } else {
    return std::nullopt;
  }
  return completion;
}

std::optional<inspect::Usage> usage(std::string_view before) {
  const Bracket bracket = contextAfter(before).bracket;
  if (bracket.record != nullptr) {
    const std::string_view form = bracket.record->form;
    size_t begin = form.find('(') + 1;
    for (uint32_t index = 0; index < bracket.commas && form.find(',', begin) < form.size(); ++index)
      begin = form.find(',', begin) + 2;
    const size_t end = form.find_first_of(",)", begin);
    return inspect::Usage{std::string(form.substr(0, begin)),
                          std::string(form.substr(begin, end - begin)),
                          std::string(form.substr(end)), std::string(bracket.record->help)};
  }
  if (bracket.field == nullptr)
    return std::nullopt;
  return inspect::Usage{fmt::format("{}(", bracket.schema->word),
                        fmt::format("{}: {}", bracket.field->name, typeOf(*bracket.field)), ", …)",
                        helpOf(*bracket.field)};
}

std::optional<inspect::Description> describeField(std::string_view source, Span place) {
  const uint32_t start = statementStart(source.substr(0, place.byteBegin));
  Lexer lexer(source, start);
  Token token = lexer.next();
  while (token.kind != TokenKind::End &&
         token.span().byteEnd + (token.kind == TokenKind::Word ? 1 : 0) <= place.byteBegin)
    token = lexer.next();
  if (!token.span().contains(place))
    return std::nullopt;
  const Bracket bracket = contextAfter(source.substr(0, token.span().byteEnd)).bracket;
  if (token.kind == TokenKind::Label && bracket.field != nullptr)
    return inspect::Description{
        .span = token.span(),
        .kind = fmt::format("field of {}", bracket.schema->word.substr(1)),
        .title = fmt::format("{}: {}", bracket.field->name, typeOf(*bracket.field)),
        .help = helpOf(*bracket.field)};
  if (token.kind != TokenKind::Word || bracket.schema == nullptr)
    return std::nullopt;
  const Vocabulary &vocabulary =
      vocabularyOf(bracket.field != nullptr ? bracket.field->topic : Topic::Operation);
  const std::optional<uint32_t> value = vocabulary.valueOf(token.text);
  if (!value)
    return std::nullopt;
  return inspect::Description{.span = token.span(),
                              .kind = std::string(vocabulary.what.substr(2)),
                              .title = std::string(token.text),
                              .values = {fmt::format("{:#x}", *value)}};
}

} // namespace dagfold::metadata
