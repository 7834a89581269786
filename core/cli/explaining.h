#pragma once

#include "cli/options.h"
#include "inspect/lab.h"
#include "source/output.h"

namespace dagfold::cli {

/// Does `--explain` or `--steps` for a finished run. Throws if the options name what it lacks.
void explain(inspect::Lab &lab, const Options &options, Output &out);

} // namespace dagfold::cli
