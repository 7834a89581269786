#pragma once

#include <string>

#include "inspect/lab.h"

namespace dagfold::homework {

/// Says how an answer's results differ from the original's. Empty when they are equivalent.
std::string differenceBetween(const inspect::Lab &answer, const inspect::Lab &original);

/// A value or a name, cut short and in backticks.
std::string quoted(std::string_view code);

} // namespace dagfold::homework
