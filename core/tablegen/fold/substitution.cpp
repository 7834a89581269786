// The evaluator's walk over a value. A task copies its node's words to the operand stack, replaces
// each child by its result there, and folds again if any changed.

#include <algorithm>
#include <utility>

#include "tablegen/fold/evaluator.h"
#include "tablegen/fold/searches.h"
#include "tablegen/values/bits.h"

namespace dagfold::tablegen {
namespace {

/// A finished record's field, if it is concrete and has no `?` in it.
DAGFOLD_HOT ValueId settledField(const World &world, ValueId def, ValueId name) {
  if (!world.values.is(def, Kind::Def))
    return {};
  const Record &record = world.records.of(def);
  const std::optional<uint32_t> slot = world.layouts.find(record.layout, name);
  if (!slot || record.state != Record::State::Sound)
    return {};
  const ValueId value = world.records.fields(record)[*slot];
  return isOpen(value) || isIncomplete(value) ? ValueId() : value;
}

} // namespace

template <Evaluator::Task kTask>
[[gnu::noinline]] ValueId Evaluator::visitWith(ValueId value, uint32_t pass) {
  return begin<kTask>({.pass = pass,
                       .node = value,
                       .kind = values_.kind(value),
                       .base = operands_.size(),
                       .stamp = passes_[pass].stamp});
}

ValueId Evaluator::visitNode(ValueId value, uint32_t pass) {
  if (remembers(value, pass)) {
    unbound_ += values_.note(value, ValueNote::Stamp) & 1;
    return ValueId(values_.note(value, ValueNote::Memo));
  }
  if (readsVariable(value))
    return visitFieldOfVariable(value, pass);
  return mayBeCached(value) ? visitCached(value, pass) : visitAfresh(value, pass);
}

// The commonest node in real files. It is quicker to read the field than to ask the cache.
[[gnu::noinline]] ValueId Evaluator::visitFieldOfVariable(ValueId value, uint32_t pass) {
  const ValueId record = settledValueOf(values_.words(value)[1], pass);
  const ValueId field = record && world_.observer == nullptr
                            ? settledField(world_, record, values_.name(value))
                            : ValueId();
  if (!field)
    return visitWith<&Evaluator::stepFieldOf>(value, pass);
  world_.budget.charge(1);
  remember(value, passes_[pass].stamp, false, field);
  return field;
}

[[gnu::noinline]] ValueId Evaluator::visitCached(ValueId value, uint32_t pass) {
  const Outcomes::Question question = questionOf(value, pass);
  if (!question.argument)
    return visitAfresh(value, pass);
  if (const ValueId known = world_.outcomes.find(question)) {
    world_.budget.charge(1);
    return known;
  }
  const uint32_t unbound = unbound_;
  const uint32_t missed = std::exchange(missedVariable_, values_.note(value, ValueNote::Sole));
  const ValueId result = visitAfresh(value, pass);
  missedVariable_ = missed;
  // A record that is still being built may yet change, and a lazy pass skips instances.
  if (result && !isOpen(result) && unbound_ == unbound && !isLazy_ && !world_.records.hasReserved())
    world_.outcomes.add(question, result);
  return result;
}

// None unless the variable's value is concrete, has no `?` in it, and is known without a visit.
DAGFOLD_HOT ValueId Evaluator::settledValueOf(ValueId variable, uint32_t pass) {
  const Meaning meaning = lookUp(variable, pass);
  ValueId value = meaning.value;
  const bool isField = passes_[meaning.pass].source == Pass::Source::Fields;
  if (const uint32_t state = value && isField ? cellOf(meaning.pass, meaning.cell).state : 0)
    value = state == Cell::kBusy ? ValueId() : ValueId(state);
  return isOpen(value) || isIncomplete(value) ? ValueId() : value;
}

// The argument is none unless the value's only variable is settled.
DAGFOLD_HOT Outcomes::Question Evaluator::questionOf(ValueId value, uint32_t pass) {
  const ValueId argument = settledValueOf(ValueId(values_.note(value, ValueNote::Sole)), pass);
  // Bits that come out unset are treated otherwise in a pass over fields.
  return {value.raw ^ (passes_[pass].source == Pass::Source::Fields ? kOpen : 0), argument};
}

DAGFOLD_HOT ValueId Evaluator::visitAfresh(ValueId value, uint32_t pass) {
  switch (values_.kind(value)) {
  case Kind::AnonymousName:
    return visitAnonymousName(value, pass);
  case Kind::Bits:
    return visitWith<&Evaluator::stepBits>(value, pass);
  case Kind::Dag:
    return visitWith<&Evaluator::stepDag>(value, pass);
  case Kind::FieldOf:
    return visitWith<&Evaluator::stepFieldOf>(value, pass);
  case Kind::Instance:
  case Kind::HeldInstance:
    return visitWith<&Evaluator::stepInstance>(value, pass);
  case Kind::Foreach:
  case Kind::Filter:
  case Kind::Sort:
  case Kind::Foldl:
    return visitWith<&Evaluator::stepBinder>(value, pass);
  case Kind::If:
  case Kind::Cond:
  case Kind::And:
  case Kind::Or:
    return visitWith<&Evaluator::stepChoice>(value, pass);
  case Kind::Size:
  case Kind::Empty:
    if (values_.is(values_.words(value)[0], Kind::Instances))
      return visitCount(value, pass);
    [[fallthrough]];
  default:
    return visitWith<&Evaluator::stepPlain>(value, pass);
  }
}

// A loop that numbers its records by `!size(!instances<C>())` would make every prefix of that list.
[[gnu::noinline]] ValueId Evaluator::visitCount(ValueId value, uint32_t pass) {
  const ValueId search = values_.words(value)[0];
  const ValueId pattern = values_.words(search)[0];
  const Moment moment = passes_[pass].moment;
  const ValueId count = moment.isFinal
                            ? countInstances(Call(world_, Kind::Instances, values_.type(search),
                                                  {&pattern, 1}, moment))
                            : ValueId();
  if (!count)
    return visitWith<&Evaluator::stepPlain>(value, pass);
  return values_.is(value, Kind::Size) ? count
                                       : values_.integer(values_.intValue(count) == 0 ? 1 : 0);
}

DAGFOLD_HOT Evaluator::Meaning Evaluator::lookUp(ValueId variable, uint32_t pass) {
  const ValueId name = values_.name(variable);
  for (; passes_[pass].source == Pass::Source::Outer; pass = passes_[pass].outer)
    if (name == passes_[pass].names[0] || name == passes_[pass].names[1])
      return {variable, pass};
  const Pass &source = passes_[pass];
  uint32_t index = values_.note(variable, ValueNote::Stamp);
  if (source.source == Pass::Source::Fields) {
    const Draft &record = *source.moment.record;
    if (index >= record.layout.size || source.fields[index].name != name) [[unlikely]] {
      const std::optional<uint32_t> found = world_.layouts.find(record.layout, name);
      if (!found)
        return {};
      values_.setNote(variable, ValueNote::Stamp, index = *found);
    }
    return {record.fields[index], pass, index};
  }
  const Binding *bindings = &bindings_[source.firstBinding];
  const uint32_t count = source.endBinding - source.firstBinding;
  // Only a parameter's hint can be trusted: loop variables may hide one another.
  if ((values_.note(variable, ValueNote::Waits) & waits::kAnyName) != 0 || index >= count ||
      bindings[index].name != name) {
    for (index = count; index > 0 && bindings[index - 1].name != name;)
      --index;
    if (index-- == 0)
      return {};
  }
  return {bindings[index].value, pass, index};
}

ValueId Evaluator::visitVariable(ValueId variable, uint32_t pass) {
  const Meaning meaning = lookUp(variable, pass);
  const ValueId value = meaning.value;
  const Pass &source = passes_[meaning.pass];
  if (!value)
    return leftAsItIs(variable);
  if (source.source == Pass::Source::Bindings) {
    // LLVM resolves one binding against the others, so a lone one stays as it is.
    return isOpen(value) && source.endBinding - source.firstBinding > 1
               ? visitCell(variable, value, meaning.pass, meaning.cell)
               : leftAsItIs(value);
  }
  if (source.source == Pass::Source::Outer)
    return variable;
  if (isOpen(value) || cells_[source.firstCell + meaning.cell].state != 0)
    return visitCell(variable, value, meaning.pass, meaning.cell);
  return value == values_.unset() ? leftAsItIs(variable) : value;
}

Evaluator::Cell &Evaluator::cellOf(uint32_t pass, uint32_t index) {
  const Pass &source = passes_[pass];
  return source.source == Pass::Source::Fields ? cells_[source.firstCell + index]
                                               : bindings_[source.firstBinding + index].cell;
}

[[gnu::noinline]] ValueId Evaluator::visitCell(ValueId variable, ValueId value, uint32_t pass,
                                               uint32_t cell) {
  uint32_t &state = cellOf(pass, cell).state;
  if (state == Cell::kBusy) {
    passes_[pass].metCycle = true;
    return leftAsItIs(variable);
  }
  if (state != 0)
    return leftAsItIs(ValueId(state));
  if ((values_.waitsFor(value) & passes_[pass].brings) == 0)
    return leftAsItIs(value);
  state = Cell::kBusy;
  return begin<&Evaluator::stepVariable>(
      {.pass = pass, .node = value, .next = cell, .base = operands_.size()});
}

ValueId Evaluator::stepVariable(Frame &frame, ValueId resumed) {
  const ValueId result = resumed ? resumed : visit(frame.node, frame.pass);
  if (!result)
    return {};
  cellOf(frame.pass, frame.next).state = result.raw;
  if (passes_[frame.pass].metCycle)
    passes_[frame.pass].stamp = ++lastStamp_;
  unbound_ = frame.unboundAtStart;
  return leftAsItIs(result);
}

ValueId Evaluator::visitAnonymousName(ValueId name, uint32_t pass) {
  const bool isFinal = passes_[pass].moment.isFinal;
  while (passes_[pass].source == Pass::Source::Outer)
    pass = passes_[pass].outer;
  if (passes_[pass].names[0] == name)
    return values_.textOfAnonymous(passes_[pass].names[1]);
  return isFinal ? values_.textOfAnonymous(name) : leftAsItIs(name);
}

DAGFOLD_HOT void Evaluator::pushWords(Frame &frame, uint32_t firstChild) {
  const ValueSpan words = values_.words(frame.node);
  if (words.size() >= 8)
    world_.budget.charge(words.size() / 4);
  operands_.appendStored(words);
  frame.next = firstChild;
}

// Replaces the operands from `frame.next` up to `end` by their results. False when suspended.
DAGFOLD_HOT bool Evaluator::visitOperands(Frame &frame, ValueId resumed, uint32_t end) {
  for (uint32_t index = frame.base + frame.next; index < frame.base + end; ++index) {
    const ValueId operand = operands_[index];
    if (!isOpen(operand))
      continue;
    const ValueId result = resumed ? std::exchange(resumed, {}) : visitOpen(operand, frame.pass);
    if (!result) {
      frame.next = index - frame.base;
      return false;
    }
    frame.isChanged |= result != operand;
    operands_[index] = result;
  }
  frame.next = end;
  return true;
}

DAGFOLD_HOT ValueId Evaluator::refold(const Frame &frame) {
  const Moment &moment = passes_[frame.pass].moment;
  const Kind kind = frame.kind;
  if (!frame.isChanged &&
      !(moment.isFinal && (kind == Kind::Cast || kind == Kind::Exists || kind == Kind::Instances)))
    return frame.node;
  values_.setCurrentSite(values_.site(frame.node));
  return foldOrWait(
      Call(world_, kind, values_.type(frame.node), operands_.from(frame.base), moment));
}

DAGFOLD_HOT ValueId Evaluator::stepPlain(Frame &frame, ValueId resumed) {
  if (!resumed)
    pushWords(frame, labelCount(frame.kind));
  const auto count = static_cast<uint32_t>(values_.words(frame.node).size());
  return visitOperands(frame, resumed, count) ? refold(frame) : ValueId();
}

DAGFOLD_HOT ValueId Evaluator::stepFieldOf(Frame &frame, ValueId resumed) {
  const ValueId written = values_.words(frame.node)[1];
  const ValueId record = resumed ? resumed : visit(written, frame.pass);
  if (!record)
    return {};
  if (const ValueId settled = settledField(world_, record, values_.name(frame.node)))
    return settled;
  pushWords(frame, 2);
  operands_.back() = record;
  frame.isChanged = record != written;
  return refold(frame);
}

// LLVM turns to a dag's operator after its arguments, which shows in the numbers of instances.
DAGFOLD_HOT ValueId Evaluator::stepDag(Frame &frame, ValueId resumed) {
  if (!resumed)
    pushWords(frame, 2);
  if (frame.stage == 0) {
    const auto count = static_cast<uint32_t>(values_.words(frame.node).size());
    if (!visitOperands(frame, std::exchange(resumed, {}), count))
      return {};
    frame.stage = 1;
    frame.next = 1;
  }
  return visitOperands(frame, resumed, 2) ? refold(frame) : ValueId();
}

// Looks at the conditions first; once one decides, what it rules out is never visited. A `!cond`
// does so only while instances are lazy: LLVM visits all its arms.
DAGFOLD_HOT ValueId Evaluator::stepChoice(Frame &frame, ValueId resumed) {
  enum Stage : uint8_t { kTesting, kChosen, kUndecided, kHolding };
  const Kind kind = frame.kind;
  const auto count = static_cast<uint32_t>(values_.words(frame.node).size());
  if (!resumed) {
    pushWords(frame, 0);
    frame.stage = kind == Kind::Cond && !isLazy_ ? kUndecided : kTesting;
  }
  for (uint32_t test = frame.next; frame.stage == kTesting; test += 2) {
    frame.next = test;
    if (!visitOperands(frame, std::exchange(resumed, {}), test + 1))
      return {};
    const ValueId tested = operands_[frame.base + test];
    const std::optional<int64_t> condition = values_.number(tested);
    if (isFailed(tested))
      return tested;
    if (kind == Kind::And || kind == Kind::Or) {
      if (decidesAlone(kind, condition))
        return values_.integer(kind == Kind::And ? 0 : -1);
      frame.stage = kUndecided;
    } else if (condition && (kind == Kind::If || *condition != 0)) {
      frame.stage = kChosen;
      frame.next += *condition != 0 ? 0 : 1;
    } else if (!condition || test + 2 == count) {
      frame.stage = isLazy_ ? kHolding : kUndecided;
      if (isLazy_)
        passes_[frame.pass = pushView(frame.pass)].holdsInstances = true;
    }
  }
  if (!visitOperands(frame, resumed, frame.stage == kChosen ? frame.next + 1 : count))
    return {};
  if (frame.stage == kHolding)
    frame.pass = popPass();
  return frame.stage == kChosen && kind == Kind::If ? operands_[frame.base + frame.next - 1]
                                                    : refold(frame);
}

// The body is visited with the binder's own names hidden.
ValueId Evaluator::stepBinder(Frame &frame, ValueId resumed) {
  enum Stage : uint8_t { kSequence, kBody, kLooping };
  if (frame.stage == kLooping)
    return resumed;
  const uint32_t names = labelCount(frame.kind);
  const auto count = static_cast<uint32_t>(values_.words(frame.node).size());
  if (!resumed)
    pushWords(frame, names);
  if (frame.stage == kSequence) {
    if (!visitOperands(frame, std::exchange(resumed, {}), count - 1))
      return {};
    const uint32_t bodyWaits = values_.note(frame.node, ValueNote::BodyWaits);
    unbound_ +=
        (bodyWaits & passes_[frame.pass].brings) == 0 ? bodyWaits & waits::kSomeVariable : 0;
    if ((bodyWaits & passes_[frame.pass].brings) != 0) {
      frame.stage = kBody;
      frame.pass = pushView(frame.pass);
      for (uint32_t index = 0; index < names; ++index) {
        passes_[frame.pass].names[index] = operands_[frame.base + index];
        passes_[frame.pass].brings |= world_.names.waitBit(operands_[frame.base + index]);
      }
    }
  }
  if (frame.stage == kBody) {
    if (!visitOperands(frame, resumed, count))
      return {};
    frame.pass = popPass();
  }
  if (!frame.isChanged)
    return frame.node;
  frame.stage = kLooping;
  values_.setCurrentSite(values_.site(frame.node));
  return runLoop(frame.kind, values_.type(frame.node), frame.base, frame.pass);
}

DAGFOLD_HOT ValueId Evaluator::stepInstance(Frame &frame, ValueId resumed) {
  enum Stage : uint8_t { kArguments, kArgumentsInView, kMaking };
  if (frame.stage == kMaking)
    return resumed;
  if (!resumed) {
    pushWords(frame, labelCount(frame.kind));
    // Arguments are never final: a record that is missing there waits for the instance's own pass.
    if (passes_[frame.pass].moment.isFinal) {
      frame.stage = kArgumentsInView;
      passes_[frame.pass = pushView(frame.pass)].moment.isFinal = false;
    }
  }
  if (!visitOperands(frame, resumed, static_cast<uint32_t>(values_.words(frame.node).size())))
    return {};
  if (frame.stage == kArgumentsInView)
    frame.pass = popPass();
  if (!frame.isChanged && frame.kind == Kind::Instance)
    return frame.node;
  values_.setCurrentSite(values_.site(frame.node));
  const bool isHeld = passes_[frame.pass].holdsInstances;
  const ValueId instance = values_.node(isHeld ? Kind::HeldInstance : Kind::Instance,
                                        values_.type(frame.node), operands_.from(frame.base));
  if (isHeld || isFailed(instance) || unbound_ != frame.unboundAtStart ||
      (values_.waitsFor(instance) & waits::kSomeVariable) != 0)
    return instance;
  frame.stage = kMaking;
  return make(instance);
}

// Its operands are the results for its symbolic runs.
DAGFOLD_HOT ValueId Evaluator::stepBits(Frame &frame, ValueId resumed) {
  const auto count = static_cast<uint32_t>(runsOf(values_, frame.node).size());
  for (uint32_t index = frame.next; index < count; ++index) {
    const Run run = runsOf(values_, frame.node)[index];
    if (run.isConstant())
      continue;
    const ValueId result =
        resumed ? std::exchange(resumed, {}) : visitOpen(run.source(), frame.pass);
    if (!result) {
      frame.next = index;
      return {};
    }
    frame.isChanged |= result != run.source() ||
                       (run.form() == Run::Form::Whole && becomesSlice(values_.kind(result)));
    operands_.push(result);
  }
  world_.budget.charge(count / 2);
  if (!frame.isChanged)
    return frame.node;
  // A whole value that is replaced by known bits, as in `bits<8> Opcode = code`, is those bits.
  if (const ValueId only = operands_.back(); count == 1 && !isOpen(only) && !isIncomplete(only) &&
                                             values_.type(only) == values_.type(frame.node) &&
                                             runsOf(values_, frame.node)[0].offset() == 0)
    return only;

  values_.setCurrentSite(values_.site(frame.node));
  // In the final pass a bit that comes out unset keeps its reference: that is an operand encoding.
  const bool keepsUnset = passes_[frame.pass].source == Pass::Source::Fields;
  BitsBuilder &bits = world_.converter.builder();
  const ValueId *operand = &operands_[frame.base];
  for (const Run &run : runsOf(values_, frame.node)) {
    const ValueId source = run.isConstant() ? ValueId() : *operand++;
    if (isOpen(source) && becomesSlice(values_.kind(source)))
      bits.add(Run::slice(source, run.offset(), run.length()));
    else if (!source || source == run.source())
      bits.add(run);
    else if (!bits.addBitsOf(source, run.offset(), run.length(), keepsUnset ? &run : nullptr))
      return foldOrWait(world_, Kind::BitOf, world_.types.bit(),
                        {ValueId(run.offset() + run.length() - 1), source});
  }
  return bits.finish();
}

} // namespace dagfold::tablegen
