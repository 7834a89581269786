// The evaluator's passes over whole records, and classes used as values.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "tablegen/fold/evaluator.h"
#include "tablegen/print/text.h"
#include "tablegen/records/checks.h"
#include "tablegen/records/wording.h"
#include "tablegen/values/flagged.h"

namespace dagfold::tablegen {
namespace {

/// A draft's values in the order of a pass: its name, its fields, then the parts of its checks.
ValueId &valueAt(Draft &draft, size_t index) {
  if (index == 0)
    return draft.name;
  if (index <= draft.fields.size())
    return draft.fields[index - 1];
  index -= draft.fields.size() + 1;
  return index % 2 == 0 ? draft.checks[index / 2].condition : draft.checks[index / 2].message;
}

DAGFOLD_COLD ValueId refuseFieldValue(World &world, FieldInfo field, ValueId value) {
  return world.fail(
      {.code = "field-type", .message = wrongFieldType(world, field, value), .expression = value},
      field.type);
}

DAGFOLD_COLD ValueId failInstance(World &world, Draft &draft, ValueId instance, ValueId failed) {
  if (draft.isBroken)
    failed = world.fail({.expression = instance}, {});
  if (draft.self)
    world.records.commit(draft, draft.name, Record::State::Broken);
  return world.fail({.inner = world.values.failureOf(failed), .instance = instance},
                    world.values.type(instance));
}

DAGFOLD_COLD Failure endlessRecursion(const World &world, ValueId deepest) {
  return {.code = "limit-recursion",
          .message =
              fmt::format("class '{}' keeps making new instances, past the recursion limit of {}",
                          world.types.className(classOf(world.values, deepest)),
                          withCommas(limits::kRecursion)),
          .hint = fmt::format("the last was {}; an !if has to stop the recursion",
                              quote(world, deepest)),
          .site = world.values.site(deepest)};
}

} // namespace

ValueId Evaluator::visitRecord(uint32_t pass) {
  return begin<&Evaluator::stepRecord>({.pass = pass, .base = operands_.size()});
}

ValueId Evaluator::stepRecord(Frame &frame, ValueId resumed) {
  Draft &draft = *passes_[frame.pass].moment.record;
  const auto fieldCount = static_cast<uint32_t>(draft.fields.size());
  const auto count = static_cast<uint32_t>(1 + fieldCount + 2 * draft.checks.size());
  const uint32_t brings = passes_[frame.pass].brings;
  if (!resumed)
    world_.budget.charge(count / 16);
  // Whether the pass goes on after this value. If not, `ending` is its result.
  ValueId ending;
  const auto resolve = [&](uint32_t index, ValueId value) __attribute__((always_inline)) {
    if (world_.observer != nullptr && !resumed) [[unlikely]]
      world_.observer->enterSlot(draft, index, passes_[frame.pass].source == Pass::Source::Fields);
    const ValueId result = resumed ? std::exchange(resumed, {}) : visitOpen(value, frame.pass);
    frame.next = index;
    if (!result)
      return false;
    if (index - 1 < fieldCount && !isOpen(result) &&
        values_.type(result) == world_.layouts.fields(draft.layout)[index - 1].type)
      draft.fields[index - 1] = result;
    else if (result != value)
      ending = storeResolved(draft, index, result);
    if (world_.observer != nullptr) [[unlikely]]
      world_.observer->leave(ending ? ending : valueAt(draft, index));
    return !ending;
  };

  const uint32_t from = frame.next;
  if (from == 0 && isOpen(draft.name) && !resolve(0, draft.name))
    return ending;
  const auto resolveField = [&](uint32_t slot) __attribute__((always_inline)) {
    const ValueId value = draft.fields[slot];
    return (values_.note(value, ValueNote::Waits) & brings) == 0 || resolve(slot + 1, value);
  };
  // Most fields are ruled out by their ids alone.
  const uint32_t flag = (brings & ~waits::kArguments) == 0 ? kTakesArguments : kOpen;
  if (!forEachFlagged(draft.fields, std::max(from, 1U) - 1, flag, resolveField))
    return ending;
  for (uint32_t index = std::max(from, fieldCount + 1); index < count; ++index)
    if (const ValueId value = valueAt(draft, index); isOpen(value) && !resolve(index, value))
      return ending;
  return values_.unset();
}

// Gives the failure that ends the pass, or none.
ValueId Evaluator::storeResolved(Draft &draft, uint32_t index, ValueId value) {
  ValueId &place = valueAt(draft, index);
  const bool isField = index > 0 && index <= draft.fields.size();
  if (isField && !isFailed(value)) {
    const FieldInfo field = world_.layouts.fields(draft.layout)[index - 1];
    values_.setCurrentSite(values_.site(place));
    const ValueId converted = world_.converter.forField(value, field.type);
    value = converted ? converted : refuseFieldValue(world_, field, value);
  }
  // A check's message may well fail where its condition holds, and then nobody reads it.
  if (isFailed(value) && index <= draft.fields.size())
    return value;
  place = value;
  return {};
}

uint32_t Evaluator::pushFieldsPass(Draft &draft, ValueId newName) {
  Pass &pass = pushPass(Pass::Source::Fields, {true, true, &draft},
                        waits::kAnyPass | waits::kFinalPass | waits::kAnyName);
  pass.names = {newName ? draft.name : ValueId(), newName};
  pass.fields = world_.layouts.fields(draft.layout).data();
  std::fill_n(cells_.extend(draft.fields.size()), draft.fields.size(), Cell());
  return passes_.size() - 1;
}

ValueId Evaluator::make(ValueId instance) {
  if (const ValueId made(values_.note(instance, ValueNote::Made)); made)
    return made;
  if (instanceDepth_ == 0)
    return makeOutermost(instance);
  return begin<&Evaluator::stepMake>({.node = instance, .base = operands_.size()});
}

// LLVM makes the instances in every arm of an undecided choice, so a guard that waits for a field
// guards nothing. If that recursion passes the limit, undo it all and make only the chosen arms.
ValueId Evaluator::makeOutermost(ValueId instance) {
  const std::array sizes = {frames_.size(), operands_.size(), passes_.size(), bindings_.size(),
                            cells_.size()};
  const uint32_t callDepth = callDepth_;
  const uint32_t unbound = unbound_;
  const uint32_t overwrites = world_.interner.overwriteCount();
  const uint32_t diagnostics = world_.reporter.size();
  const Names::Mark names = world_.names.mark();
  const Records::Mark records = world_.records.mark();
  const uint64_t draftBytes = world_.draftBytes;
  Failure failure;
  for (const bool isLazy : {false, true}) {
    try {
      if (world_.observer != nullptr)
        world_.observer->beginAttempt();
      isLazy_ = isLazy;
      callDepth_ = 0;
      const ValueId made = drive(
          begin<&Evaluator::stepMake>({.node = instance, .base = operands_.size()}), sizes[0]);
      isLazy_ = false;
      callDepth_ = callDepth;
      return made;
    } catch (const TooDeep &deepest) {
      failure = endlessRecursion(world_, deepest.instance);
    }
    if (world_.observer != nullptr)
      world_.observer->undoAttempt();
    frames_.truncate(sizes[0]);
    operands_.truncate(sizes[1]);
    passes_.truncate(sizes[2]);
    bindings_.truncate(sizes[3]);
    cells_.truncate(sizes[4]);
    instanceDepth_ = 0;
    unbound_ = unbound;
    missedVariable_ = 0;
    world_.interner.undoOverwrites(overwrites);
    world_.reporter.truncate(diagnostics);
    world_.names.rollBack(names);
    world_.records.rollBack(records);
    world_.draftBytes = draftBytes;
    world_.forgetAnswers();
    world_.unsetReads.clear();
  }
  isLazy_ = false;
  callDepth_ = callDepth;
  failure.expression = instance;
  const ValueId failed = world_.fail(std::move(failure), values_.type(instance));
  world_.interner.overwriteNote(instance.raw, static_cast<uint32_t>(ValueNote::Made), failed.raw);
  return failed;
}

// Two passes over the new record: its arguments, then its fields.
ValueId Evaluator::stepMake(Frame &frame, ValueId resumed) {
  if (!resumed)
    resumed = visitRecord(openInstance(frame.node));
  if (resumed && !isFailed(resumed) && frame.stage++ == 0) {
    popPass();
    resumed = visitRecord(pushFieldsPass(*drafts_[instanceDepth_ - 1], {}));
  }
  if (!resumed)
    return {};
  popPass();
  unbound_ = frame.unboundAtStart;
  return closeInstance(frame.node, isFailed(resumed) ? resumed : ValueId());
}

uint32_t Evaluator::openInstance(ValueId instance) {
  if (instanceDepth_ == limits::kRecursion)
    throw TooDeep{instance};
  constexpr uint64_t kStepsPerInstance = 20;
  world_.budget.charge(kStepsPerInstance);
  if (drafts_.size() == instanceDepth_)
    drafts_.push_back(std::make_unique<Draft>());
  Draft &draft = *drafts_[instanceDepth_++];

  const ClassId classId = classOf(values_, instance);
  const Class &made = world_.templates[classId];
  draft = made.body;
  world_.draftBytes += 2 * draft.bytes();
  do
    draft.name = values_.anonymousText(world_.records.takeAnonymousNumber());
  while (world_.findDef(draft.name));
  draft.isAnonymous = true;
  draft.ancestry = world_.types.withParent({}, classId);
  draft.origin = {
      world_.origins.definitions.add(
          {.name = world_.origins.sites[values_.site(instance)].span, .instance = instance}),
      {}};

  // NAME stays unbound in a class that is used as a value.
  const uint32_t firstBinding = bindings_.size();
  for (const Parameter &parameter : made.parameters)
    bindings_.push({parameter.variable, parameter.defaultValue, waits::kClassArgument, {}});
  const ValueSpan arguments = values_.children(instance);
  for (uint32_t index = 0; index < arguments.size(); ++index)
    bindings_[firstBinding + namedParameter(values_, instance, index).value_or(index)].value =
        arguments[index];
  return pushBindings(firstBinding, {true, false, &draft}, false);
}

ValueId Evaluator::closeInstance(ValueId instance, ValueId failed) {
  Draft &draft = *drafts_[--instanceDepth_];
  world_.draftBytes -= 2 * draft.bytes();
  for (size_t index = 0; index < draft.checks.size() && !failed && !draft.isBroken; ++index)
    failed = runCheck(world_, draft.checks[index]);

  ValueId result;
  if (failed || draft.isBroken) {
    result = failInstance(world_, draft, instance, failed);
  } else {
    result = world_.records.commit(draft, draft.name, Record::State::Sound);
    world_.names.set(draft.name, role::kDef, result);
  }
  world_.interner.overwriteNote(instance.raw, static_cast<uint32_t>(ValueNote::Made), result.raw);
  return result;
}

} // namespace dagfold::tablegen
