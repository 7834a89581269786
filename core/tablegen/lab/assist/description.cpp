#include <algorithm>
#include <functional>

#include "tablegen/explain/scoped_values.h"
#include "tablegen/lab/assist/answers.h"
#include "tablegen/lab/assist/phrases.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen::assist {
namespace {

constexpr size_t kValueBytes = 400;
constexpr size_t kShownRecords = 6;

std::string andMore(size_t count) { return "… and " + withCommas(count - kShownRecords) + " more"; }

/// What something comes to in the first records of the statement at a place.
std::vector<std::string> valuesIn(const Symbols &symbols, Span place,
                                  const std::function<ValueId(const Made &)> &valueIn) {
  const World &world = symbols.world;
  const std::vector<RecordId> records = symbols.recordsMadeAt(place);
  std::vector<std::string> lines;
  ValueId first;
  bool isShared = records.size() <= kShownRecords;
  for (const RecordId id : std::span(records).first(std::min(records.size(), kShownRecords))) {
    const ValueId value = valueIn(Made::ofRecord(world, id));
    if (!value)
      return {};
    first = first ? first : value;
    isShared = isShared && value == first;
    lines.emplace_back(world.values.text(world.records[id].name))
        .append(": ")
        .append(toText(world, value, kValueBytes / 4));
  }
  if (records.size() > kShownRecords)
    lines.push_back(andMore(records.size()));
  else if (first && isShared)
    lines.assign(1, toText(world, first, kValueBytes));
  return lines;
}

std::vector<std::string> foldedValues(Symbols &symbols, Evaluator &evaluator, ValueId written,
                                      Span place) {
  World &world = symbols.world;
  std::vector<std::string> lines;
  if (!written || isFailed(written))
    return lines;
  if (isOpen(written))
    lines = valuesIn(symbols, place, [&](const Made &made) {
      const Lineage lineage(world, made);
      return ScopedValues(world, evaluator, lineage).evaluate(written, lineage.innermost());
    });
  // A variable that waits would only repeat its own name.
  if (lines.empty() && !world.values.is(written, Kind::Variable))
    lines.push_back(toText(world, written, kValueBytes));
  return lines;
}

std::vector<std::string> fieldValues(const Symbols &symbols, const Pointed &pointed) {
  const World &world = symbols.world;
  const auto valueIn = [&](const Made &made) {
    const ValueId name = world.values.findString(pointed.symbol.name);
    const std::optional<uint32_t> slot = world.layouts.find(made.layout, name);
    return slot && !isFailed(made.fields(world)[*slot]) ? made.fields(world)[*slot] : ValueId();
  };
  if (!pointed.enclosingClass.classId)
    return valuesIn(symbols, pointed.piece.span, valueIn);
  std::vector<std::string> lines;
  if (const ValueId value = valueIn(pointed.enclosingClass))
    lines.push_back(toText(world, value, kValueBytes));
  return lines;
}

void describeSymbol(Symbols &symbols, const Symbol &symbol, inspect::Description &out) {
  const World &world = symbols.world;
  out.isName = true;
  out.kind = kindOf(symbol.sort);
  out.title = declarationOf(symbols, symbol);
  out.definitions = searchDefinitions(symbols, symbol);
  for (const Span place : out.definitions)
    if (out.help.empty())
      out.help = commentOn(world.sources, symbol.sort, place);
  if (symbol.sort == Sort::Field) {
    if (const Made declarer = symbols.declarerOf(symbol); declarer.classId)
      out.kind.append(" of ").append(world.types.className(declarer.classId));
  } else if (symbol.sort == Sort::Parameter && symbol.target != nullptr) {
    out.kind.append(" of ").append(world.values.text(symbol.target->name));
    if (symbol.value && !isIncomplete(symbol.value))
      out.title.append(" = ").append(toText(world, symbol.value, kValueBytes));
  } else if (symbol.sort == Sort::Maker) {
    const std::vector<RecordId> records = symbols.recordsMadeAt(symbol.span);
    out.kind =
        "makes " + withCommas(records.size()) + (records.size() == 1 ? " record" : " records");
    for (const RecordId id : std::span(records).first(std::min(records.size(), kShownRecords)))
      out.values.emplace_back(world.values.text(world.records[id].name));
    if (records.size() > kShownRecords)
      out.values.push_back(andMore(records.size()));
  }
}

} // namespace

std::optional<inspect::Description> describeAt(Symbols &symbols, Evaluator &evaluator, Span place) {
  const World &world = symbols.world;
  const Pointed pointed = pointedAt(symbols, place);
  const Piece &piece = pointed.piece;
  const Symbol &symbol = pointed.symbol;
  if (!piece.span || piece.kind == Tok::Error || piece.kind == Tok::Code)
    return std::nullopt;
  inspect::Description out{.span = piece.span};
  if (isKeyword(piece.kind)) {
    out.kind = "keyword";
    out.title = piece.text;
    out.help = helpFor(piece.kind);
    return out;
  }
  // Only a name that is used has a reading of its own.
  const bool isUsed =
      !pointed.declares && pointed.slot != Slot::Other && pointed.slot != Slot::Type;
  const Transcript::Reading *reading = symbols.readingAround(piece.span);
  ValueId value = reading != nullptr ? reading->value : ValueId();
  if (symbol.sort != Sort::None) {
    Symbol exact = symbol;
    if (!isUsed || symbol.sort == Sort::Record || symbol.sort == Sort::Class)
      value = {};
    if (!value && (symbol.sort == Sort::Variable || symbol.sort == Sort::Global))
      value = symbol.value;
    if (value && !exact.type)
      exact.type = world.values.type(value);
    describeSymbol(symbols, exact, out);
    if (symbol.sort == Sort::Field && (!value || world.values.is(value, Kind::Variable))) {
      out.values = fieldValues(symbols, pointed);
      return out;
    }
  } else {
    const TypeId type = value ? world.values.type(value) : TypeId();
    out.title = type ? world.types.spell(type) : "";
    if (piece.kind == Tok::Operator) {
      const inspect::Usage usage =
          usageOf(operatorOf(*findOperator(piece.text.substr(1))), SIZE_MAX);
      out.kind = type ? "operator, here giving " + out.title : "operator";
      out.title = usage.before;
      out.help = usage.help;
    } else if (!value || isFailed(value)) {
      return std::nullopt;
    } else if (world.values.is(value, Kind::Def) &&
               world.records.of(value).state == Record::State::StandIn) {
      out.kind = "undeclared name";
      out.title = piece.text;
      out.help = "In a dag outside any statement, an unknown name stands for a record of its own.";
      return out;
    } else {
      out.kind = "expression";
      out.title = type ? out.title : "unset";
      out.span = reading->span;
    }
  }
  if (value)
    out.values = foldedValues(symbols, evaluator, value, piece.span);
  return out;
}

} // namespace dagfold::tablegen::assist
