#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "source/suggest.h"
#include "tablegen/fold/folds.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen::fold {
namespace {

/// The argument that operand 1 picks, as a child index (the operator is 0); or poison.
struct Picked {
  size_t child = 0;
  ValueId failure;
};

bool hasDagAndKey(const Call &call) {
  return call.has(0, Kind::Dag) && (call.has(1, Kind::Int) || call.hasText(1));
}

Picked pick(const Call &call) {
  const Values &values = call.values;
  const size_t count = values.dagArguments(call[0]).size();
  if (call.has(1, Kind::Int)) {
    const int64_t index = values.intValue(call[1]);
    if (index >= 0 && static_cast<uint64_t>(index) < count)
      return {static_cast<size_t>(index) + 1, {}};
    return {0, call.fail("no-such-argument",
                         fmt::format("{} has no argument {}; it has {}, counted from 0",
                                     quote(call.world, call[0]), index, count))};
  }
  call.world.budget.charge(count / 4);
  const std::string_view wanted = values.text(call[1]);
  for (size_t child = 1; child <= count; ++child)
    if (const ValueId name = values.dagName(call[0], child); name && values.text(name) == wanted)
      return {child, {}};
  Suggestion suggestion(wanted);
  for (size_t child = 1; child <= count; ++child)
    if (const ValueId name = values.dagName(call[0], child))
      suggestion.consider(values.text(name));
  return {0, call.fail("no-such-argument",
                       fmt::format("{} has no argument named {}{}", quote(call.world, call[0]),
                                   quote(call.world, call[1]), suggestion.text()))};
}

/// The names of operand 0, with one of them changed.
ValueId renamed(const Call &call, size_t child, ValueId name) {
  Store<ValueId> &names = call.gather();
  for (size_t index = 0; index < call.values.children(call[0]).size(); ++index)
    names.push(index == child ? name : call.values.dagName(call[0], index));
  return call.values.labels(names.from(0));
}

/// Operand 0 with other names, and one child replaced.
ValueId changed(const Call &call, ValueId names, size_t child, ValueId value) {
  Store<ValueId> &words = call.gather();
  words.append(call.values.words(call[0]));
  words[0] = names;
  words[static_cast<uint32_t>(child) + 1] = value;
  return call.values.node(Kind::Dag, call.world.types.dag(), words.from(0));
}

ValueId withName(const Call &call, size_t child, ValueId name) {
  const ValueId names = renamed(call, child, name);
  return changed(call, names, child, call.values.children(call[0])[child]);
}

ValueId nameOrUnset(const Call &call, size_t child) {
  const ValueId name = call.values.dagName(call[0], child);
  return name ? name : call.values.unset();
}

ValueId refuseOperators(const Call &call, ValueId first, ValueId second) {
  const std::string left = toText(call.world, first);
  const std::string right = toText(call.world, second);
  const bool areOperandLists = std::min(left, right) == "ins" && std::max(left, right) == "outs";
  return call.fail(
      "different-operators",
      fmt::format("!con joins dags with the same operator, but these have '{}' and '{}'", left,
                  right),
      areOperandLists ? "inputs and outputs are separate lists: join (ins …) with (ins …), and "
                        "(outs …) with (outs …)"
                      : fmt::format("!setdagop(…, {}) changes a dag's operator", left));
}

} // namespace

ValueId joinDags(const Call &call) {
  Values &values = call.values;
  uint64_t count = 0;
  bool hasNames = false;
  for (const ValueId dag : call.operands) {
    if (!isJoinableDag(values, dag))
      return {};
    count += values.dagArguments(dag).size();
    hasNames = hasNames || values.words(dag)[0];
  }
  ValueId shared = values.unset();
  ValueId sharedName;
  for (const ValueId dag : call.operands) {
    const ValueId own = values.dagOperator(dag);
    if (shared == values.unset())
      shared = own;
    else if (own != shared && own != values.unset())
      return refuseOperators(call, shared, own);
    sharedName = sharedName ? sharedName : values.dagName(dag, 0);
  }
  if (const ValueId refusal = call.refuseElements(count))
    return refusal;

  Store<ValueId> &words = call.gather();
  ValueId names;
  if (hasNames) {
    words.push(sharedName);
    for (const ValueId dag : call.operands)
      for (size_t child = 1; child < values.children(dag).size(); ++child)
        words.push(values.dagName(dag, child));
    names = values.labels(words.from(0));
    words.truncate(0);
  }
  words.push(names);
  words.push(shared);
  for (const ValueId dag : call.operands)
    words.append(values.dagArguments(dag));
  return values.node(Kind::Dag, call.type, words.from(0));
}

