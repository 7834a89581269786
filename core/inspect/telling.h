#pragma once

#include <string>

#include "inspect/explainer.h"
#include "source/output.h"
#include "source/sources.h"

namespace dagfold::inspect {

/// An explanation as short text, each line starting with its place. Defaults are only counted.
std::string tell(const Explanation &explanation, const Sources &sources);

/// Writes each step as its sentence, the expression with its part underlined, and the result.
void tell(const Trace &trace, const Sources &sources, Output &out);

} // namespace dagfold::inspect
