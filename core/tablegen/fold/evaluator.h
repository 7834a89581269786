#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "tablegen/fold/call.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Substitutes variables, folds what that makes foldable, runs loops and makes class instances.
///
/// Each pass has a stamp; a node remembers its result under the last stamp that visited it, so a
/// pass costs what the DAG does, not the tree.
///
/// Values and class recursion go far deeper than a worker's call stack. So the walk recurses only a
/// few levels; past those, every task on the call stack suspends into a frame on the heap, and
/// `drive` resumes them one by one. A task that has suspended gives none.
///
/// evaluator.cpp holds the passes and the driver, substitution.cpp the walk over values,
/// loops.cpp the binders, and instances.cpp what works on whole records.
class Evaluator {
public:
  explicit Evaluator(World &world) : world_(world), values_(world.values) { reset(); }

  /// Folds a call that has just been read, or makes the node that waits.
  ValueId apply(Kind kind, TypeId type, ValueSpan words, bool inRecord);

  /// Adds a variable to those that `substitute` replaces. A later one hides an earlier namesake.
  void bind(ValueId name, ValueId value, uint32_t waitsFor);
  void unbind(uint32_t keptCount);
  [[nodiscard]] uint32_t bindingCount() const { return bindings_.size(); }

  ValueId substitute(ValueId value);
  /// Substitutes in a draft's name, fields and checks. Gives the first failure, or none.
  ValueId substitute(Draft &draft);
  /// The final pass, which replaces references to fields. `newName` renames an anonymous record.
  ValueId finish(Draft &draft, ValueId newName);
  /// The final pass over a value that belongs to no record.
  ValueId finish(ValueId value);

  /// What a loop or instance was folding when a limit ended the run, if one was under way.
  [[nodiscard]] SiteId busySite() const;
  /// Forgets whatever an abandoned statement left behind.
  void reset();
  /// Stamps are never reused, so a session starts afresh before they run out.
  [[nodiscard]] bool isWornOut() const { return lastStamp_ > 1U << 30; }

private:
  struct Frame;
  /// Starts a task, or goes on with `resumed`, the result that it was suspended for.
  using Task = ValueId (Evaluator::*)(Frame &, ValueId resumed);

  struct Frame {
    uint32_t pass = 0;
    /// What the task works on.
    ValueId node;
    uint32_t next = 0;
    uint8_t stage = 0;
    Kind kind = Kind::Unset;
    bool isChanged = false;
    /// Where the task's operands start.
    uint32_t base = 0;
    uint32_t unboundAtStart = 0;
    /// The stamp to remember the result under, or 0.
    uint32_t stamp = 0;
    TypeId type;
  };
  struct Suspended {
    Task task;
    Frame frame;
  };

  /// A variable's value is itself resolved, once, when it is first needed.
  struct Cell {
    static constexpr uint32_t kBusy = 1;
    uint32_t state = 0;
  };
  struct Binding {
    ValueId name;
    ValueId value;
    uint32_t waitsFor;
    Cell cell;

    void change(ValueId next) {
      value = next;
      cell = {};
    }
  };

  struct Pass {
    enum class Source : uint8_t {
      Bindings,
      Fields,
      /// Another pass, seen with some names hidden or at another moment.
      Outer,
    };
    Source source = Source::Bindings;
    /// Class instances are not made, because their arm may not be chosen.
    bool holdsInstances = false;
    /// A variable was needed for its own value, so what was remembered meanwhile is partial.
    bool metCycle = false;
    Moment moment;
    /// What the pass brings, as `waits` bits.
    uint32_t brings = 0;
    uint32_t stamp = 0;
    uint32_t outer = 0;
    /// The sizes of the stacks before this pass added to them.
    uint32_t firstBinding = 0;
    uint32_t firstCell = 0;
    uint32_t endBinding = 0;
    /// Outer: the hidden names. Fields: the record's anonymous name and its replacement.
    std::array<ValueId, 2> names{};
    /// Fields: the record's layout.
    const FieldInfo *fields = nullptr;
    /// In a loop: its body and place, and the stamp that stands for the whole loop.
    ValueId body;
    SiteId site;
    uint32_t loopStamp = 0;
  };

