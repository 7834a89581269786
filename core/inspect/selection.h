#pragma once

#include <memory>
#include <string>

#include "inspect/item_keys.h"
#include "inspect/lab.h"
#include "inspect/scene.h"

namespace dagfold::inspect {

/// All results when `item` is empty; else the item with that key, or one field of it.
struct Selection {
  std::string item;
  std::string field;

  friend bool operator==(const Selection &, const Selection &) = default;
};

/// The values of a selection. Null when the run has no such item or field.
std::unique_ptr<Scene> sceneOf(const Lab &lab, const ItemKeys &keys, const Selection &selection);

} // namespace dagfold::inspect
