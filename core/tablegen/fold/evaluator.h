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
/// It is a machine with its own stacks, because values and class recursion go far deeper than a
/// worker's call stack. Each pass has a stamp; a node remembers its result under the last stamp
/// that visited it, so a pass costs what the DAG does, not the tree.
///
/// evaluator.cpp drives it and substitutes, loops.cpp runs binders, instances.cpp makes records.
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

  /// The outermost loop or instance that was under way when a limit ended the run, if any.
  [[nodiscard]] SiteId busySite() const;
  /// Forgets whatever an abandoned statement left behind.
  void reset();
  /// Stamps are never reused, so a session starts afresh before they run out.
  [[nodiscard]] bool isWornOut() const { return lastStamp_ > 1U << 30; }

private:
  enum class Task : uint8_t { Children, Choice, Bits, Variable, Loop, MapDag, Record, Instance };

  struct Frame {
    Task task = Task::Children;
    uint8_t stage = 0;
    Kind kind = Kind::Unset;
    /// The frame pushed its own pass, and pops it when it is done.
    bool ownsPass = false;
    uint32_t pass = 0;
    /// What the result is remembered for, if anything, and under which stamp.
    ValueId node;
    uint32_t stamp = 0;
    TypeId type;
    SiteId site;
    uint32_t next = 0;
    /// Where the frame's operands start.
    uint32_t base = 0;
    uint32_t unboundAtStart = 0;
    /// The count to go back to after a loop or an instance, whose insides are their own affair.
    uint32_t unboundOutside = 0;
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
    /// In a loop: its body, and the stamp that stands for the whole loop.
    ValueId body;
    uint32_t loopStamp = 0;
  };

  /// How things stood before the outermost instance that is being made.
  struct Retry {
    uint32_t frames = 0;
    uint32_t passes = 0;
    uint32_t bindings = 0;
    uint32_t cells = 0;
    uint32_t overwrites = 0;
    uint32_t diagnostics = 0;
    Names::Mark names;
    Records::Mark records;
    uint64_t draftBytes = 0;
  };

  // evaluator.cpp
  ValueId run();
  /// Pushes the value's result and gives true; or pushes a frame that will, and gives false.
  /// After false, references into the stacks are stale: return to `run` at once.
  bool enter(ValueId value, uint32_t pass);
  bool enterOpen(ValueId value, uint32_t pass);
  bool enterVariable(ValueId variable, uint32_t pass);
  bool enterCell(ValueId variable, ValueId value, uint32_t pass, uint32_t cell);
  ValueId resolveAnonymousName(ValueId name, uint32_t pass);
  void deliver(ValueId value);
  Frame &pushFrame(Task task, uint32_t pass);
  void complete(ValueId result);
  void stepChildren(Frame &frame);
  void rebuild(Frame &frame);
  void stepChoice(Frame &frame);
  void stepBits(Frame &frame);
  void stepVariable(Frame &frame);
  Cell &cellOf(uint32_t pass, uint32_t index);
  uint32_t sharedPass(bool inRecord);
  uint32_t pushPass(Pass pass);
  void openBindings(Frame &frame, uint32_t firstBinding, Moment moment);
  Pass &openView(Frame &frame);
  void refresh(Pass &pass);
  void popPass();

  // loops.cpp
  void startLoop(Frame &frame);
  void stepLoop(Frame &frame);
  bool enterBody(uint32_t pass, ValueId item, ValueId total = {});
  void takeTotal(Frame &frame);
  ValueId joinParts(const Frame &frame);
  ValueId loopResult(const Frame &frame);
  void stepMapDag(Frame &frame);

  // instances.cpp
  void stepRecord(Frame &frame);
  bool storeResolved(Draft &draft, uint32_t index, ValueId value);
  uint32_t pushFieldsPass(Draft &draft, ValueId newName);
  void startInstance(Frame &frame, ValueId instance);
  void stepInstance(Frame &frame);
  void openInstance(Frame &frame);
  void closeInstance(Frame &frame, ValueId failed);
  void recoverFromRecursion(ValueId deepest);

  World &world_;
  Values &values_;
  Store<Frame> frames_;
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
  /// The pass over the caller's bindings needs a new stamp.
  bool isSharedPassStale_ = true;
  /// Only chosen arms make instances.
  bool isLazy_ = false;
  Retry retry_;
};

inline bool Evaluator::enter(ValueId value, uint32_t pass) {
  if (isOpen(value))
    return enterOpen(value, pass);
  operands_.push(value);
  return true;
}

} // namespace dagfold::tablegen
