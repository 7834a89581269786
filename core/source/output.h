#pragma once

#include <cstddef>
#include <cstring>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>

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
    cursor_ = std::copy(text.begin(), text.end(), cursor_);
  }

  /// Hands on what is gathered. Call it last.
  void flush() {
    consumer_({buffer_.get(), cursor_});
    cursor_ = buffer_.get();
  }

private:
  [[gnu::noinline]] void overflow(std::string_view text) {
    flush();
    if (text.size() > static_cast<size_t>(end_ - cursor_))
      consumer_(text);
    else
      cursor_ = std::copy(text.begin(), text.end(), cursor_);
  }

  Consumer consumer_;
  std::unique_ptr<char[]> buffer_; // NOLINT(*-c-arrays)
  char *cursor_;
  char *end_;
};

} // namespace dagfold
