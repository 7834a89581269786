#include "cli/heap.h"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace dagfold::cli {

void useHugePagesForHeap() {
#ifdef __GLIBC__
  constexpr int kHugePage = 2 << 20;
  constexpr int kRoom = 32 * kHugePage;
  // More than the heap has to start with, so that it grows by the room.
  constexpr size_t kFirstBytes = 256 << 10;
  mallopt(M_TOP_PAD, kRoom);
  mallopt(M_MMAP_THRESHOLD, 2 * kHugePage);
  // These are never touched or freed: they only carry the heap's top to the start of a huge page.
  static char *volatile padding = nullptr;
  padding = static_cast<char *>(std::malloc(kFirstBytes));
  char *top = padding + kFirstBytes;
  const size_t gap = kHugePage - reinterpret_cast<uintptr_t>(top) % kHugePage;
  madvise(top + gap, kRoom - kHugePage, MADV_HUGEPAGE);
  padding = static_cast<char *>(std::malloc(gap));
#endif
}

} // namespace dagfold::cli
