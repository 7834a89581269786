#pragma once

#include <memory>

#include "inspect/assistant.h"
#include "inspect/lines/census.h"

namespace dagfold::inspect {

/// Answers from the language's words and the run's mentions.
std::unique_ptr<Assistant> makeLineAssistant(const Runner &runner, Census &census);

} // namespace dagfold::inspect
