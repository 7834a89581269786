// The evaluator's binders: !foreach, !filter, !sort and !foldl.
// A loop's operands are the call's words; what it gathers lies above them.

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "tablegen/fold/appending.h"
#include "tablegen/fold/evaluator.h"

namespace dagfold::tablegen {
namespace {

constexpr uint32_t kFoldlWords = 5;
constexpr uint32_t kOtherWords = 3;
/// A shorter `!foldl` interns each total, which is what a lesson on sharing wants to see.
constexpr size_t kLongFold = 32;

/// A `!foldl` that is appending gathers what its body adds to the total, and joins it all at the
/// end: interning every prefix would take quadratic memory.
/// If the body asks for the total's size, it is counting too.
enum Stage : uint8_t { kPlain, kAppending, kCounting };

bool canBeJoined(const Values &values, ValueId value) {
  return !isOpen(value) &&
         (values.isText(value) || values.is(value, Kind::List) || isJoinableDag(values, value));
}

/// For a value that can be joined.
ValueId sizeValueOf(World &world, ValueId value) {
  return tryFold(Call(world, Kind::Size, world.types.integer(), {&value, 1}, {}));
}

/// Stably orders `items` by `keys`; false unless the keys are all numbers or all strings.
[[gnu::noinline]] bool sortByKeys(const Values &values, ValueSpan items, ValueSpan keys,
                                  Store<ValueId> &sorted) {
  const bool areTexts = std::ranges::all_of(keys, [&](ValueId key) { return values.isText(key); });
  if (!areTexts &&
      !std::ranges::all_of(keys, [&](ValueId key) { return values.number(key).has_value(); }))
    return false;
  // Charged by size, since the number of comparisons differs between C++ libraries.
  uint64_t steps = 0;
  for (const ValueId key : keys)
    steps += 1 + (areTexts ? values.text(key).size() / 32 : 0);
  values.budget().charge(steps * std::bit_width(keys.size()));
  std::vector<uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](uint32_t left, uint32_t right) {
    return areTexts ? std::pair(values.text(keys[left]), left) <
                          std::pair(values.text(keys[right]), right)
                    : std::pair(values.number(keys[left]), left) <
                          std::pair(values.number(keys[right]), right);
  });
  for (const uint32_t index : order)
    sorted.push(items[index]);
  return true;
}

} // namespace

ValueId Evaluator::runLoop(Kind kind, TypeId type, uint32_t base, uint32_t pass) {
  const ValueSpan words = operands_.from(base);
  const ValueId sequence = words[words.size() - 2];
  ValueId body = words.back();
  if ((!values_.is(sequence, Kind::List) &&
       (kind != Kind::Foreach || !values_.is(sequence, Kind::Dag))) ||
      std::ranges::any_of(words.subspan(labelCount(kind)), isFailed))
    return values_.node(kind, type, words);

  Frame frame{.node = sequence, .kind = kind, .base = base, .type = type};
  const uint32_t firstBinding = bindings_.size();
  const ValueId item = words[labelCount(kind) - 1];
  bindings_.push({item, {}, world_.names.waitBit(item), {}});
  if (kind == Kind::Foldl) {
    const ValueId start = words[2];
    ValueId totalName = words[0];
    if (values_.words(sequence).size() > kLongFold && !isOpen(sequence) &&
        canBeJoined(values_, start))
      if (const AppendingBody appending = asAppending(world_, body, totalName); appending.body) {
        body = appending.body;
        totalName = appending.sizeName;
        frame.stage = totalName ? kCounting : kAppending;
      }
    if (totalName)
      bindings_.push({totalName,
                      frame.stage == kCounting ? sizeValueOf(world_, start) : start,
                      world_.names.waitBit(totalName),
                      {}});
    operands_.push(start);
  }
  Moment moment = passes_[pass].moment;
  moment.isFinal = false;
  frame.pass = pushBindings(firstBinding, moment, passes_[pass].holdsInstances);
  Pass &loop = passes_.back();
  loop.body = body;
  loop.site = values_.currentSite();
  loop.loopStamp = loop.stamp;
  return begin<&Evaluator::stepLoop>(frame);
}

DAGFOLD_HOT ValueId Evaluator::visitBody(uint32_t pass, ValueId item, ValueId total) {
  Pass &loop = passes_[pass];
  world_.budget.charge(1);
  loop.stamp = ++lastStamp_;
  bindings_[loop.firstBinding].change(item);
  if (total)
    bindings_[loop.firstBinding + 1].change(total);
  if (world_.observer != nullptr) [[unlikely]]
    world_.observer->round(bindings_[loop.firstBinding].name, item);
  return visit(loop.body, pass);
}

ValueId Evaluator::stepLoop(Frame &frame, ValueId resumed) {
  ValueId result;
  if (values_.is(frame.node, Kind::Dag)) {
    result = resumed ? resumed
                     : begin<&Evaluator::stepMapDag>(
                           {.pass = frame.pass, .node = frame.node, .base = operands_.size()});
    if (!result)
      return {};
  }
  while (!result) {
    if (resumed) {
      result = takeResult(frame, std::exchange(resumed, {}));
    } else if (frame.next == values_.words(frame.node).size()) {
      values_.setCurrentSite(passes_[frame.pass].site);
      result = loopResult(frame);
    } else {
      const ValueId total =
          frame.kind == Kind::Foldl && frame.stage == kPlain ? operands_.back() : ValueId();
      resumed = visitBody(frame.pass, values_.words(frame.node)[frame.next++], total);
      if (!resumed)
        return {};
    }
  }
  popPass();
  // What the body met is the loop's own affair.
  unbound_ = frame.unboundAtStart;
  return isFailed(result) ? values_.failure(values_.failureOf(result), frame.type) : result;
}

