#pragma once

#include "source/sources.h"
#include "source/span.h"

namespace dagfold::tablegen {

/// The `def` or `defm` statement around a place, from its keyword to its end; or no span. It reads
/// the text again, so that a run need not keep the extent of each statement.
Span recordStatementAt(const Sources &sources, Span place);

} // namespace dagfold::tablegen
