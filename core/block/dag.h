#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "block/operators.h"
#include "inspect/run.h"

namespace dagfold::block {

/// A value number. They count from 1, in the order in which the block first computes each value.
using ValueId = inspect::NodeId;
using SymbolId = Id<struct SymbolTag>;

/// Also the tag of a value's key. The first three are leaves.
enum class Kind : uint8_t { Input, Constant, Array, Operation, Load, Store };

struct Value {
  Kind kind = Kind::Input;
  Op op = Op::Add;
  /// A store may have changed what this load read, so it has left the table.
  bool isKilled = false;
  /// Nothing needs it, so it has left the graph.
  bool isDead = false;
  /// As first written. A load or store has its index on the left, and a store its value on the
  /// right.
  ValueId left;
  ValueId right;
  /// For a load, the last store that may alias it; for a store, the one before. Else the array.
  ValueId memory;
  SymbolId symbol;
  /// The first variable that it was assigned to.
  SymbolId firstLabel;
  /// Its id in the interner.
  uint32_t entry = 0;
  /// How often a later lookup found it.
  uint32_t repeats = 0;
  int64_t constant = 0;
  Span span;

  [[nodiscard]] bool isLeaf() const { return kind < Kind::Operation; }
};

/// A variable or an array.
struct Symbol {
  std::string_view name;
  Span firstUse;
  bool isArray = false;
  bool isListedLive = false;
  /// The leaf for what it held before the block, once that has been read.
  ValueId initial;
  /// For an array, the last store.
  ValueId current;
  /// The last statement that changed it.
  Span assignment;
};

/// A bare expression.
struct Yielded {
  ValueId value;
  Span span;
};

/// The values of a block, and the names that label them.
class Dag {
public:
  Value &operator[](ValueId id) { return values_[id.raw - 1]; }
  const Value &operator[](ValueId id) const { return values_[id.raw - 1]; }
  Symbol &operator[](SymbolId id) { return symbols_[id.raw - 1]; }
  const Symbol &operator[](SymbolId id) const { return symbols_[id.raw - 1]; }
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(values_.size()); }
  [[nodiscard]] const std::vector<Symbol> &symbols() const { return symbols_; }

  ValueId add(const Value &value);
  SymbolId add(const Symbol &symbol);
  [[nodiscard]] SymbolId find(std::string_view name) const;
  void assign(SymbolId symbol, ValueId value, Span statement);

  [[nodiscard]] std::optional<int64_t> constantOf(ValueId id) const;
  /// Whether something after the block reads it. Memory always is read.
  [[nodiscard]] bool isLive(const Symbol &symbol) const {
    return !liveStatement || symbol.isListedLive || symbol.isArray;
  }
  [[nodiscard]] uint64_t bytes() const;

  /// The symbols that have been assigned to, in the order of their first assignments.
  std::vector<SymbolId> assigned;
  std::vector<Yielded> yielded;
  /// The last `live`, if there is one.
  Span liveStatement;

private:
  std::vector<Value> values_;
  std::vector<Symbol> symbols_;
  ankerl::unordered_dense::map<std::string_view, SymbolId> named_;
};

} // namespace dagfold::block
