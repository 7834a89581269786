#pragma once

#include <cstdint>

#include "intern/id.h"

namespace dagfold {

using FileId = Id<struct FileTag>;

/// The first file of a run.
constexpr FileId kMainFile(1);

/// A half-open range of bytes in one file.
struct Span {
  FileId file;
  uint32_t byteBegin = 0;
  uint32_t byteEnd = 0;

  explicit operator bool() const { return static_cast<bool>(file); }
  [[nodiscard]] bool contains(Span inner) const {
    return file == inner.file && byteBegin <= inner.byteBegin && inner.byteEnd <= byteEnd;
  }
  /// This span, stretched to the end of `last` where both lie in one file.
  [[nodiscard]] Span through(Span last) const {
    return file == last.file && last.byteEnd >= byteBegin ? Span{file, byteBegin, last.byteEnd}
                                                          : *this;
  }
  friend bool operator==(Span, Span) = default;
};

} // namespace dagfold
