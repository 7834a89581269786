#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/aliases.h"
#include "block/narrator.h"
#include "block/parser.h"

namespace dagfold::block {

struct Switches {
  bool shares = true;
  bool folds = true;
  bool commutes = true;
  bool simplifies = true;
  bool removesDeadCode = true;
};

/// Builds the DAG of a block by value numbering.
class Numbering {
public:
  Numbering(inspect::Run &run, Dag &dag, Narrator &narrator, Switches switches)
      : run_(run), dag_(dag), narrator_(narrator), switches_(switches) {}

  /// Throws `Abandon` after reporting an error.
  void perform(std::span<const Action> statement);
  /// Marks what `live` names, and then the dead values.
  void finish();

  /// The values of the statement under way that nothing has used yet.
  [[nodiscard]] const std::vector<ValueId> &operands() const { return stack_; }
  /// Operators, loads and stores, as written.
  [[nodiscard]] uint64_t operationCount() const { return operationCount_; }
  /// Whether the labels of variables that are not live have been dropped.
  [[nodiscard]] bool hasDroppedLabels() const { return hasDroppedLabels_; }

private:
  void perform(const Action &action);
  ValueId pop();
  ValueId push(ValueId value, Span span);
  SymbolId symbolAt(Span name, bool isArray);

  ValueId insert(Value value, uint32_t entry);
  /// The value with this key, and whether it is new.
  std::pair<ValueId, bool> lookUp(const Value &value, const Key &key);
  std::pair<ValueId, bool> constant(int64_t number, Span span);
  ValueId initialOf(SymbolId symbol, Span span);
  /// Finds or adds an operation or a load, and pushes it. Gives it only if it is new.
  ValueId number(const Value &asked, const Key &key);

  void readVariable(const Action &action);
  void operate(const Action &action);
  bool simplify(const Value &asked);
  void load(const Action &action);
  void store(const Action &action);
  void markLive();
  void removeDeadCode();

  inspect::Run &run_;
  Dag &dag_;
  Narrator &narrator_;
  Switches switches_;
  KeyBuilder words_;
  std::vector<ValueId> stack_;
  ankerl::unordered_dense::map<uint32_t, Aliases> aliases_;
  std::vector<Span> liveNames_;
  uint64_t operationCount_ = 0;
  bool hasDroppedLabels_ = false;
};

} // namespace dagfold::block
