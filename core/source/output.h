#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "intern/copy.h"

namespace dagfold {

/// Gathers small pieces of text and hands them on in large ones.
class Output {
public:
  using Consumer = std::function<void(std::string_view)>;
  /// Room for a short text. Copying all of it is quicker than minding the text's length.
  using Brief = std::array<char, 48>;

  explicit Output(Consumer consumer, size_t bufferBytes = 1U << 16)
      : consumer_(std::move(consumer)), buffer_(std::make_unique_for_overwrite<char[]>(
                                            bufferBytes + sizeof(Brief))), // NOLINT(*-c-arrays)
        cursor_(buffer_.get()), end_(cursor_ + bufferBytes) {}

  void put(std::string_view text) {
    if (text.size() > static_cast<size_t>(end_ - cursor_)) [[unlikely]] {
      overflow(text);
      return;
    }
    cursor_ = copyText(text, cursor_);
  }

  /// Puts the first `size` bytes of `text`.
  void put(const Brief &text, size_t size) {
    if (size > static_cast<size_t>(end_ - cursor_)) [[unlikely]] {
      overflow({text.data(), size});
      return;
    }
    std::memcpy(cursor_, text.data(), sizeof(text));
    cursor_ += size;
  }

  /// The bytes that have been put so far.
  [[nodiscard]] uint64_t size() const {
    return handedOn_ + static_cast<uint64_t>(cursor_ - buffer_.get());
  }
  /// What has been put since the output had `size` bytes, if all of that is still gathered here.
  /// A whole `Brief` can be read from its start.
  [[nodiscard]] std::optional<std::string_view> since(uint64_t size) const {
    if (size < handedOn_)
      return std::nullopt;
    return std::string_view(buffer_.get() + (size - handedOn_), cursor_);
  }

  /// Hands on what is gathered. Call it last.
  void flush() {
    handOn({buffer_.get(), cursor_});
    cursor_ = buffer_.get();
  }

private:
  void handOn(std::string_view text) {
    handedOn_ += text.size();
    consumer_(text);
  }

  [[gnu::noinline]] void overflow(std::string_view text) {
    flush();
    if (text.size() > static_cast<size_t>(end_ - cursor_))
      handOn(text);
    else
      cursor_ = copyText(text, cursor_);
  }

  Consumer consumer_;
  std::unique_ptr<char[]> buffer_; // NOLINT(*-c-arrays)
  char *cursor_;
  char *end_;
  uint64_t handedOn_ = 0;
};

} // namespace dagfold
