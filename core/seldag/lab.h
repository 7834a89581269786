#pragma once

#include "inspect/language.h"

namespace dagfold::seldag {

/// The SelectionDAG lab: `llc`'s dumps and nested dags, kept unique by a CSE map.
const inspect::Language &language();

} // namespace dagfold::seldag
