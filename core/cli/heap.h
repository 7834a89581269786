#pragma once

namespace dagfold::cli {

/// Moves the heap onto huge pages, where there are any. Otherwise a run of a few milliseconds
/// spends a sixth of them on faulting small pages in.
void useHugePagesForHeap();

} // namespace dagfold::cli
