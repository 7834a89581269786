#pragma once

#include <memory>

#include "inspect/items.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A world's bare expressions, records and classes.
std::unique_ptr<inspect::ItemSource> makeItems(const World &world);

} // namespace dagfold::tablegen
