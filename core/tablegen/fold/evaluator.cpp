#include "tablegen/fold/evaluator.h"

#include <algorithm>
#include <utility>

#include "tablegen/values/bits.h"

namespace dagfold::tablegen {

void Evaluator::reset() {
  frames_.truncate(0);
  operands_.truncate(0);
  passes_.truncate(0);
  passes_.push({});
  bindings_.truncate(0);
  cells_.truncate(0);
  instanceDepth_ = 0;
  isLazy_ = false;
  isSharedPassStale_ = true;
  world_.records.dropReserved();
}

SiteId Evaluator::busySite() const {
  for (const Frame &frame : frames_)
    if (frame.task == Task::Loop || frame.task == Task::Instance)
      return frame.site;
  return {};
}

ValueId Evaluator::apply(Kind kind, TypeId type, ValueSpan words, bool inRecord) {
  if (!isBinder(kind) && kind != Kind::Instance)
    return foldOrWait(Call(world_, kind, type, words, {inRecord}));
  if (kind == Kind::Instance) {
    const ValueId instance = values_.node(kind, type, words);
    if (isFailed(instance) || (values_.waitsFor(instance) & waits::kSomeVariable) != 0)
      return instance;
    pushFrame(Task::Instance, 0).site = values_.currentSite();
    startInstance(frames_.back(), instance);
    return run();
  }
  Frame &frame = pushFrame(Task::Loop, sharedPass(inRecord));
  frame.kind = kind;
  frame.type = type;
  frame.site = values_.currentSite();
  operands_.append(words);
  startLoop(frame);
  return run();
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
  enter(value, sharedPass(false));
  return run();
}

ValueId Evaluator::substitute(Draft &draft) {
  const uint32_t pass = sharedPass(true);
  passes_[pass].moment.record = &draft;
  pushFrame(Task::Record, pass);
  return run();
}

ValueId Evaluator::finish(Draft &draft, ValueId newName) {
  isSharedPassStale_ = true;
  pushFrame(Task::Record, pushFieldsPass(draft, newName)).ownsPass = true;
  return run();
}

ValueId Evaluator::finish(ValueId value) {
  isSharedPassStale_ = true;
  const uint32_t pass = pushPass({.moment = {.isFinal = true},
                                  .brings = waits::kAnyPass | waits::kFinalPass,
                                  .firstBinding = bindings_.size(),
                                  .endBinding = bindings_.size()});
  enter(value, pass);
  const ValueId result = run();
  popPass();
  return result;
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
  pass.brings = waits::kAnyPass;
  for (uint32_t index = pass.firstBinding; index < pass.endBinding; ++index) {
    pass.brings |= bindings_[index].waitsFor;
    bindings_[index].cell = {};
  }
}

uint32_t Evaluator::pushPass(Pass pass) {
  pass.stamp = ++lastStamp_;
  pass.firstCell = cells_.size();
  return passes_.push(pass);
}

void Evaluator::popPass() {
  bindings_.truncate(passes_.back().firstBinding);
  cells_.truncate(passes_.back().firstCell);
  passes_.pop();
}

void Evaluator::openBindings(Frame &frame, uint32_t firstBinding, Moment moment) {
  frame.pass = pushPass({.holdsInstances = passes_[frame.pass].holdsInstances,
                         .moment = moment,
                         .firstBinding = firstBinding,
                         .endBinding = bindings_.size()});
  frame.ownsPass = true;
  refresh(passes_.back());
}

Evaluator::Pass &Evaluator::openView(Frame &frame) {
  const Pass &outer = passes_[frame.pass];
  frame.pass = pushPass({.source = Pass::Source::Outer,
                         .holdsInstances = outer.holdsInstances,
                         .moment = outer.moment,
                         .brings = outer.brings,
                         .outer = frame.pass,
                         .firstBinding = bindings_.size()});
  frame.ownsPass = true;
  return passes_.back();
}

ValueId Evaluator::run() {
  while (!frames_.empty()) {
    Frame &frame = frames_.back();
    switch (frame.task) {
    case Task::Children:
      stepChildren(frame);
      break;
    case Task::Choice:
      stepChoice(frame);
      break;
    case Task::Bits:
      stepBits(frame);
      break;
    case Task::Variable:
      stepVariable(frame);
      break;
    case Task::Loop:
      stepLoop(frame);
      break;
    case Task::MapDag:
      stepMapDag(frame);
      break;
    case Task::Record:
      stepRecord(frame);
      break;
    case Task::Instance:
      stepInstance(frame);
      break;
    }
  }
  if (!mappedDags_.empty())
    mappedDags_ = {};
  return operands_.pop();
}

Evaluator::Frame &Evaluator::pushFrame(Task task, uint32_t pass) {
  world_.budget.charge(1);
  return *frames_.extend(1) = {
             .task = task, .pass = pass, .base = operands_.size(), .unboundAtStart = unbound_};
}

void Evaluator::complete(ValueId result) {
  const Frame &frame = frames_.back();
  if (frame.node) {
    values_.setNote(frame.node, ValueNote::Stamp,
                    frame.stamp << 1 | (unbound_ != frame.unboundAtStart ? 1 : 0));
    values_.setNote(frame.node, ValueNote::Memo, result.raw);
  }
  if (frame.ownsPass)
    popPass();
  operands_.truncate(frame.base);
  operands_.push(result);
  frames_.pop();
}

void Evaluator::deliver(ValueId value) {
  unbound_ += values_.waitsFor(value) & waits::kSomeVariable;
  operands_.push(value);
}

bool Evaluator::enterOpen(ValueId value, uint32_t pass) {
  if ((values_.note(value, ValueNote::Waits) & passes_[pass].brings) == 0) {
    deliver(value);
    return true;
  }
  const Kind kind = values_.kind(value);
  if (kind == Kind::Variable)
    return enterVariable(value, pass);
  if (kind == Kind::AnonymousName) {
    deliver(resolveAnonymousName(value, pass));
    return true;
  }
  const uint32_t stamp = passes_[pass].stamp;
  if (const uint32_t last = values_.note(value, ValueNote::Stamp); last >> 1 == stamp) {
    unbound_ += last & 1;
    operands_.push(ValueId(values_.note(value, ValueNote::Memo)));
    return true;
  }

  const bool isChoice =
      kind == Kind::If || kind == Kind::And || kind == Kind::Or || (kind == Kind::Cond && isLazy_);
  Frame &frame = pushFrame(isChoice ? Task::Choice : Task::Children, pass);
  frame.kind = kind;
  frame.node = value;
  frame.stamp = stamp;
  if (kind == Kind::Bits)
    frame.task = Task::Bits;
  // An instance's arguments are never final: a missing record there waits for the instance.
  else if (isInstance(kind) && passes_[pass].moment.isFinal)
    openView(frame).moment.isFinal = false;
  return false;
}

bool Evaluator::enterVariable(ValueId variable, uint32_t pass) {
  const ValueId name = values_.name(variable);
  for (; passes_[pass].source == Pass::Source::Outer; pass = passes_[pass].outer)
    if (name == passes_[pass].names[0] || name == passes_[pass].names[1]) {
      operands_.push(variable);
      return true;
    }

  const Pass &source = passes_[pass];
  const uint32_t hint = values_.note(variable, ValueNote::Stamp);
  if (source.source == Pass::Source::Fields) {
    const Draft &record = *source.moment.record;
    const std::span<const FieldInfo> fields = world_.layouts.fields(record.layout);
    const std::optional<uint32_t> slot = hint < fields.size() && fields[hint].name == name
                                             ? hint
                                             : world_.layouts.find(record.layout, name);
    if (slot) {
      values_.setNote(variable, ValueNote::Stamp, *slot);
      const ValueId value = record.fields[*slot];
      if (value != values_.unset() || cells_[source.firstCell + *slot].state != 0)
        return enterCell(variable, value, pass, *slot);
    }
  } else {
    // Only parameters have a hint that can be trusted: loop variables may hide one another.
    const bool isParameter = (values_.note(variable, ValueNote::Waits) & waits::kAnyName) == 0;
    const uint32_t count = source.endBinding - source.firstBinding;
    uint32_t index = isParameter && hint < count ? hint : count - 1;
    if (count > 0 && bindings_[source.firstBinding + index].name != name)
      for (index = count; index-- > 0 && bindings_[source.firstBinding + index].name != name;) {
      }
    if (index < count) {
      const ValueId value = bindings_[source.firstBinding + index].value;
      // LLVM resolves one binding against the others, so a lone one stays as it is.
      if (isOpen(value) && count > 1)
        return enterCell(variable, value, pass, index);
      variable = value;
    }
  }
  deliver(variable);
  return true;
}

Evaluator::Cell &Evaluator::cellOf(uint32_t pass, uint32_t index) {
  const Pass &source = passes_[pass];
  return source.source == Pass::Source::Fields ? cells_[source.firstCell + index]
                                               : bindings_[source.firstBinding + index].cell;
}

bool Evaluator::enterCell(ValueId variable, ValueId value, uint32_t pass, uint32_t cell) {
  uint32_t &state = cellOf(pass, cell).state;
  if (state == Cell::kBusy) {
    passes_[pass].metCycle = true;
    deliver(variable);
  } else if (state != 0) {
    deliver(ValueId(state));
  } else if ((values_.waitsFor(value) & passes_[pass].brings) == 0) {
    deliver(value);
  } else {
    state = Cell::kBusy;
    pushFrame(Task::Variable, pass).next = cell;
    operands_.push(value);
    return false;
  }
  return true;
}

void Evaluator::stepVariable(Frame &frame) {
  if (frame.stage++ == 0 && !enter(operands_.back(), frame.pass))
    return;
  const ValueId result = operands_.back();
  cellOf(frame.pass, frame.next).state = result.raw;
  if (passes_[frame.pass].metCycle)
    passes_[frame.pass].stamp = ++lastStamp_;
  unbound_ = frame.unboundAtStart + (values_.waitsFor(result) & waits::kSomeVariable);
  complete(result);
}

ValueId Evaluator::resolveAnonymousName(ValueId name, uint32_t pass) {
  const bool isFinal = passes_[pass].moment.isFinal;
  while (passes_[pass].source == Pass::Source::Outer)
    pass = passes_[pass].outer;
  if (passes_[pass].names[0] == name)
    name = passes_[pass].names[1];
  return isFinal ? values_.textOfAnonymous(name) : name;
}

void Evaluator::stepChildren(Frame &frame) {
  const ValueSpan words = values_.words(frame.node);
  const auto count = static_cast<uint32_t>(words.size());
  if (frame.next == 0) {
    world_.budget.charge(count / 4);
    for (; frame.next < labelCount(frame.kind) + (frame.kind == Kind::Dag ? 1 : 0); ++frame.next)
      operands_.push(words[frame.next]);
  }
  while (frame.next < count) {
    if (frame.next + 1 == count && isBinder(frame.kind)) {
      Pass &view = openView(frame);
      for (uint32_t label = 0; label < labelCount(frame.kind); ++label) {
        view.names[label] = operands_[frame.base + label];
        view.brings |= world_.names.waitBit(view.names[label]);
      }
    }
    if (!enter(values_.words(frame.node)[frame.next++], frame.pass))
      return;
  }
  // LLVM turns to a dag's operator after its arguments, which shows in the numbers of instances.
  if (frame.kind == Kind::Dag && isOpen(operands_[frame.base + 1])) {
    if (frame.stage++ == 0 && !enter(operands_[frame.base + 1], frame.pass))
      return;
    operands_[frame.base + 1] = operands_.pop();
  }
  rebuild(frame);
}

void Evaluator::rebuild(Frame &frame) {
  if (frame.ownsPass) {
    frame.pass = passes_.back().outer;
    frame.ownsPass = false;
    popPass();
  }
  const Kind kind = frame.kind;
  const ValueSpan words = operands_.from(frame.base);
  const Moment moment = passes_[frame.pass].moment;
  const bool triesAgain =
      kind == Kind::HeldInstance ||
      (moment.isFinal && (kind == Kind::Cast || kind == Kind::Exists || kind == Kind::Instances));
  if (!triesAgain && std::ranges::equal(words, values_.words(frame.node))) {
    complete(frame.node);
    return;
  }
  frame.type = values_.type(frame.node);
  frame.site = values_.site(frame.node);
  values_.setCurrentSite(frame.site);
  if (isBinder(kind)) {
    startLoop(frame);
  } else if (!isInstance(kind)) {
    complete(foldOrWait(Call(world_, kind, frame.type, words, moment)));
  } else if (passes_[frame.pass].holdsInstances) {
    complete(values_.node(Kind::HeldInstance, frame.type, words));
  } else {
    const ValueId instance = values_.node(Kind::Instance, frame.type, words);
    if (isFailed(instance) || unbound_ != frame.unboundAtStart ||
        (values_.waitsFor(instance) & waits::kSomeVariable) != 0)
      complete(instance);
    else
      startInstance(frame, instance);
  }
}

// Looks at the conditions first. Once one decides, the operands that it rules out are never
// visited.
void Evaluator::stepChoice(Frame &frame) {
  enum Stage : uint8_t { kTest, kTested, kChosen };
  const auto word = [&](uint32_t index) { return values_.words(frame.node)[index]; };
  while (frame.stage != kChosen) {
    if (std::exchange(frame.stage, kTested) == kTest && !enter(word(frame.next), frame.pass))
      return;
    const std::optional<int64_t> condition = values_.number(operands_.back());
    if (frame.kind == Kind::And || frame.kind == Kind::Or) {
      if (decidesAlone(frame.kind, condition)) {
        complete(values_.integer(frame.kind == Kind::And ? 0 : -1));
      } else {
        frame.task = Task::Children;
        frame.next = 1;
      }
      return;
    }
    if (isFailed(operands_.back())) {
      complete(operands_.back());
      return;
    }
    if (frame.kind == Kind::If && condition) {
      frame.stage = kChosen;
      if (!enter(word(*condition != 0 ? 1 : 2), frame.pass))
        return;
    } else if (condition.value_or(0) != 0) {
      frame.stage = kChosen;
      if (!enter(word(frame.next + 1), frame.pass))
        return;
    } else if (condition && frame.next + 2 < values_.words(frame.node).size()) {
      frame.next += 2;
      frame.stage = kTest;
      operands_.pop();
    } else {
      // Undecided: the conditions so far stay as they came out, and the rest is substituted.
      frame.task = Task::Children;
      if (frame.next == 0)
        frame.next = 1;
      else
        operands_.truncate(frame.base + (frame.next = 0));
      if (isLazy_)
        openView(frame).holdsInstances = true;
      return;
    }
  }
  if (frame.kind == Kind::If) {
    complete(operands_.back());
    return;
  }
  values_.setCurrentSite(values_.site(frame.node));
  complete(foldOrWait(
      Call(world_, Kind::Cond, values_.type(frame.node), operands_.from(frame.base), {})));
}

void Evaluator::stepBits(Frame &frame) {
  const auto count = static_cast<uint32_t>(runsOf(values_, frame.node).size());
  while (frame.next < count) {
    const Run run = runsOf(values_, frame.node)[frame.next++];
    if (!run.isConstant() && !enter(run.source(), frame.pass))
      return;
  }
  world_.budget.charge(count / 2);
  values_.setCurrentSite(values_.site(frame.node));
  // In the final pass a bit that comes out unset keeps its reference: that is an operand encoding.
  const bool keepsUnset = passes_[frame.pass].source == Pass::Source::Fields;
  BitsBuilder &bits = world_.converter.builder();
  uint32_t operand = frame.base;
  bool isChanged = false;
  for (const Run run : runsOf(values_, frame.node)) {
    const ValueId source = run.isConstant() ? ValueId() : operands_[operand++];
    if (!source || source == run.source()) {
      bits.add(run);
      continue;
    }
    isChanged = true;
    if (!bits.addBitsOf(source, run.offset(), run.length(), keepsUnset ? &run : nullptr)) {
      const std::array words = {ValueId(run.offset() + run.length() - 1), source};
      complete(foldOrWait(Call(world_, Kind::BitOf, world_.types.bit(), words, {})));
      return;
    }
  }
  complete(isChanged ? bits.finish() : frame.node);
}

} // namespace dagfold::tablegen
