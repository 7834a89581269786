#pragma once

#include "inspect/language.h"

namespace dagfold::block {

/// The Basic block lab: value numbering of three-address code.
const inspect::Language &language();

} // namespace dagfold::block
