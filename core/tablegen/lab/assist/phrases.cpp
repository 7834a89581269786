#include "tablegen/lab/assist/phrases.h"

#include <algorithm>
#include <array>

#include "source/utf8.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen::assist {
namespace {

/// In the order of `kKeywords`.
constexpr std::array<const char *, kKeywords.size()> kKeywordHelp = {
    "Defines fields that records can inherit: class Name<int n> : Parent { … }",
    "Makes a record: def Name : Class<1> { … }",
    "Makes all the records of a multiclass, with its name before theirs: defm Name : Multi<1>;",
    "Lists the records that are made inside it: defset list<Class> Name = { … }",
    "Names a type: deftype Name = list<int>;",
    "Repeats statements for each element of a list or range: foreach i = 0...3 in …",
    "Chooses between statements: if condition then … else …",
    "Groups records for a defm to make: multiclass Name<int n> { def a; def b; }",
    "Reports an error unless a condition holds: assert condition, \"message\";",
    "Names a value: defvar name = 1;",
    "Prints a string, for debugging: dump !repr(value);",
    "Sets a field: let x = 1; in a body, or let x = 1 in … around statements.",
    "The type of 0 and 1.",
    "The type of a fixed number of bits: bits<8>",
    "The same type as string, for text in [{ … }].",
    "The type of an operator with arguments, which is data and computes nothing: (op a, b:$name)",
    "Starts what an if does when its condition is 0.",
    "The number 0.",
    "Declares a field that may stay unresolved.",
    "Ends the head of a let or foreach.",
    "Reads another file here: include \"name.td\"",
    "The type of signed 64-bit integers.",
    "The type of a sequence of values: list<int>",
    "The type of text.",
    "Starts what an if does when its condition holds.",
    "The number 1."};

/// What follows the slashes of a comment; nothing for a ruler or for other text.
std::string_view commentText(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of('/'), line.size()));
  line.remove_prefix(line.starts_with(' ') ? 1 : 0);
  return line.starts_with("===") || line.starts_with("---") ? "" : line;
}

std::string parentsOf(const Types &types, AncestryId ancestry) {
  constexpr size_t kMostBytes = 300;
  std::string text;
  for (const ClassId parent : types.parents(ancestry)) {
    if (text.size() > kMostBytes)
      return text + ", …";
    text.append(text.empty() ? " : " : ", ").append(types.className(parent));
  }
  return text;
}

} // namespace

std::string_view kindOf(Sort sort) {
  constexpr std::array kWords = {"",         "class", "multiclass", "record",
                                 "records",  "field", "parameter",  "variable",
                                 "variable", "type",  "file"};
  return kWords[static_cast<size_t>(sort)];
}

std::string_view helpFor(Tok keyword) {
  return kKeywordHelp[static_cast<size_t>(keyword) - static_cast<size_t>(Tok::Class)];
}

std::string commentOn(const Sources &sources, Sort sort, Span declared) {
  constexpr size_t kMostBytes = 800;
  constexpr uint32_t kMostLines = 60;
  if (!declared || sort == Sort::File)
    return {};
  Span line = sources.lineAround(declared.file, declared.byteBegin);
  const std::string_view whole = sources.text(line);
  const std::string_view head = whole.substr(0, declared.byteBegin - line.byteBegin);
  // What is said of a line is about the first thing that it declares.
  if (head.find_first_of("{;") != std::string_view::npos ||
      (sort == Sort::Parameter && head.find("class ") != std::string_view::npos))
    return {};
  std::string text;
  const size_t slashes = whole.find("//", head.size());
  if (slashes != std::string_view::npos && whole.find('"', slashes) == std::string_view::npos)
    text = commentText(whole.substr(slashes));
  const bool looksAbove = text.empty();
  const uint32_t start = byteOrderMarkLength(sources.text(declared.file));
  for (uint32_t count = 0; looksAbove && line.byteBegin > start && count < kMostLines; ++count) {
    line = sources.lineAround(declared.file, line.byteBegin - 1);
    std::string_view above = sources.text(line);
    above.remove_prefix(std::min(above.find_first_not_of(" \t"), above.size()));
    if (!above.starts_with("//"))
      break;
    above = commentText(above);
    // Lines are joined into paragraphs, but for those that are laid out by hand.
    if (!text.empty() && text[0] != '\n')
      text.insert(0,
                  above.empty() || text[0] == ' ' || text[0] == '*' || text[0] == '-' ? "\n" : " ");
    text.insert(0, above);
  }
  text.erase(0, text.find_first_not_of('\n'));
  if (text.size() > kMostBytes)
    text.replace(characterStart(text, kMostBytes), std::string::npos, "…");
  return text;
}

inspect::Usage usageOf(const Symbols &symbols, const Template &target, size_t argument) {
  constexpr size_t kMostParameters = 100;
  constexpr size_t kDefaultBytes = 40;
  const World &world = symbols.world;
  inspect::Usage usage{.before = std::string(world.values.text(target.name))};
  std::string *text = &usage.before;
  const size_t count = std::min(target.parameters.size(), kMostParameters);
  for (size_t index = 0; index < count; ++index) {
    const Symbol parameter = symbols.parameter(target, index);
    *text += index == 0 ? "<" : ", ";
    std::string &own = index == argument ? usage.parameter : *text;
    own += declarationOf(symbols, parameter);
    if (!isIncomplete(parameter.value))
      own.append(" = ").append(toText(world, parameter.value, kDefaultBytes));
    if (index == argument) {
      text = &usage.after;
      usage.help = commentOn(world.sources, Sort::Parameter, parameter.span);
    }
  }
  if (count > 0)
    *text += count < target.parameters.size() ? ", …>" : ">";
  return usage;
}

inspect::Usage usageOf(const Operator &row, size_t argument) {
  const std::string text = std::string("!").append(row.name).append(row.usage);
  if (argument == SIZE_MAX)
    return {.before = text, .help = std::string(row.help)};
  size_t begin = text.find('(') + 1;
  // The last that is listed stands for any further ones.
  for (; argument > 0 && text.find(',', begin) != std::string::npos; --argument)
    begin = text.find(',', begin) + 2;
  const size_t end = text.find_first_of(",)", begin);
  return {text.substr(0, begin), text.substr(begin, end - begin), text.substr(end),
          std::string(row.help)};
}

std::string declarationOf(const Symbols &symbols, const Symbol &symbol) {
  const std::string name(symbol.name);
  const std::string detail = detailOf(symbols, symbol);
  switch (symbol.sort) {
  case Sort::Class:
    return "class " + name + detail + parentsOf(symbols.world.types, symbol.holder.ancestry);
  case Sort::Multiclass:
    return "multiclass " + name + detail;
  case Sort::Record:
    return "def " + name + detail;
  case Sort::Type:
    return "deftype " + name + " = " + detail;
  default:
    return detail.empty() ? name : detail + " " + name;
  }
}

std::string detailOf(const Symbols &symbols, const Symbol &symbol) {
  const World &world = symbols.world;
  if (symbol.sort == Sort::Class || symbol.sort == Sort::Multiclass)
    return usageOf(symbols, *symbol.target, SIZE_MAX).before.substr(symbol.name.size());
  if (symbol.sort == Sort::Record)
    return parentsOf(world.types, world.records.of(symbol.value).ancestry);
  return symbol.type ? world.types.spell(symbol.type) : "";
}

} // namespace dagfold::tablegen::assist
