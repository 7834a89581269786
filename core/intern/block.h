#pragma once

#include <cstddef>

namespace dagfold {

/// The size that a block of at least `bytes` is best given.
size_t roundBlockSize(size_t bytes);

/// As realloc, for sizes from `roundBlockSize`; a new size of 0 frees. Throws when memory runs out.
void *resizeBlock(void *block, size_t oldBytes, size_t newBytes);

} // namespace dagfold
