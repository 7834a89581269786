// The evaluator's passes over whole records, and classes used as values.

#include <algorithm>

#include <fmt/format.h>

#include "tablegen/fold/evaluator.h"
#include "tablegen/print/text.h"
#include "tablegen/records/checks.h"

namespace dagfold::tablegen {
namespace {

enum InstanceStage : uint8_t { kStart, kSubstituted, kFinished };

/// A draft's values in the order of a pass: its name, its fields, then the parts of its checks.
ValueId &valueAt(Draft &draft, size_t index) {
  if (index == 0)
    return draft.name;
  if (index <= draft.fields.size())
    return draft.fields[index - 1];
  index -= draft.fields.size() + 1;
  return index % 2 == 0 ? draft.checks[index / 2].condition : draft.checks[index / 2].message;
}

} // namespace

void Evaluator::stepRecord(Frame &frame) {
  Draft &draft = *passes_[frame.pass].moment.record;
  const auto fieldCount = static_cast<uint32_t>(draft.fields.size());
  const auto count = static_cast<uint32_t>(1 + fieldCount + 2 * draft.checks.size());
  const uint32_t brings = passes_[frame.pass].brings;
  if (frame.stage++ == 0)
    world_.budget.charge(count / 16);
  else if (!storeResolved(draft, frame.next++, operands_.pop()))
    return;
  frame.stage = 1;
  for (uint32_t index = frame.next; index < count; ++index) {
    if (index > 0)
      for (const ValueId *fields = draft.fields.data();
           index <= fieldCount && !isOpen(fields[index - 1]);)
        ++index;
    if (index == count)
      break;
    const ValueId value = valueAt(draft, index);
    if ((values_.waitsFor(value) & brings) == 0)
      continue;
    frame.next = index;
    if (!enterOpen(value, frame.pass) || !storeResolved(draft, index, operands_.pop()))
      return;
  }
  complete({});
}

// Gives false after ending the frame with a failure.
bool Evaluator::storeResolved(Draft &draft, uint32_t index, ValueId value) {
  ValueId &place = valueAt(draft, index);
  const bool isField = index > 0 && index <= draft.fields.size();
  if (isField && value != place && !isFailed(value)) {
    const FieldInfo field = world_.layouts.fields(draft.layout)[index - 1];
    values_.setCurrentSite(values_.site(place));
    const ValueId converted = world_.converter.forField(value, field.type);
    value = converted
                ? converted
                : world_.fail({.code = "field-type",
                               .message = fmt::format(
                                   "field '{}' expected {}, but found {}", values_.text(field.name),
                                   describe(world_, field.type), describe(world_, value)),
                               .expression = value},
                              field.type);
  }
  // A check's message may well fail where its condition holds, and then nobody reads it.
  if (isFailed(value) && index <= draft.fields.size()) {
    complete(value);
    return false;
  }
  place = value;
  return true;
}

uint32_t Evaluator::pushFieldsPass(Draft &draft, ValueId newName) {
  const uint32_t pass = pushPass({.source = Pass::Source::Fields,
                                  .moment = {true, true, &draft},
                                  .brings = waits::kAnyPass | waits::kFinalPass | waits::kAnyName,
                                  .firstBinding = bindings_.size(),
                                  .names = {newName ? draft.name : ValueId(), newName}});
  std::fill_n(cells_.extend(draft.fields.size()), draft.fields.size(), Cell());
  return pass;
}

void Evaluator::startInstance(Frame &frame, ValueId instance) {
  if (const ValueId made(values_.note(instance, ValueNote::Made)); made) {
    complete(made);
    return;
  }
  frame.task = Task::Instance;
  frame.stage = kStart;
  frame.unboundOutside = unbound_;
  operands_.truncate(frame.base);
  operands_.push(instance);
}

void Evaluator::stepInstance(Frame &frame) {
  if (frame.stage == kStart) {
    openInstance(frame);
    return;
  }
  const ValueId failed = operands_.pop();
  if (failed || frame.stage == kFinished) {
    closeInstance(frame, failed);
    return;
  }
  frame.stage = kFinished;
  popPass();
  frame.pass = pushFieldsPass(*drafts_[instanceDepth_ - 1], {});
  pushFrame(Task::Record, frame.pass);
}

void Evaluator::openInstance(Frame &frame) {
  const ValueId instance = operands_[frame.base];
  if (instanceDepth_ == limits::kRecursion) {
    recoverFromRecursion(instance);
    return;
  }
  if (instanceDepth_ == 0)
    retry_ = {frames_.size(),
              passes_.size(),
              bindings_.size(),
              cells_.size(),
              world_.interner.overwriteCount(),
              world_.reporter.size(),
              world_.names.mark(),
              world_.records.mark(),
              world_.draftBytes};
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
      world_.origins.definitions.add({world_.origins.sites[values_.site(instance)].span}), {}};

