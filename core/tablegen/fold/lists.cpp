#include <algorithm>
#include <string>

#include <ankerl/unordered_dense.h>
#include <fmt/format.h>

#include "tablegen/fold/folds.h"

namespace dagfold::tablegen::fold {
namespace {

ValueId gathered(const Call &call, TypeId type) {
  return call.values.node(Kind::List, type, call.world.scratch.from(0));
}

/// Joins `lists`, if they all are lists by now.
ValueId join(const Call &call, ValueSpan lists, TypeId type) {
  uint64_t count = 0;
  for (const ValueId list : lists) {
    if (!call.values.is(list, Kind::List))
      return {};
    count += call.values.words(list).size();
  }
  if (const ValueId refusal = call.refuseElements(count))
    return refusal;
  Store<ValueId> &elements = call.gather();
  for (const ValueId list : lists)
    elements.append(call.values.words(list));
  return gathered(call, type);
}

std::optional<size_t> sizeOf(const Call &call) {
  if (call.hasText(0))
    return call.values.text(call[0]).size();
  if (call.has(0, Kind::Dag))
    return call.values.dagArguments(call[0]).size();
  return call.has(0, Kind::List) ? std::optional(call.values.words(call[0]).size()) : std::nullopt;
}

ValueId sequence(const Call &call, int64_t first, int64_t step, uint64_t count) {
  if (const ValueId refusal = call.refuseElements(count))
    return refusal;
  Store<ValueId> &elements = call.gather();
  for (auto next = static_cast<uint64_t>(first); count-- > 0; next += static_cast<uint64_t>(step))
    elements.push(call.values.integer(static_cast<int64_t>(next)));
  return gathered(call, call.world.types.listOf(call.world.types.integer()));
}

uint64_t distance(int64_t from, int64_t to) {
  return static_cast<uint64_t>(std::max(from, to)) - static_cast<uint64_t>(std::min(from, to));
}

/// An index out of range is no error in LLVM: the access just never folds.
ValueId elementAt(const Call &call, ValueId index) {
  if (!call.values.is(index, Kind::Int))
    return {};
  const ValueSpan elements = call.values.words(call[0]);
  const auto position = static_cast<uint64_t>(call.values.intValue(index));
  return position < elements.size() ? elements[static_cast<size_t>(position)] : ValueId();
}

/// One value for all that `!eq` calls equal, or none for what it cannot compare.
ValueId comparable(Values &values, ValueId value) {
  const Kind kind = values.kind(value);
  if (kind == Kind::Def || kind == Kind::String || kind == Kind::Int)
    return value;
  if (kind == Kind::Code)
    return values.string(values.text(value));
  const std::optional<int64_t> number = values.number(value);
  return number ? values.integer(*number) : ValueId();
}

ValueId refuseEmpty(const Call &call) {
  if (!call.values.words(call[0]).empty())
    return {};
  return call.fail("empty-list", "the list is empty, so it has no head or tail",
                   "test it with !empty first");
}

} // namespace

ValueId joinLists(const Call &call) { return join(call, call.operands, call.values.type(call[0])); }

ValueId size(const Call &call) {
  const std::optional<size_t> count = sizeOf(call);
  return count ? call.values.integer(static_cast<int64_t>(*count)) : ValueId();
}

ValueId empty(const Call &call) {
  const std::optional<size_t> count = sizeOf(call);
  return count ? call.values.integer(*count == 0 ? 1 : 0) : ValueId();
}

ValueId head(const Call &call) {
  if (!call.has(0, Kind::List))
    return {};
  const ValueId refusal = refuseEmpty(call);
  return refusal ? refusal : call.values.words(call[0])[0];
}

ValueId tail(const Call &call) {
  if (!call.has(0, Kind::List))
    return {};
  if (const ValueId refusal = refuseEmpty(call))
    return refusal;
  call.gather().append(call.values.words(call[0]).subspan(1));
  return gathered(call, call.values.type(call[0]));
}

ValueId splat(const Call &call) {
  if (call.has(0, Kind::Unset) || !call.has(1, Kind::Int))
    return {};
  const int64_t count = call.values.intValue(call[1]);
  if (count < 0)
    return call.fail("negative-count", fmt::format("a list cannot have {} elements", count));
  if (const ValueId refusal = call.refuseElements(static_cast<uint64_t>(count)))
    return refusal;
  std::fill_n(call.gather().extend(static_cast<size_t>(count)), count, call[0]);
  return gathered(call, call.world.types.listOf(call.values.type(call[0])));
}

ValueId remove(const Call &call) {
  if (!call.has(0, Kind::List) || !call.has(1, Kind::List))
    return {};
  Values &values = call.values;
  call.world.budget.charge(values.words(call[0]).size() + values.words(call[1]).size());
  ankerl::unordered_dense::set<uint32_t> unwanted;
  for (size_t index = 0; index < values.words(call[1]).size(); ++index)
    if (const ValueId key = comparable(values, values.words(call[1])[index]))
      unwanted.insert(key.raw);
  Store<ValueId> &kept = call.gather();
  for (size_t index = 0; index < values.words(call[0]).size(); ++index) {
    const ValueId element = values.words(call[0])[index];
    if (!unwanted.contains(comparable(values, element).raw))
      kept.push(element);
  }
  return gathered(call, values.type(call[0]));
}

ValueId flatten(const Call &call) {
  if (!call.has(0, Kind::List))
    return {};
  const TypeId inner = call.world.types.element(call.values.type(call[0]));
  call.world.budget.charge(call.values.words(call[0]).size() / 8);
  return call.world.types.isList(inner) ? join(call, call.values.words(call[0]), inner) : call[0];
}

ValueId range(const Call &call) {
  if (!call.has(0, Kind::Int) || !call.has(1, Kind::Int) || !call.has(2, Kind::Int))
    return {};
  const int64_t start = call.values.intValue(call[0]);
  const int64_t end = call.values.intValue(call[1]);
  const int64_t step = call.values.intValue(call[2]);
  if (step == 0)
    return call.fail("zero-step", "a !range with a step of 0 would never end");
  const bool isEmpty = step > 0 ? start >= end : start <= end;
  return sequence(call, start, step,
                  isEmpty ? 0 : (distance(start, end) - 1) / distance(step, 0) + 1);
}

ValueId element(const Call &call) {
  return call.has(0, Kind::List) ? elementAt(call, call[1]) : ValueId();
}

ValueId slice(const Call &call) {
  if (!call.has(0, Kind::List) || !call.has(1, Kind::List))
    return {};
  call.world.budget.charge(call.values.words(call[1]).size() / 8);
  Store<ValueId> &picked = call.gather();
  for (const ValueId index : call.values.words(call[1]))
    if (!picked[picked.push(elementAt(call, index))])
      return {};
  return gathered(call, call.values.type(call[0]));
}

ValueId through(const Call &call) {
  if (!call.has(0, Kind::Int) || !call.has(1, Kind::Int))
    return {};
  const int64_t first = call.values.intValue(call[0]);
  const int64_t last = call.values.intValue(call[1]);
  return sequence(call, first, first <= last ? 1 : -1,
                  std::min(distance(first, last), UINT64_MAX - 1) + 1);
}

} // namespace dagfold::tablegen::fold
