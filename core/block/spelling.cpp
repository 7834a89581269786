#include "block/spelling.h"

#include <vector>

#include "inspect/clip.h"

namespace dagfold::block {
namespace {

/// A piece of text, or a value that needs parentheses unless it binds this tightly.
struct Pending {
  std::string_view text;
  ValueId value;
  uint8_t precedence = 0;
};

/// Adds a value's parts, last first.
void pushParts(const Dag &dag, const Value &value, std::vector<Pending> &parts) {
  if (value.kind != Kind::Operation) {
    if (value.kind == Kind::Store)
      parts.insert(parts.end(), {{"", value.right}, {" = "}});
    parts.insert(parts.end(), {{"]"}, {"", value.left}, {"["}, {dag[value.symbol].name}});
    return;
  }
  const Operator &row = rowOf(value.op);
  const auto tighter = static_cast<uint8_t>(row.precedence + 1);
  if (isUnary(value.op))
    parts.insert(parts.end(), {{"", value.left, tighter}, {row.text}});
  else
    parts.insert(
        parts.end(),
        {{"", value.right, tighter}, {" "}, {row.text}, {" "}, {"", value.left, row.precedence}});
}

} // namespace

std::string labelOf(const Dag &dag, ValueId id) {
  const Value &value = dag[id];
  if (value.kind == Kind::Constant)
    return std::to_string(value.constant);
  if (value.kind == Kind::Operation)
    return std::string(rowOf(value.op).text);
  const Symbol &symbol = dag[value.symbol];
  if (value.isLeaf())
    return std::string(symbol.name) + (symbol.current != id ? "₀" : "");
  return std::string(symbol.name) + (value.kind == Kind::Load ? "[]" : "[] =");
}

std::string numberOf(ValueId id) { return std::string("%") += std::to_string(id.raw); }

std::string spellOperation(const Dag &dag, const Value &value, const std::string &left,
                           const std::string &right) {
  if (value.kind != Kind::Operation) {
    const std::string element = std::string(dag[value.symbol].name) + '[' + left + ']';
    return value.kind == Kind::Load ? element : element + " = " + right;
  }
  const std::string sign(rowOf(value.op).text);
  if (!isUnary(value.op))
    return left + ' ' + sign + ' ' + right;
  // Without the parentheses, this would be read as a constant.
  return value.op == Op::Negate && dag.constantOf(value.left) && left[0] != '%'
             ? sign + '(' + left + ')'
             : sign + left;
}

std::string spellKey(const Dag &dag, ValueId id) {
  const Value &value = dag[id];
  return value.isLeaf() ? labelOf(dag, id)
                        : spellOperation(dag, value, numberOf(value.left), numberOf(value.right));
}

std::string spellWhole(const Dag &dag, ValueId id, size_t mostBytes) {
  // The first byte of a long sum lies at the end of a long way down.
  constexpr size_t kMostParts = 4000;
  std::string text;
  std::vector<Pending> parts = {{"", id}};
  while (!parts.empty() && text.size() <= mostBytes) {
    const Pending next = parts.back();
    parts.pop_back();
    text += next.text;
    if (!next.value)
      continue;
    const Value &value = dag[next.value];
    if (value.isLeaf())
      text += labelOf(dag, next.value);
    else if (parts.size() > kMostParts)
      text += "…";
    else if (value.kind == Kind::Operation && rowOf(value.op).precedence < next.precedence)
      parts.insert(parts.end(), {{")"}, {"(", next.value}});
    else
      pushParts(dag, value, parts);
  }
  return inspect::clip(text, mostBytes);
}

} // namespace dagfold::block
