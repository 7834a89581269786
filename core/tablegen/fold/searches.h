#pragma once

#include "tablegen/fold/call.h"

namespace dagfold::tablegen {

/// The size of the list that a call of `!instances` gives, without making that list. None unless
/// the call can fold and its class has many records; the list of a few is worth showing as a step.
ValueId countInstances(const Call &call);

} // namespace dagfold::tablegen