ValueId buildDag(const Call &call) {
  Values &values = call.values;
  const bool hasArguments = call.has(1, Kind::List);
  const bool hasNames = call.has(2, Kind::List);
  if (!(hasArguments && (hasNames || call.has(2, Kind::Unset))) &&
      !(hasNames && call.has(1, Kind::Unset)))
    return {};
  const size_t count = values.words(call[hasArguments ? 1 : 2]).size();
  Store<ValueId> &words = call.gather();
  if (hasNames) {
    if (values.words(call[2]).size() != count)
      return {};
    words.push({});
    for (const ValueId name : values.words(call[2])) {
      if (!values.isText(name) && name != values.unset())
        return {};
      words.push(name == values.unset() ? ValueId() : name);
    }
  }
  const ValueId names = values.labels(words.from(0));
  words.truncate(0);
  words.push(names);
  words.push(call[0]);
  if (hasArguments)
    words.append(values.words(call[1]));
  else
    std::fill_n(words.extend(count), count, values.unset());
  return values.node(Kind::Dag, call.type, words.from(0));
}

ValueId dagOperator(const Call &call) {
  if (!call.has(0, Kind::Dag))
    return {};
  const ValueId found = call.values.dagOperator(call[0]);
  if (found == call.values.unset() || call.world.types.isA(call.values.type(found), call.type))
    return found;
  return call.fail("wrong-record-type",
                   fmt::format("expected the dag's operator to be {}, but found {}",
                               describe(call.world, call.type), describe(call.world, found)));
}

ValueId dagOperatorName(const Call &call) {
  return call.has(0, Kind::Dag) ? nameOrUnset(call, 0) : ValueId();
}

ValueId dagArgument(const Call &call) {
  if (!hasDagAndKey(call))
    return {};
  const Picked picked = pick(call);
  if (picked.failure)
    return picked.failure;
  const ValueId argument = call.values.children(call[0])[picked.child];
  return call.world.types.converts(call.values.type(argument), call.type) ? argument
                                                                          : call.values.unset();
}

ValueId dagArgumentName(const Call &call) {
  if (!call.has(0, Kind::Dag) || !call.has(1, Kind::Int))
    return {};
  const Picked picked = pick(call);
  return picked.failure ? picked.failure : nameOrUnset(call, picked.child);
}

// The operator's name goes with the old operator.
ValueId withOperator(const Call &call) {
  if (!call.has(0, Kind::Dag) || !call.has(1, Kind::Def))
    return {};
  return changed(call, renamed(call, 0, {}), 0, call[1]);
}

ValueId withOperatorName(const Call &call) {
  return call.has(0, Kind::Dag) && call.hasText(1) ? withName(call, 0, call[1]) : ValueId();
}

ValueId withArgument(const Call &call) {
  if (!hasDagAndKey(call))
    return {};
  const Picked picked = pick(call);
  return picked.failure ? picked.failure
                        : changed(call, call.values.words(call[0])[0], picked.child, call[2]);
}

// LLVM does not wait for the name: one that is not known yet clears the old one.
ValueId withArgumentName(const Call &call) {
  if (!hasDagAndKey(call))
    return {};
  const Picked picked = pick(call);
  return picked.failure ? picked.failure
                        : withName(call, picked.child, call.hasText(2) ? call[2] : ValueId());
}

} // namespace dagfold::tablegen::fold
