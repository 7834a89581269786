#pragma once

#include <memory>

#include "inspect/explainer.h"
#include "inspect/lines/census.h"

namespace dagfold::inspect {

/// Shows a step by running the text again as far as that step. A subject without an item is the
/// whole run.
std::unique_ptr<Explainer> makeLineExplainer(const Runner &runner, Census &census);

} // namespace dagfold::inspect