  // NAME stays unbound in a class that is used as a value.
  const uint32_t firstBinding = bindings_.size();
  for (const Parameter &parameter : made.parameters)
    bindings_.push({parameter.variable, parameter.defaultValue, waits::kClassArgument, {}});
  const ValueSpan arguments = values_.children(instance);
  for (uint32_t index = 0; index < arguments.size(); ++index)
    bindings_[firstBinding + namedParameter(values_, instance, index).value_or(index)].value =
        arguments[index];
  openBindings(frame, firstBinding, {true, false, &draft});
  frame.stage = kSubstituted;
  pushFrame(Task::Record, frame.pass);
}

void Evaluator::closeInstance(Frame &frame, ValueId failed) {
  const ValueId instance = operands_[frame.base];
  Draft &draft = *drafts_[--instanceDepth_];
  world_.draftBytes -= 2 * draft.bytes();
  if (draft.isBroken)
    failed = world_.fail({.expression = instance}, {});
  for (size_t index = 0; index < draft.checks.size() && !failed; ++index)
    failed = runCheck(world_, draft.checks[index]);

  ValueId result;
  if (failed) {
    if (draft.self)
      world_.records.commit(draft, draft.name, Record::State::Broken);
    result = world_.fail({.inner = values_.failureOf(failed), .instance = instance},
                         values_.type(instance));
  } else {
    result = world_.records.commit(draft, draft.name, Record::State::Sound);
    world_.names.set(draft.name, role::kDef, result);
  }
  world_.interner.overwriteNote(instance.raw, static_cast<uint32_t>(ValueNote::Made), result.raw);
  isLazy_ = isLazy_ && instanceDepth_ > 0;
  unbound_ = frame.unboundOutside;
  complete(result);
}

// LLVM makes the instances in every arm of an undecided choice, so a guard that waits for a field
// guards nothing. Undo the outermost instance, and make it again with only the chosen arms.
void Evaluator::recoverFromRecursion(ValueId deepest) {
  const std::string name(values_.text(world_.templates[classOf(values_, deepest)].name));
  const std::string last = quote(world_, deepest);
  const SiteId site = values_.site(deepest);

  frames_.truncate(retry_.frames);
  passes_.truncate(retry_.passes);
  bindings_.truncate(retry_.bindings);
  cells_.truncate(retry_.cells);
  world_.interner.undoOverwrites(retry_.overwrites);
  world_.reporter.truncate(retry_.diagnostics);
  world_.names.rollBack(retry_.names);
  world_.records.rollBack(retry_.records);
  world_.draftBytes = retry_.draftBytes;
  world_.instances.clear();
  world_.unsetReads.clear();
  instanceDepth_ = 0;

  Frame &frame = frames_.back();
  const ValueId outermost = operands_[frame.base];
  frame.ownsPass = false;
  frame.pass = 0;
  unbound_ = frame.unboundOutside;
  isLazy_ = !isLazy_;
  if (isLazy_) {
    startInstance(frame, outermost);
    return;
  }
  const ValueId failed =
      world_.fail({.code = "limit-recursion",
                   .message = fmt::format(
                       "class '{}' keeps making new instances, past the recursion limit of {}",
                       name, withCommas(limits::kRecursion)),
                   .hint = fmt::format("the last was {}; an !if has to stop the recursion", last),
                   .site = site,
                   .expression = outermost},
                  values_.type(outermost));
  world_.interner.overwriteNote(outermost.raw, static_cast<uint32_t>(ValueNote::Made), failed.raw);
  complete(failed);
}

} // namespace dagfold::tablegen
