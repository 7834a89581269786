#pragma once

#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Tests an assertion or reports a dump, once substitution is over. Gives poison, or none.
ValueId runCheck(World &world, const Check &check);

} // namespace dagfold::tablegen
