#pragma once

#include <optional>

#include "source/output.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Writes what `llvm-tblgen --dump-json` does, as it goes. Past the limit on printed size, it
/// writes nothing and gives the error.
std::optional<Diagnostic> printJson(const World &world, Output &out);

} // namespace dagfold::tablegen
