#pragma once

#include <cstddef>
#include <cstdint>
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

  explicit Output(Consumer consumer, size_t bufferBytes = 1U << 16)
      : consumer_(std::move(consumer)),
        buffer_(std::make_unique_for_overwrite<char[]>(bufferBytes)), // NOLINT(*-c-arrays)
        cursor_(buffer_.get()), end_(cursor_ + bufferBytes) {}

  void put(std::string_view text) {
    if (text.size() > static_cast<size_t>(end_ - cursor_)) [[unlikely]] {
      overflow(text);
      return;
    }
    cursor_ = copyText(text, cursor_);
  }

  /// The bytes that have been put so far.
  [[nodiscard]] uint64_t size() const {
    return handedOn_ + static_cast<uint64_t>(cursor_ - buffer_.get());
  }
  /// What has been put since the output had `size` bytes, if all of that is still gathered here.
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
