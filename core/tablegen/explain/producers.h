#pragma once

#include <vector>

#include "tablegen/session.h"

namespace dagfold::tablegen {

/// Each place whose text has come to a value: as it was read, or in any later pass. It replays the
/// run from where the value was first stored.
std::vector<Span> findProducers(Session &session, ValueId value);

} // namespace dagfold::tablegen
