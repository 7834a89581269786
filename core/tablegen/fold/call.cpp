#include "tablegen/fold/call.h"

#include <utility>

#include "tablegen/fold/folds.h"
#include "tablegen/fold/operators.h"

namespace dagfold::tablegen {

DAGFOLD_COLD ValueId Call::fail(std::string_view code, std::string message,
                                std::string hint) const {
  return world.fail({.code = code,
                     .message = std::move(message),
                     .hint = std::move(hint),
                     .expression = values.node(kind, type, words)},
                    type);
}

ValueId Call::refuseElements(uint64_t count) const {
  return count > limits::kElements ? fail("limit-elements", elementLimitMessage(count)) : ValueId();
}

ValueId Call::refuseBytes(uint64_t count) const {
  return count > limits::kStringBytes ? fail("limit-string", stringLimitMessage()) : ValueId();
}

ValueId tryFold(const Call &call) {
  uint32_t flags = 0;
  for (const ValueId operand : call.operands)
    flags |= operand.raw;
  if ((flags & kFailed) != 0 && call.kind != Kind::If && call.kind != Kind::Cond)
    return call.values.failureAmong(call.operands, call.type);
  if (isOperator(call.kind))
    return operatorOf(call.kind).fold(call);
  if (call.kind == Kind::FieldOf)
    return fold::fieldOf(call);
  return call.kind == Kind::BitOf ? fold::bitOf(call) : ValueId();
}

} // namespace dagfold::tablegen
