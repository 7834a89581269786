#pragma once

#include "inspect/run.h"
#include "metadata/module.h"

namespace dagfold::metadata {

/// Changes the roots of a module that has been read as `llvm-as` does before it writes them, and
/// reports those that it would not write.
void upgrade(inspect::Run &run, Graph &graph, Module &module);

} // namespace dagfold::metadata
