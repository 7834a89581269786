#pragma once

#include <cstdint>
#include <memory>

#include "inspect/files.h"
#include "inspect/items.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// An item's id holds its kind and this: its position among those of that kind, from 1.
inline uint32_t numberOf(inspect::ItemId item) { return item.raw >> 2; }

/// A world's bare expressions, records and classes.
std::unique_ptr<inspect::ItemSource> makeItems(const World &world, const inspect::Setup &setup);

} // namespace dagfold::tablegen
