// A newcomer writes `(add 1, 2)` and expects 3. One who writes patterns must not hear of it.

#include <algorithm>

#include "tablegen/lab/assist/answers.h"

namespace dagfold::tablegen::assist {
namespace {

constexpr size_t kMostHints = 20;
constexpr uint32_t kDeepestSum = 50;

bool isNumeric(const Types &types, TypeId type) {
  return type == types.integer() || type == types.bit() || types.isBits(type);
}

/// The operator on numbers that has this name, or null.
const Operator *arithmetic(std::string_view name) {
  const std::optional<Kind> kind = findOperator(name);
  const Want want = kind ? operatorOf(*kind).wants[0] : Want::Anything;
  const bool takesNumbers = want == Want::Int || want == Want::AlikeComparable ||
                            want == Want::AlikeOrdered || name == "not" || name == "logtwo";
  return takesNumbers ? &operatorOf(*kind) : nullptr;
}

/// Reads a dag of nothing but numbers, and writes it with operators.
struct Sum {
  const World &world;
  const Survey &survey;
  std::string_view source;
  /// Whether a record with no classes or fields may be its operator, as well as an unknown name.
  bool takesRecords;
  const Piece *next;
  uint32_t copiedTo = next->span.byteBegin;
  std::string text;

  bool readDag(uint32_t depth) {
    const Piece *opening = next++;
    const Operator *row = next->kind == Tok::Identifier ? arithmetic(next->text) : nullptr;
    if (row == nullptr || depth > kDeepestSum)
      return false;
    if (const Symbol symbol = survey.lookUp(next->text); symbol.sort != Sort::None)
      if (!takesRecords || symbol.sort != Sort::Record || world.records.of(symbol.value).ancestry ||
          world.records.of(symbol.value).layout.size > 0)
        return false;
    text.append(source.substr(copiedTo, opening->span.byteBegin - copiedTo));
    text.append("!").append(row->name).append("(");
    // A comment or a line break after the operator stays.
    copiedTo = static_cast<uint32_t>(
        std::min(source.find_first_not_of(" \t", next->span.byteEnd), source.size()));
    uint32_t count = 0;
    do {
      ++next;
      ++count;
      if (!readNumber(depth))
        return false;
    } while (next->kind == Tok::Comma);
    return (next++)->kind == Tok::RightParen && count >= row->least &&
           (count <= row->most || row->most == Operator::kMany);
  }

  bool readNumber(uint32_t depth) {
    if (next->kind == Tok::LeftParen)
      return readDag(depth + 1);
    const Piece &first = *next++;
    if (first.kind == Tok::Identifier)
      return isNumeric(world.types, survey.lookUp(first.text).type);
    if (first.kind != Tok::Operator || arithmetic(first.text.substr(1)) == nullptr)
      return first.kind == Tok::Integer || first.kind == Tok::Binary;
    // The operands of a real operator are left as they are.
    int32_t open = 0;
    for (; next->kind != Tok::End; ++next) {
      open += (next->kind == Tok::LeftParen ? 1 : 0) - (next->kind == Tok::RightParen ? 1 : 0);
      if (open <= 0)
        return (next++)->kind == Tok::RightParen;
    }
    return false;
  }
};

} // namespace

std::vector<inspect::Hint> hintsIn(Symbols &symbols, FileId file) {
  const World &world = symbols.world;
  const std::string_view source = world.sources.text(file);
  std::vector<inspect::Hint> hints;
  Survey::run(symbols, source, file, [&](const Survey &survey, const Mention &mention) {
    const Piece *first = mention.piece;
    if (first->kind != Tok::LeftParen || mention.slot == Slot::Other ||
        hints.size() == kMostHints || (!hints.empty() && hints.back().span.contains(first->span)))
      return;
    // Where a dag may well be meant, only an operator that nobody has declared gives it away.
    const bool wantsNumber =
        mention.slot == Slot::Statement || isNumeric(world.types, mention.expected);
    const bool isWhole = mention.slot == Slot::Value && !mention.expected &&
                         (first[-1].kind == Tok::Dump ||
                          (first[-1].kind == Tok::Equal && first[-2].kind == Tok::Identifier &&
                           first[-3].kind == Tok::Defvar));
    Sum sum{world, survey, source, wantsNumber, first};
    if (!(wantsNumber || isWhole) || !sum.readDag(0))
      return;
    const Span span = first->span.through(sum.next[-1].span);
    const std::string name = std::string("!").append(first[1].text);
    hints.push_back({span, "A dag is data; " + name + " computes.", "Use " + name,
                     sum.text.append(source.substr(sum.copiedTo, span.byteEnd - sum.copiedTo))});
  });
  return hints;
}

} // namespace dagfold::tablegen::assist
