#include <compare>

#include "tablegen/fold/folds.h"

namespace dagfold::tablegen::fold {
namespace {

/// Orders two numbers or two strings.
std::optional<std::strong_ordering> order(const Call &call) {
  if (call.hasText(0) && call.hasText(1)) {
    call.world.budget.chargeBytes(call.values.text(call[0]).size());
    return call.values.text(call[0]) <=> call.values.text(call[1]);
  }
  const std::optional<int64_t> left = call.number(0);
  const std::optional<int64_t> right = call.number(1);
  return left && right ? std::optional(*left <=> *right) : std::nullopt;
}

ValueId compare(const Call &call, bool (*holds)(std::partial_ordering)) {
  const std::optional<std::strong_ordering> found = order(call);
  return found ? call.values.bit(holds(*found)) : ValueId();
}

ValueId sameness(const Call &call, bool wanted) {
  const Kind kind = call.values.kind(call[0]);
  if ((kind == Kind::Def || kind == Kind::String || kind == Kind::Int) && call.has(1, kind))
    return call.values.bit((call[0] == call[1]) == wanted);
  return compare(call, wanted ? std::is_eq : std::is_neq);
}

/// A failed arm takes the type of the whole choice.
ValueId chosen(const Call &call, ValueId arm) {
  return isFailed(arm) ? call.values.failure(call.values.failureOf(arm), call.type) : arm;
}

} // namespace

ValueId choose(const Call &call) {
  if (isFailed(call[0]))
    return chosen(call, call[0]);
  const std::optional<int64_t> condition = call.number(0);
  return condition ? chosen(call, call[*condition != 0 ? 1 : 2]) : ValueId();
}

ValueId firstTrue(const Call &call) {
  for (size_t index = 0; index < call.operands.size(); index += 2) {
    if (isFailed(call[index]))
      return chosen(call, call[index]);
    const std::optional<int64_t> condition = call.number(index);
    if (!condition)
      return {};
    if (*condition != 0) {
      const ValueId arm = chosen(call, call[index + 1]);
      Converter &converter = call.world.converter;
      if (const ValueId converted = converter.convert(arm, call.type))
        return converted;
      // A number that does not fit its narrower neighbours' type is still the right answer.
      const ValueId cast = isOpen(arm) ? converter.cast(arm, call.type) : ValueId();
      return cast ? cast : arm;
    }
  }
  return call.fail("no-true-condition", "none of the conditions of this !cond holds",
                   "end it with 'true: …' to give it a default");
}

ValueId equal(const Call &call) { return sameness(call, true); }
ValueId notEqual(const Call &call) { return sameness(call, false); }
ValueId less(const Call &call) { return compare(call, std::is_lt); }
ValueId lessOrEqual(const Call &call) { return compare(call, std::is_lteq); }
ValueId greater(const Call &call) { return compare(call, std::is_gt); }
ValueId greaterOrEqual(const Call &call) { return compare(call, std::is_gteq); }

ValueId initialized(const Call &call) {
  return isOpen(call[0]) ? ValueId() : call.values.integer(call.has(0, Kind::Unset) ? 0 : 1);
}

} // namespace dagfold::tablegen::fold
