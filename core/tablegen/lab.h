#pragma once

#include <memory>

#include "inspect/lab.h"

namespace dagfold::tablegen {

/// The Records lab for interactive use: bare expressions allowed, checkpoints kept, no disk.
std::unique_ptr<inspect::Lab> makeLab();

} // namespace dagfold::tablegen
