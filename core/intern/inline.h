#pragma once

/// Marks a function of the innermost loops, which is inlined except in a build for size.
#ifdef __OPTIMIZE_SIZE__
#define DAGFOLD_HOT inline
#else
#define DAGFOLD_HOT [[gnu::always_inline]] inline
#endif

/// Marks a function that seldom runs, such as one that words an error. Keeping it out of its
/// callers matters most under Node, where optimising a function costs a millisecond per kilobyte.
#ifdef __OPTIMIZE_SIZE__
#define DAGFOLD_COLD
#else
#define DAGFOLD_COLD [[gnu::noinline, gnu::cold]]
#endif
