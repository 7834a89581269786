#pragma once

#include <cstdint>
#include <optional>

#include "tablegen/explain/script.h"
#include "tablegen/session.h"

namespace dagfold::tablegen {

/// A topic, with the top-level statements that have to be replayed for it.
struct Plan {
  Topic topic;
  uint32_t firstStatement = 0;
  uint32_t lastStatement = 0;
};

Plan planExpression(const Session &session, uint32_t index);
/// For a whole record or class, or for one field.
Plan planRecord(const Session &session, const Made &made, std::optional<uint32_t> slot);

/// The readings of the statements and classes that a topic stems from.
std::vector<ReadingRange> relatedReadings(const World &world, const Topic &topic);

} // namespace dagfold::tablegen