  /// What a pass has for a variable.
  struct Meaning {
    /// None if it has nothing, and the variable itself if a binder hides it.
    ValueId value;
    uint32_t pass = 0;
    uint32_t cell = 0;
  };

  /// Unwinds to the outermost instance.
  struct TooDeep {
    ValueId instance;
  };

  template <Task kTask> ValueId begin(Frame frame);
  ValueId leave(const Frame &frame, ValueId result);
  DAGFOLD_HOT ValueId visit(ValueId value, uint32_t pass) {
    return isOpen(value) ? visitOpen(value, pass) : value;
  }
  ValueId visitOpen(ValueId value, uint32_t pass);
  DAGFOLD_HOT ValueId visitWaiting(ValueId value, uint32_t pass) {
    return values_.is(value, Kind::Variable) ? visitVariable(value, pass) : visitNode(value, pass);
  }
  [[nodiscard]] bool remembers(ValueId value, uint32_t pass) const {
    return values_.note(value, ValueNote::Stamp) >> 1 == passes_[pass].stamp;
  }
  void remember(ValueId value, uint32_t stamp, bool metUnbound, ValueId result) {
    values_.setNote(value, ValueNote::Stamp, stamp << 1 | (metUnbound ? 1 : 0));
    values_.setNote(value, ValueNote::Memo, result.raw);
  }
  /// Whether the value is a field of a variable, as in `type.Size`.
  [[nodiscard]] DAGFOLD_HOT bool readsVariable(ValueId value) const {
    return values_.is(value, Kind::FieldOf) &&
           values_.words(value)[1].raw == values_.note(value, ValueNote::Sole);
  }
  [[nodiscard]] DAGFOLD_HOT bool mayBeCached(ValueId value) const {
    const uint32_t variable = values_.note(value, ValueNote::Sole);
    return variable != 0 && variable != missedVariable_ &&
           world_.budget.work() >= Outcomes::kWorkBeforeUse;
  }
  /// Counts the value's free variables as met and left.
  ValueId leftAsItIs(ValueId value) {
    unbound_ += values_.waitsFor(value) & waits::kSomeVariable;
    return value;
  }

  // evaluator.cpp
  void suspend(uint32_t position, Task task, Frame frame);
  /// Resumes the frames above `floor` until the first of them has its result.
  ValueId drive(ValueId result, uint32_t floor = 0);
  ValueId visitObserved(ValueId value, uint32_t pass);
  ValueId stepObserved(Frame &frame, ValueId resumed);
  uint32_t sharedPass(bool inRecord);
  Pass &pushPass(Pass::Source source, Moment moment, uint32_t brings);
  uint32_t pushBindings(uint32_t firstBinding, Moment moment, bool holdsInstances);
  uint32_t pushView(uint32_t outer);
  void refresh(Pass &pass);
  /// Gives the pass that a view looked at.
  uint32_t popPass();

  // substitution.cpp
  ValueId visitNode(ValueId value, uint32_t pass);
  ValueId visitFieldOfVariable(ValueId value, uint32_t pass);
  ValueId visitCached(ValueId value, uint32_t pass);
  ValueId settledValueOf(ValueId variable, uint32_t pass);
  Outcomes::Question questionOf(ValueId value, uint32_t pass);
  ValueId visitAfresh(ValueId value, uint32_t pass);
  ValueId visitCount(ValueId value, uint32_t pass);
  template <Task kTask> ValueId visitWith(ValueId value, uint32_t pass);
  ValueId visitVariable(ValueId variable, uint32_t pass);
  Meaning lookUp(ValueId variable, uint32_t pass);
  ValueId visitCell(ValueId variable, ValueId value, uint32_t pass, uint32_t cell);
  ValueId visitAnonymousName(ValueId name, uint32_t pass);
  Cell &cellOf(uint32_t pass, uint32_t index);
  ValueId stepVariable(Frame &frame, ValueId resumed);
  bool visitOperands(Frame &frame, ValueId resumed, uint32_t end);
  ValueId refold(const Frame &frame);
  ValueId stepPlain(Frame &frame, ValueId resumed);
  ValueId stepFieldOf(Frame &frame, ValueId resumed);
  ValueId stepDag(Frame &frame, ValueId resumed);
  ValueId stepChoice(Frame &frame, ValueId resumed);
  ValueId stepBinder(Frame &frame, ValueId resumed);
  ValueId stepInstance(Frame &frame, ValueId resumed);
  ValueId stepBits(Frame &frame, ValueId resumed);
  void pushWords(Frame &frame, uint32_t firstChild);

