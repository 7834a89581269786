#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "inspect/datum.h"
#include "inspect/nodes.h"

namespace dagfold::inspect {

/// A row shows this much of a value at most.
inline constexpr size_t kRowBytes = 2000;

/// How a lab writes its values.
class ValueText {
public:
  virtual ~ValueText() = default;

  /// Past `mostBytes` the text is cut, and ends in "…".
  [[nodiscard]] virtual std::string text(NodeId node, size_t mostBytes) const = 0;
  /// Appends the text up to the node's next part and returns that part; or appends the rest and
  /// returns none. `cursor` starts at 0.
  virtual NodeId spell(NodeId node, uint64_t &cursor, std::string &text) const = 0;
  /// The number that a value stands for, if any.
  [[nodiscard]] virtual std::optional<int64_t> number(NodeId node) const = 0;
  [[nodiscard]] virtual Datum datum(NodeId /*node*/) const { return {}; }
};

} // namespace dagfold::inspect
