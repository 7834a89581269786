#pragma once

#include <cstdint>
#include <optional>

#include "inspect/explainer.h"
#include "tablegen/explain/lineage.h"
#include "tablegen/fold/evaluator.h"

namespace dagfold::tablegen {

/// Why a field has its value or, with no `slot`, only where the record comes from.
/// This evaluates, so the world has to be rolled back afterwards.
inspect::Explanation explainField(World &world, Evaluator &evaluator, const Made &made,
                                  std::optional<uint32_t> slot, std::optional<uint32_t> bit);

/// The variables and fields that a bare expression takes its value from.
inspect::Explanation explainExpression(World &world, Evaluator &evaluator, uint32_t index);

} // namespace dagfold::tablegen
