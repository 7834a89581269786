#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "intern/block.h"
#include "intern/copy.h"
#include "intern/inline.h"

namespace dagfold {

/// A flat array of plain items. Unlike std::vector it hands out room without clearing it, and
/// a large one grows without being copied.
/// Hold indices across an insertion, never pointers.
template <typename T> class Store {
  static_assert(std::is_trivially_copyable_v<T>);

public:
  Store() = default;
  Store(const Store &) = delete;
  Store &operator=(const Store &) = delete;
  ~Store() { resizeBlock(items_, blockBytes_, 0); }

  void swap(Store &other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    std::swap(blockBytes_, other.blockBytes_);
  }

  [[nodiscard]] uint32_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] size_t bytes() const { return size_t{size_} * sizeof(T); }
  T &operator[](uint32_t index) { return items_[index]; }
  const T &operator[](uint32_t index) const { return items_[index]; }
  T &back() { return items_[size_ - 1]; }
  T *begin() { return items_; }
  T *end() { return items_ + size_; }
  [[nodiscard]] const T *begin() const { return items_; }
  [[nodiscard]] const T *end() const { return items_ + size_; }
  /// The items from `first` to the end.
  [[nodiscard]] std::span<const T> from(uint32_t first) const {
    return {items_ + first, size_ - first};
  }

  /// Adds `count` items for the caller to fill, and returns the first.
  T *extend(size_t count) {
    if (count > capacity_ - size_) [[unlikely]]
      grow(count);
    T *first = items_ + size_;
    size_ += static_cast<uint32_t>(count);
    return first;
  }
  /// As `extend`, with the first `cleared` items zeroed. `count` is not 0.
  DAGFOLD_HOT T *extendCleared(size_t count, size_t cleared) {
    T *first = extend(count);
    if (cleared * sizeof(T) <= kSlackBytes)
      std::memset(static_cast<void *>(first), 0, kSlackBytes);
    else
      std::memset(static_cast<void *>(first), 0, cleared * sizeof(T));
    return first;
  }
  /// Adds an item and returns its index.
  uint32_t push(T item) {
    *extend(1) = item;
    return size_ - 1;
  }
  /// `items` must lie outside this store.
  void append(std::span<const T> items) { copyFew(items, extend(items.size())); }
  /// As `append`, for items that lie in another store: a few are copied with the slack after them.
  DAGFOLD_HOT void appendStored(std::span<const T> items) {
    void *room = extend(items.size());
    if (items.size_bytes() <= kSlackBytes) [[likely]]
      std::memcpy(room, items.data(), kSlackBytes);
    else
      std::memcpy(room, items.data(), items.size_bytes());
  }
  /// Adds an item before the one at `index`.
  void insert(uint32_t index, T item) {
    push(item);
    std::rotate(begin() + index, end() - 1, end());
  }
  T pop() { return items_[--size_]; }
  void truncate(uint32_t size) { size_ = size; }

private:
  /// Every block has this much room after its last item.
  static constexpr size_t kSlackBytes = 16;

  [[gnu::noinline]] void grow(size_t more) {
    const uint64_t wanted =
        std::max<uint64_t>((uint64_t{size_} + more) * sizeof(T) + kSlackBytes,
                           std::max<uint64_t>(uint64_t{blockBytes_} * 2, 16 * sizeof(T)));
    if (wanted > INT32_MAX)
      throw std::bad_alloc();
    const size_t bytes = roundBlockSize(static_cast<size_t>(wanted));
    items_ = static_cast<T *>(resizeBlock(items_, blockBytes_, bytes));
    blockBytes_ = static_cast<uint32_t>(bytes);
    capacity_ = static_cast<uint32_t>((bytes - kSlackBytes) / sizeof(T));
  }

  T *items_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
  uint32_t blockBytes_ = 0;
};

} // namespace dagfold
