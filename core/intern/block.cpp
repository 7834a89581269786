#include "intern/block.h"

#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace dagfold {
namespace {

void *resizeOnHeap(void *block, size_t newBytes) {
  if (newBytes == 0) {
    std::free(block);
    return nullptr;
  }
  void *moved = std::realloc(block, newBytes);
  if (moved == nullptr)
    throw std::bad_alloc();
  return moved;
}

} // namespace

#if defined(__linux__) && !defined(DAGFOLD_HEAP_ONLY)

// Lookups land all over the large arrays. With small pages, most of them miss the TLB as well as
// the cache, so those arrays are mapped in huge pages, and grow by remapping.
constexpr size_t kHugePage = 2U << 20;

size_t roundBlockSize(size_t bytes) {
  return bytes < kHugePage / 2 ? bytes : (bytes + kHugePage - 1) / kHugePage * kHugePage;
}

void *resizeBlock(void *block, size_t oldBytes, size_t newBytes) {
  if (oldBytes < kHugePage && newBytes < kHugePage)
    return resizeOnHeap(block, newBytes);
  if (newBytes == 0) {
    munmap(block, oldBytes);
    return nullptr;
  }
  void *mapped = oldBytes >= kHugePage ? mremap(block, oldBytes, newBytes, MREMAP_MAYMOVE)
                                       : mmap(nullptr, newBytes, PROT_READ | PROT_WRITE,
                                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED)
    throw std::bad_alloc();
  madvise(mapped, newBytes, MADV_HUGEPAGE);
  if (oldBytes > 0 && oldBytes < kHugePage) {
    std::memcpy(mapped, block, oldBytes);
    std::free(block);
  }
  return mapped;
}

#else

// Here a block grows by being copied. Room that is never written takes no memory, so blocks of
// middling size grow in long strides. A phone grants little room, written or not, so the page's
// build takes a short stride first.
size_t roundBlockSize(size_t bytes) {
  constexpr size_t kStride = 16U << 20;
  if (bytes <= kStride / 128 || bytes > kStride)
    return bytes;
#ifdef __OPTIMIZE_SIZE__
  if (bytes <= kStride / 8)
    return kStride / 8;
#endif
  return kStride;
}

void *resizeBlock(void *block, size_t /*oldBytes*/, size_t newBytes) {
  return resizeOnHeap(block, newBytes);
}

#endif

} // namespace dagfold
