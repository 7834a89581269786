#include <algorithm>
#include <functional>

#include <ankerl/unordered_dense.h>

#include "tablegen/lab/assist/answers.h"

namespace dagfold::tablegen::assist {
namespace {

constexpr size_t kMostUses = 500;

/// Visits each mention of a symbol, in `first` and then in the other files.
void forEachUse(Symbols &symbols, const Symbol &wanted, FileId first,
                const std::function<void(const Mention &)> &visit) {
  const World &world = symbols.world;
  // Only the files that hold this text are read.
  std::string_view clue = wanted.name;
  if (wanted.sort == Sort::File)
    clue.remove_prefix(clue.rfind('/') + 1);
  ankerl::unordered_dense::set<uint32_t> made;
  if (wanted.sort == Sort::Maker)
    for (const RecordId id : symbols.recordsMadeAt(wanted.span)) {
      made.insert(world.records[id].value.raw);
      if (world.values.text(world.records[id].name).find(wanted.name) == std::string_view::npos)
        clue = "";
    }
  const bool goesByName = wanted.sort != Sort::Maker && wanted.sort != Sort::Field &&
                          wanted.sort != Sort::Parameter && wanted.sort != Sort::Variable;
  const std::vector<Span> definitions = symbols.definitionsOf(wanted);
  const auto check = [&](const Survey &, const Mention &mention) {
    const Symbol &symbol = mention.symbol;
    if ((symbol.sort == Sort::Record && made.contains(symbol.value.raw)) ||
        (symbol.sort == wanted.sort && symbol.name == wanted.name &&
         (goesByName || symbols.definitionsOf(symbol) == definitions)))
      visit(mention);
  };
  for (uint32_t number = 0; number <= world.sources.size(); ++number) {
    const FileId file = number == 0 ? first : FileId(number);
    const std::string &text = world.sources.text(file);
    if (number != first.raw && text.find(clue) != std::string::npos)
      Survey::run(symbols, text, file, check);
  }
}

} // namespace

Pointed pointedAt(Symbols &symbols, Span place) {
  Pointed pointed;
  const auto isWord = [](Tok kind) {
    return kind == Tok::Identifier || kind == Tok::Operator || isKeyword(kind);
  };
  Survey::run(symbols, symbols.world.sources.text(place.file), place.file,
              [&](const Survey &survey, const Mention &mention) {
                const Piece &piece = *mention.piece;
                if (piece.span.contains(place) &&
                    (isWord(piece.kind) || !isWord(pointed.piece.kind)))
                  pointed = {piece, mention.slot, mention.symbol, mention.declares,
                             survey.enclosingClass()};
              });
  return pointed;
}

std::vector<Span> searchDefinitions(Symbols &symbols, const Symbol &symbol) {
  std::vector<Span> spans = symbols.definitionsOf(symbol);
  if (spans.empty() && (symbol.sort == Sort::Global || symbol.sort == Sort::Type))
    forEachUse(symbols, symbol, kMainFile, [&](const Mention &mention) {
      if (mention.declares)
        spans.push_back(mention.piece->span);
    });
  return spans;
}

inspect::Uses usesAt(Symbols &symbols, Span place) {
  const Symbol symbol = pointedAt(symbols, place).symbol;
  if (symbol.sort == Sort::None)
    return {};
  inspect::Uses uses{.name = std::string(symbol.name)};
  const auto add = [&](Span span) {
    if (uses.count++ >= kMostUses)
      return;
    // A let around statements is met after what they hold.
    auto after = uses.spans.end();
    while (after != uses.spans.begin() && after[-1].file == span.file &&
           after[-1].byteBegin > span.byteBegin)
      --after;
    uses.spans.insert(after, span);
  };
  bool isDeclared = false;
  forEachUse(symbols, symbol, place.file, [&](const Mention &mention) {
    isDeclared = isDeclared || mention.declares;
    add(mention.piece->span);
  });
  // No token spells the name of a record that a defm or a loop makes.
  if (!isDeclared && symbol.sort == Sort::Record)
    for (const Span span : symbols.definitionsOf(symbol))
      add(span);
  return uses;
}

} // namespace dagfold::tablegen::assist
