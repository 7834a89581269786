#pragma once

#include <memory>

#include "inspect/items.h"
#include "inspect/lines/runner.h"

namespace dagfold::inspect {

/// The lines of a run as items. There are none until it has finished.
std::unique_ptr<ItemSource> makeLineItems(const Runner &runner);

} // namespace dagfold::inspect
