#include <fmt/format.h>

#include "tablegen/fold/type_rules.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen {

TypeId Signature::nextExpected() const {
  switch (wantAt(operands.size())) {
  case Want::Outer:
    return expected;
  case Want::Int:
    return types.integer();
  case Want::String:
    return types.string();
  case Want::Dag:
    return types.dag();
  case Want::Record:
    return types.anyRecord();
  case Want::AlikeList:
  case Want::AlikeComparable:
  case Want::AlikeOrdered:
    return shared;
  default:
    return {};
  }
}

void Signature::add(Operand operand) {
  const size_t index = operands.size();
  const TypeId wanted = nextExpected();
  operands.push_back(operand);
  const TypeId type = typeAt(index);
  if (row.most != Operator::kMany && index >= row.most)
    return;
  switch (wantAt(index)) {
  case Want::Anything:
  case Want::Outer:
    break;
  case Want::Typed:
    require(static_cast<bool>(type), index, "a value with a type");
    break;
  case Want::Int:
  case Want::String:
  case Want::Dag:
  case Want::Record:
    if (!types.converts(type, wanted))
      require(false, index, describe(world, wanted));
    break;
  case Want::PlainInt:
    require(!type || type == types.integer(), index, "an int");
    break;
  case Want::PlainString:
    require(!type || type == types.string(), index, "a string");
    break;
  case Want::List:
    require(types.isList(type), index, "a list");
    break;
  case Want::ListOrUnset:
    require(!type || types.isList(type), index, "a list or ?");
    break;
  case Want::Sized:
    require(types.isList(type) || type == types.string() || type == types.dag(), index,
            "a string, list or dag");
    break;
  case Want::Key:
    require(type == types.integer() || type == types.string(), index, "an index or a name");
    break;
  default:
    addAlike(index);
  }
}

void Signature::addAlike(size_t index) {
  const TypeId type = typeAt(index);
  const bool isOrdered = type == types.string() || types.converts(type, types.integer());
  if (wantAt(index) == Want::AlikeList)
    require(types.isList(type), index, "a list");
  else if (wantAt(index) == Want::AlikeOrdered)
    require(isOrdered, index, "a number or string");
  else
    require(isOrdered || types.isRecord(type), index, "a number, string or record");
  const TypeId joined = shared ? types.join(shared, type) : type;
  if (!joined)
    require(false, index, describe(world, shared));
  shared = joined;
}

TypeId Signature::finish() {
  const bool isCounted = row.notation != Notation::Binder && row.notation != Notation::Cases;
  if (isCounted &&
      (operands.size() < row.least || (row.most != Operator::kMany && operands.size() > row.most)))
    world.reporter.abandon("operand-count", span,
                           fmt::format("too {} operands; write !{}{}",
                                       operands.size() < row.least ? "few" : "many", row.name,
                                       row.usage));
  return row.typeRule(*this);
}

void Signature::require(bool holds, size_t index, std::string_view wanted) const {
  if (!holds)
    world.reporter.abandon(
        "operand-type", operands[index].span,
        fmt::format("!{} expected {}, but found {}", shownAs->name, wanted,
                    describe(world, operands[index].value)),
        {{{}, fmt::format("!{}{}: {}", shownAs->name, shownAs->usage, shownAs->help)}});
}

TypeId Signature::checked(TypeId result) const {
  if (expected && !types.converts(result, expected))
    world.reporter.abandon("result-type", span,
                           fmt::format("expected {}, but !{} gives {}", describe(world, expected),
                                       row.name, describe(world, result)));
  return result;
}

} // namespace dagfold::tablegen
