#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "inspect/value_text.h"

namespace dagfold::inspect {

/// From an id or a hash to a position.
using Positions = ankerl::unordered_dense::map<uint64_t, uint32_t>;

uint64_t hashOf(std::string_view text);
uint64_t hashOf(uint64_t first, uint64_t second);

/// What is known of a value's text without writing it.
struct Digest {
  NodeId node;
  /// How often it was added, or is a part of a distinct value.
  uint32_t uses = 0;
  /// Unlike an id, the same in every run.
  uint64_t hash = 0;
  /// Stops growing at 2^62.
  uint64_t bytes = 0;
};

/// The digests of values and all their parts, in the order in which the text first shows them. The
/// work follows the DAG.
class Digests {
public:
  Digests(const ValueText &values, uint64_t mostSteps) : values_(values), stepsLeft_(mostSteps) {}

  /// The position of the value's digest; nothing once the steps have run out.
  std::optional<uint32_t> add(NodeId root);
  [[nodiscard]] const std::vector<Digest> &all() const { return digests_; }

private:
  const ValueText &values_;
  uint64_t stepsLeft_;
  std::vector<Digest> digests_;
  Positions positions_;
};

} // namespace dagfold::inspect
