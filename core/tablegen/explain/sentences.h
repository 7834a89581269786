#pragma once

#include "inspect/explainer.h"
#include "tablegen/explain/script.h"

namespace dagfold::tablegen {

/// Fills in a step's `kind`, `context` and `sentence`.
void describeStep(const World &world, const Script &script, const Topic &topic, const Cue &cue,
                  inspect::Step &step);

} // namespace dagfold::tablegen
