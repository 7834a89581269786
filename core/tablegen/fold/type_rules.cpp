#include "tablegen/fold/type_rules.h"

#include <limits>

#include "tablegen/fold/call.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen::rule {
namespace {

/// Adds an operand that was left out.
void supply(Signature &call, size_t index, ValueId value) {
  call.operands.insert(call.operands.begin() + static_cast<ptrdiff_t>(index), {value, call.span});
}

void supplyLast(Signature &call, int64_t number) {
  if (call.operands.size() < call.row.most)
    supply(call, call.operands.size(), call.world.values.integer(number));
}

/// The type that the arms at `first`, `first + stride`, … have in common.
TypeId typeOfArms(Signature &call, size_t first, size_t stride) {
  TypeId common;
  for (size_t index = first; index < call.operands.size(); index += stride) {
    const TypeId arm = call.typeAt(index);
    if (!arm)
      continue;
    const TypeId joined = common ? call.types.join(common, arm) : arm;
    if (!joined)
      call.require(false, index, describe(call.world, common) + ", as in the other arms");
    common = joined;
  }
  call.require(static_cast<bool>(common), first, "at least one arm with a type");
  return common;
}

/// A list that is written out takes the type of its first element, not its own.
TypeId firstElementType(Signature &call) {
  const Values &values = call.world.values;
  const ValueId list = call.operands[0].value;
  if (!values.is(list, Kind::List))
    return call.types.element(call.typeAt(0));
  call.require(!values.words(list).empty(), 0, "a list with an element");
  call.require(values.words(list)[0] != values.unset(), 0, "a list whose first element is set");
  return values.type(values.words(list)[0]);
}

} // namespace

TypeId integer(Signature &call) { return call.types.integer(); }
TypeId string(Signature &call) { return call.types.string(); }
TypeId dag(Signature &call) { return call.types.dag(); }
TypeId written(Signature &call) { return call.written; }
TypeId shared(Signature &call) { return call.shared; }
TypeId checkedBit(Signature &call) { return call.checked(call.types.bit()); }
TypeId checkedInt(Signature &call) { return call.checked(call.types.integer()); }
TypeId checkedString(Signature &call) { return call.checked(call.types.string()); }
TypeId checkedDag(Signature &call) { return call.checked(call.types.dag()); }
TypeId checkedWritten(Signature &call) { return call.checked(call.written); }

TypeId test(Signature &call) {
  supply(call, 0, ValueId(call.written.raw));
  return call.types.integer();
}

TypeId map(Signature &call) {
  if (call.typeAt(1) == call.types.dag())
    return call.types.dag();
  call.require(static_cast<bool>(call.typeAt(2)), 2, "a value with a type");
  return call.types.listOf(call.typeAt(2));
}

TypeId sameList(Signature &call) { return call.typeAt(1); }

TypeId sort(Signature &call) {
  const TypeId key = call.typeAt(2);
  call.require(key == call.types.string() || call.types.converts(key, call.types.integer()), 2,
               "a number or string as the key");
  return call.typeAt(1);
}

TypeId accumulate(Signature &call) {
  if (call.typeAt(4) != call.typeAt(2))
    call.require(false, 4, describe(call.world, call.typeAt(2)) + ", exactly as the start is");
  return call.typeAt(2);
}

TypeId choice(Signature &call) { return typeOfArms(call, 1, 1); }
TypeId clauses(Signature &call) { return typeOfArms(call, 1, 2); }

TypeId instances(Signature &call) {
  if (call.operands.empty())
    supply(call, 0, call.world.values.string(".*"));
  return call.types.listOf(call.written);
}

TypeId substring(Signature &call) {
  supplyLast(call, std::numeric_limits<int64_t>::max());
  return checkedString(call);
}

TypeId find(Signature &call) {
  supplyLast(call, 0);
  return checkedInt(call);
}

TypeId substitute(Signature &call) {
  call.require(static_cast<bool>(call.typeAt(2)), 2, "a value with a type");
  return call.typeAt(2);
}

TypeId interleave(Signature &call) {
  const TypeId element = call.types.element(call.typeAt(0));
  call.require(element == call.types.string() || call.types.converts(element, call.types.integer()),
               0, "a list of strings or numbers");
  call.require(call.typeAt(1) == call.types.string(), 1, "a string");
  return checkedString(call);
}

TypeId head(Signature &call) { return firstElementType(call); }
TypeId tail(Signature &call) { return call.types.listOf(firstElementType(call)); }

TypeId splat(Signature &call) {
  call.require(call.typeAt(1) == call.types.integer(), 1, "an int");
  return call.checked(call.types.listOf(call.typeAt(0)));
}

TypeId flatten(Signature &call) {
  const TypeId inner = firstElementType(call);
  return call.types.isList(inner) ? inner : call.types.listOf(inner);
}

TypeId range(Signature &call) {
  Operand &first = call.operands[0];
  if (call.operands.size() == 1 && call.types.isList(call.typeAt(0)))
    first.value = foldOrWait(call.world, Kind::Size, call.types.integer(), {first.value});
  for (size_t index = 0; index < call.operands.size(); ++index)
    call.require(call.typeAt(index) == call.types.integer(), index, "an int");
  if (call.operands.size() == 1)
    supply(call, 0, call.world.values.integer(0));
  supplyLast(call, 1);
  return call.types.listOf(call.types.integer());
}

TypeId buildDag(Signature &call) {
  const TypeId names = call.typeAt(2);
  call.require(!names || call.types.element(names) == call.types.string(), 2, "a list of strings");
  call.require(names || call.typeAt(1), 2, "names, as the arguments are unset");
  return call.types.dag();
}

TypeId dagOperator(Signature &call) { return call.written ? call.written : call.types.anyRecord(); }

} // namespace dagfold::tablegen::rule
