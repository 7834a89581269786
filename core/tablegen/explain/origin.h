#pragma once

#include <vector>

#include "inspect/explainer.h"
#include "tablegen/explain/lineage.h"
#include "tablegen/fold/evaluator.h"

namespace dagfold::tablegen {

/// A record's own statement, then each loop, `defm` and multiclass that it was copied through, with
/// the item or the name that each had.
std::vector<inspect::Reason> originOf(World &world, Evaluator &evaluator, const Lineage &lineage);

} // namespace dagfold::tablegen
