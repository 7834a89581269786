#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "tablegen/explain/script.h"

namespace dagfold::tablegen {

/// Finds where in the source an open value is written. A node has no place of its own: it may be
/// written in many, or be what an earlier pass made of another.
class Whereabouts {
public:
  explicit Whereabouts(const World &world);

  /// Notes that a pass has made `result` of `node`.
  void derive(ValueId node, ValueId result);
  /// The numbers of the readings that the value stems from.
  [[nodiscard]] std::vector<uint32_t> readingsOf(ValueId value) const;
  /// The place among those that suits an event best. Empty if there is none.
  [[nodiscard]] Span placeOf(const Script &script, uint32_t event,
                             std::span<const ReadingRange> related) const;

private:
  [[nodiscard]] Span bestFor(ValueId value, ValueId field, Span around,
                             std::span<const ReadingRange> related) const;

  const World &world_;
  /// Each open value that was read, with the number of its reading; sorted.
  std::vector<std::pair<uint32_t, uint32_t>> written_;
  ankerl::unordered_dense::map<uint32_t, ValueId> stems_;
};

} // namespace dagfold::tablegen
