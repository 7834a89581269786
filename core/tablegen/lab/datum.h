#pragma once

#include "inspect/datum.h"
#include "tablegen/values/values.h"

namespace dagfold::tablegen {

inspect::Datum datumOf(const Values &values, ValueId value);

} // namespace dagfold::tablegen
