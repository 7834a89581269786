#include "tablegen/fold/evaluator.h"

namespace dagfold::tablegen {

void Evaluator::reset() {
  frames_.truncate(0);
  operands_.truncate(0);
  passes_.truncate(0);
  passes_.push({});
  bindings_.truncate(0);
  cells_.truncate(0);
  callDepth_ = 0;
  instanceDepth_ = 0;
  missedVariable_ = 0;
  isLazy_ = false;
  isSharedPassStale_ = true;
  world_.records.dropReserved();
  world_.outcomes.tick();
}

SiteId Evaluator::busySite() const { return passes_.size() > 1 ? values_.currentSite() : SiteId(); }

ValueId Evaluator::apply(Kind kind, TypeId type, ValueSpan words, bool inRecord) {
  if (kind == Kind::Instance) {
    const ValueId instance = values_.node(kind, type, words);
    const bool waits =
        isFailed(instance) || (values_.waitsFor(instance) & waits::kSomeVariable) != 0;
    return waits ? instance : make(instance);
  }
  if (!isBinder(kind))
    return foldOrWait(Call(world_, kind, type, words, {inRecord}));
  operands_.append(words);
  const ValueId result = drive(runLoop(kind, type, 0, sharedPass(inRecord)));
  operands_.truncate(0);
  return result;
}

void Evaluator::bind(ValueId name, ValueId value, uint32_t waitsFor) {
  bindings_.push({name, value, waitsFor, {}});
  isSharedPassStale_ = true;
}

void Evaluator::unbind(uint32_t keptCount) {
  bindings_.truncate(keptCount);
  isSharedPassStale_ = true;
}

ValueId Evaluator::substitute(ValueId value) {
  return isOpen(value) ? drive(visit(value, sharedPass(false))) : value;
}

ValueId Evaluator::substitute(Draft &draft) {
  const uint32_t pass = sharedPass(true);
  passes_[pass].moment.record = &draft;
  const ValueId result = drive(visitRecord(pass));
  return isFailed(result) ? result : ValueId();
}

ValueId Evaluator::finish(Draft &draft, ValueId newName) {
  isSharedPassStale_ = true;
  const ValueId result = drive(visitRecord(pushFieldsPass(draft, newName)));
  popPass();
  return isFailed(result) ? result : ValueId();
}

ValueId Evaluator::finish(ValueId value) {
  isSharedPassStale_ = true;
  const uint32_t pass = pushBindings(bindings_.size(), {.isFinal = true}, false);
  passes_[pass].brings |= waits::kFinalPass;
  const ValueId result = drive(visit(value, pass));
  popPass();
  return result;
}

// The tasks that this one called have suspended first, so it goes in beneath them.
[[gnu::noinline]] void Evaluator::suspend(uint32_t position, Task task, Frame frame) {
  frames_.insert(position, {task, frame});
}

ValueId Evaluator::drive(ValueId result, uint32_t floor) {
  while (frames_.size() > floor) {
    auto [task, frame] = frames_.pop();
    const uint32_t position = frames_.size();
    result = (this->*task)(frame, result);
    if (result)
      leave(frame, result);
    else
      suspend(position, task, frame);
  }
  if (!mappedDags_.empty() && passes_.size() == 1)
    mappedDags_ = {};
  return result;
}

// This is not begun as a task, which would be charged for: a replay has to count the same work.
[[gnu::noinline]] ValueId Evaluator::visitObserved(ValueId value, uint32_t pass) {
  const auto isCached = [&] {
    if (readsVariable(value) || !mayBeCached(value))
      return false;
    const Outcomes::Question question = questionOf(value, pass);
    return question.argument && world_.outcomes.find(question);
  };
  world_.observer->enter(value, !values_.is(value, Kind::Variable) &&
                                    (remembers(value, pass) || isCached()));
  const uint32_t position = frames_.size();
  Frame frame{.base = operands_.size()};
  if (const ValueId result = visitWaiting(value, pass))
    return stepObserved(frame, result);
  suspend(position, &Evaluator::stepObserved, frame);
  return {};
}

ValueId Evaluator::stepObserved(Frame & /*frame*/, ValueId resumed) {
  world_.observer->leave(resumed);
  return resumed;
}

// The records that one `defm` copies share a pass, and so its results, until one is finished.
uint32_t Evaluator::sharedPass(bool inRecord) {
  Pass &pass = passes_[0];
  if (isSharedPassStale_ || pass.moment.inRecord != inRecord) {
    isSharedPassStale_ = false;
    pass.moment.inRecord = inRecord;
    pass.endBinding = bindings_.size();
    refresh(pass);
  }
  pass.moment.record = nullptr;
  return 0;
}

void Evaluator::refresh(Pass &pass) {
  world_.budget.charge(1 + (pass.endBinding - pass.firstBinding) / 8);
  pass.stamp = ++lastStamp_;
  uint32_t brings = waits::kAnyPass;
  for (uint32_t index = pass.firstBinding; index < pass.endBinding; ++index) {
    brings |= bindings_[index].waitsFor;
    bindings_[index].cell = {};
  }
  pass.brings = brings;
}

// A pass is filled in where it lies: building it aside and copying it stalls the processor.
Evaluator::Pass &Evaluator::pushPass(Pass::Source source, Moment moment, uint32_t brings) {
  Pass &pass = *passes_.extend(1);
  pass.source = source;
  pass.holdsInstances = pass.metCycle = false;
  pass.moment = moment;
  pass.brings = brings;
  pass.stamp = ++lastStamp_;
  pass.firstBinding = bindings_.size();
  pass.firstCell = cells_.size();
  pass.names = {};
  return pass;
}

uint32_t Evaluator::popPass() {
  const Pass &pass = passes_.back();
  bindings_.truncate(pass.firstBinding);
  cells_.truncate(pass.firstCell);
  passes_.truncate(passes_.size() - 1);
  return pass.source == Pass::Source::Outer ? pass.outer : 0;
}

uint32_t Evaluator::pushBindings(uint32_t firstBinding, Moment moment, bool holdsInstances) {
  Pass &pass = pushPass(Pass::Source::Bindings, moment, 0);
  pass.holdsInstances = holdsInstances;
  pass.firstBinding = firstBinding;
  pass.endBinding = bindings_.size();
  refresh(pass);
  return passes_.size() - 1;
}

uint32_t Evaluator::pushView(uint32_t outer) {
  Pass &view = pushPass(Pass::Source::Outer, passes_[outer].moment, passes_[outer].brings);
  view.holdsInstances = passes_[outer].holdsInstances;
  view.outer = outer;
  return passes_.size() - 1;
}

} // namespace dagfold::tablegen
