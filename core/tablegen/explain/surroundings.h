#pragma once

#include <cstdint>
#include <string>

#include "inspect/explainer.h"
#include "tablegen/explain/script.h"

namespace dagfold::tablegen {

/// Fills in a step's `before`, `part` and `after`: the expression as it stood just before an event,
/// with all that was rewritten earlier. Only what is near the part is spelt out.
void spellSurroundings(const World &world, const Script &script, const Cue &cue,
                       inspect::Step &step);

/// The graph just after an event. A reading shows the values that have been read and not yet used.
/// A visit shows its expression, whose half-rewritten nodes were never stored.
inspect::StepGraph graphAfter(const World &world, const Script &script, const Cue &cue);

} // namespace dagfold::tablegen