// Takes the body's result for one item. Gives the result of the whole loop, if this settles it.
DAGFOLD_HOT ValueId Evaluator::takeResult(Frame &frame, ValueId result) {
  if (isFailed(result))
    return result;
  if (frame.kind == Kind::Filter && !values_.number(result))
    return values_.node(frame.kind, frame.type, operands_.from(frame.base).first(kOtherWords));
  if (frame.kind != Kind::Foldl)
    operands_.push(result);
  else if (frame.stage == kPlain)
    operands_.back() = result;
  else
    takeParts(frame, result);
  return {};
}

// While appending, the start value is followed by the gathered parts, each after a word that is
// set if the part goes in front.
[[gnu::noinline]] void Evaluator::takeParts(Frame &frame, ValueId rest) {
  const uint32_t firstPart = operands_.size();
  const ValueId totalName = operands_[frame.base];
  const auto isPart = [&](ValueId value) { return canBeJoined(values_, value); };
  // The body has dropped the total, and starts afresh.
  if (isPart(rest)) {
    operands_.truncate(frame.base + kFoldlWords);
    operands_.push(rest);
    if (frame.stage == kCounting)
      bindings_.back().change(sizeValueOf(world_, rest));
    return;
  }
  int64_t added = 0;
  while (isJoin(values_.kind(rest)) && std::ranges::any_of(values_.children(rest), isPart)) {
    const bool goesInFront = isPart(values_.children(rest)[0]);
    const ValueId part = values_.children(rest)[goesInFront ? 0 : 1];
    operands_.push(part);
    operands_.push(ValueId(goesInFront ? 1 : 0));
    rest = values_.children(rest)[goesInFront ? 1 : 0];
    added += frame.stage == kCounting ? values_.intValue(sizeValueOf(world_, part)) : 0;
  }
  if (values_.is(rest, Kind::Variable) && values_.name(rest) == totalName) {
    // They were found from the outside in; the innermost is added first.
    std::reverse(operands_.begin() + firstPart, operands_.end());
    if (frame.stage == kCounting)
      bindings_.back().change(values_.integer(values_.intValue(bindings_.back().value) + added));
    return;
  }
  // This part does not fold: take the item again, the plain way.
  operands_.truncate(firstPart);
  const ValueId total = joinParts(frame);
  operands_.truncate(frame.base + kFoldlWords);
  Pass &loop = passes_[frame.pass];
  loop.body = operands_.back();
  operands_.push(total);
  bindings_.truncate(loop.firstBinding + 1);
  loop.endBinding = bindings_.push({totalName, {}, world_.names.waitBit(totalName), {}}) + 1;
  loop.brings |= bindings_.back().waitsFor;
  frame.stage = kPlain;
  --frame.next;
}

[[gnu::noinline]] ValueId Evaluator::joinParts(const Frame &frame) {
  const ValueSpan gathered = operands_.from(frame.base + kFoldlWords);
  if (gathered.size() == 1)
    return gathered[0];
  std::vector<ValueId> parts;
  for (size_t index = gathered.size() - 1; index > 0; index -= 2)
    if (gathered[index - 1])
      parts.push_back(gathered[index]);
  parts.push_back(gathered[0]);
  for (size_t index = 2; index < gathered.size(); index += 2)
    if (!gathered[index - 1])
      parts.push_back(gathered[index]);

  values_.setCurrentSite(passes_[frame.pass].site);
  const Kind join = joinFor(world_.types, frame.type).value_or(Kind::StrConcat);
  return foldOrWait(Call(world_, join, frame.type, parts, {}));
}

ValueId Evaluator::loopResult(const Frame &frame) {
  if (frame.kind == Kind::Foldl)
    return joinParts(frame);
  const ValueSpan results = operands_.from(frame.base + kOtherWords);
  if (frame.kind == Kind::Foreach)
    return values_.node(Kind::List, frame.type, results);

  const ValueSpan items = values_.words(operands_[frame.base + 1]);
  Store<ValueId> &kept = world_.scratch;
  kept.truncate(0);
  if (frame.kind == Kind::Filter) {
    for (size_t index = 0; index < items.size(); ++index)
      if (values_.number(results[index]) != 0)
        kept.push(items[index]);
  } else if (!sortByKeys(values_, items, results, kept)) {
    return values_.node(frame.kind, frame.type, operands_.from(frame.base).first(kOtherWords));
  }
  return values_.node(Kind::List, frame.type, kept.from(0));
}

ValueId Evaluator::stepMapDag(Frame &frame, ValueId resumed) {
  const uint64_t key = uint64_t{passes_[frame.pass].loopStamp} << 32 | frame.node.raw;
  if (!resumed) {
    if (const auto known = mappedDags_.find(key); known != mappedDags_.end())
      return known->second;
    resumed = values_.words(frame.node)[frame.next++];
  }
  for (operands_.push(resumed); frame.next < values_.words(frame.node).size();
       operands_.push(resumed)) {
    const bool isOperator = frame.next == 1;
    const ValueId child = values_.words(frame.node)[frame.next++];
    resumed = isOperator || !values_.is(child, Kind::Dag)
                  ? visitBody(frame.pass, child)
                  : begin<&Evaluator::stepMapDag>(
                        {.pass = frame.pass, .node = child, .base = operands_.size()});
    if (!resumed)
      return {};
  }
  return mappedDags_[key] = values_.node(Kind::Dag, world_.types.dag(), operands_.from(frame.base));
}

} // namespace dagfold::tablegen