  // loops.cpp
  /// Runs a binder whose words are the operands from `base` on.
  ValueId runLoop(Kind kind, TypeId type, uint32_t base, uint32_t pass);
  ValueId stepLoop(Frame &frame, ValueId resumed);
  ValueId visitBody(uint32_t pass, ValueId item, ValueId total = {});
  ValueId takeResult(Frame &frame, ValueId result);
  void takeParts(Frame &frame, ValueId rest);
  ValueId joinParts(const Frame &frame);
  ValueId loopResult(const Frame &frame);
  ValueId stepMapDag(Frame &frame, ValueId resumed);

  // instances.cpp
  /// A pass over the record of `pass`. Its result is the first failure, or else `?`.
  ValueId visitRecord(uint32_t pass);
  ValueId stepRecord(Frame &frame, ValueId resumed);
  ValueId storeResolved(Draft &draft, uint32_t index, ValueId value);
  uint32_t pushFieldsPass(Draft &draft, ValueId newName);
  ValueId make(ValueId instance);
  ValueId makeOutermost(ValueId instance);
  ValueId stepMake(Frame &frame, ValueId resumed);
  uint32_t openInstance(ValueId instance);
  ValueId closeInstance(ValueId instance, ValueId failed);

  World &world_;
  Values &values_;
  Store<Suspended> frames_;
  uint32_t callDepth_ = 0;
  Store<ValueId> operands_;
  Store<Pass> passes_;
  Store<Binding> bindings_;
  Store<Cell> cells_;
  /// One for each instance that is being made; the rest wait for reuse.
  std::vector<std::unique_ptr<Draft>> drafts_;
  uint32_t instanceDepth_ = 0;
  ankerl::unordered_dense::map<uint64_t, ValueId> mappedDags_;
  uint32_t lastStamp_ = 0;
  /// Counts variables that a pass met and left. LLVM makes no instance whose arguments met one,
  /// even if it then folded away.
  uint32_t unbound_ = 0;
  /// The variable of an enclosing value that was not in the cache. Its parts would not be either.
  uint32_t missedVariable_ = 0;
  /// The pass over the caller's bindings needs a new stamp.
  bool isSharedPassStale_ = true;
  /// Only chosen arms make instances.
  bool isLazy_ = false;
};

template <Evaluator::Task kTask> DAGFOLD_HOT ValueId Evaluator::begin(Frame frame) {
  constexpr uint32_t kMostCallDepth = 48;
  world_.budget.charge(1);
  frame.unboundAtStart = unbound_;
  const uint32_t position = frames_.size();
  if (callDepth_ < kMostCallDepth) [[likely]] {
    ++callDepth_;
    const ValueId result = (this->*kTask)(frame, {});
    --callDepth_;
    if (result) [[likely]]
      return leave(frame, result);
  }
  suspend(position, kTask, frame);
  return {};
}

DAGFOLD_HOT ValueId Evaluator::leave(const Frame &frame, ValueId result) {
  if (frame.stamp != 0)
    remember(frame.node, frame.stamp, unbound_ != frame.unboundAtStart, result);
  operands_.truncate(frame.base);
  return result;
}

DAGFOLD_HOT ValueId Evaluator::visitOpen(ValueId value, uint32_t pass) {
  if ((values_.note(value, ValueNote::Waits) & passes_[pass].brings) == 0)
    return leftAsItIs(value);
  if (world_.observer != nullptr) [[unlikely]]
    return visitObserved(value, pass);
  return visitWaiting(value, pass);
}

} // namespace dagfold::tablegen
