#pragma once

#include <cstdint>
#include <vector>

#include "inspect/explainer.h"
#include "metadata/speller.h"

namespace dagfold::metadata {

/// Says why a node of a finished run has its id, or has none. `place` is as in `Fact`.
inspect::Explanation explainNode(const Speller &speller, NodeId node, uint32_t place);

} // namespace dagfold::metadata
