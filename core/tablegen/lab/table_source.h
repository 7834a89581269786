#pragma once

#include <memory>

#include "inspect/table_source.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

std::unique_ptr<inspect::TableSource> makeTableSource(const World &world);

} // namespace dagfold::tablegen
