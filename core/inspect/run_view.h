#pragma once

#include "inspect/changes.h"
#include "inspect/item_keys.h"
#include "inspect/lab.h"
#include "inspect/places.h"

namespace dagfold::inspect {

/// What the views of a finished run read.
struct RunView {
  const Lab &lab;
  const ItemKeys &keys;
  const Changes &changes;
  Places &places;
};

} // namespace dagfold::inspect
