#pragma once

/// Marks a function of the innermost loops, which is inlined except in a build for size.
#ifdef __OPTIMIZE_SIZE__
#define DAGFOLD_HOT inline
#else
#define DAGFOLD_HOT [[gnu::always_inline]] inline
#endif
