#pragma once

#include <cstdint>

#include "seldag/graph.h"
#include "seldag/integer.h"
#include "source/limits.h"

namespace dagfold::seldag {

/// The bits of a value that are known to be 0, and those known to be 1.
struct KnownBits {
  Integer zeros;
  Integer ones;

  [[nodiscard]] uint32_t leadingZeros() const { return zeros.width() - (~zeros).length(); }
  [[nodiscard]] uint32_t leadingOnes() const { return ones.width() - (~ones).length(); }
};

/// What a few folds need to know of a value. As in LLVM, it looks six nodes deep.
class Analysis {
public:
  Analysis(const Graph &graph, Budget &budget)
      : graph_(graph), symbols_(graph.symbols), budget_(budget) {}

  // These two take a scalar integer of a width that folds.
  KnownBits knownBits(Value value, uint32_t depth = 0);
  /// How many of the top bits are surely the same; at least 1.
  uint32_t signBits(Value value, uint32_t depth = 0);

  /// Whether a value is surely not poison nor, unless `allowsUndef`, undefined.
  bool isDefined(Value value, bool allowsUndef, uint32_t depth = 0);

private:
  [[nodiscard]] uint32_t widthOf(Value value) const { return symbols_.width(graph_.type(value)); }
  /// Whether the node's operands may be looked into.
  bool isOpen(Value value, uint32_t depth);
  /// The amount of a shift, if that is a constant in range; else the width.
  [[nodiscard]] uint32_t amountOf(Value shift) const;
  /// The width that a load widens in this way, or 0.
  [[nodiscard]] uint32_t loadedWidth(Value value, std::string_view how) const;
  /// 0 where the opcode says nothing.
  uint32_t signBitsByOpcode(Value value, uint32_t depth);
  bool mayMakePoison(Value value, uint32_t depth);

  const Graph &graph_;
  const Symbols &symbols_;
  Budget &budget_;
};

/// The width of the integer type that a `ValueType` operand names, or 0.
uint32_t widthNamedBy(const Graph &graph, Value type);

} // namespace dagfold::seldag
