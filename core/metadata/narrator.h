#pragma once

#include "inspect/run.h"
#include "metadata/event.h"
#include "metadata/speller.h"

namespace dagfold::metadata {

/// Tells a run's watcher of an event, as a step.
void narrate(const Event &event, const Speller &speller, inspect::Run &run);

/// Adds the ids that have been given so far, with the one at `focus` in sight and marked.
void addIdTable(inspect::StepSketch &step, const Speller &speller, uint32_t focus = Fact::kNone);

} // namespace dagfold::metadata
