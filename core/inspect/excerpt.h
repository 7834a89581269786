#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "source/sources.h"
#include "source/utf8.h"

namespace dagfold::inspect {

/// A span with what stands near it on its line.
struct Excerpt {
  std::string before;
  std::string text;
  std::string after;
};

inline Excerpt excerptOf(const Sources &sources, Span span) {
  constexpr size_t kBytesBefore = 24;
  constexpr size_t kBytesAfter = 100;
  const Span line = sources.lineAround(span.file, span.byteBegin);
  const std::string_view whole = sources.text(line);
  const size_t begin = std::min<size_t>(span.byteBegin - line.byteBegin, whole.size());
  const size_t end = std::min<size_t>(span.byteEnd - line.byteBegin, whole.size());
  const size_t indent = std::min(whole.find_first_not_of(" \t"), begin);
  const size_t first =
      begin - indent > kBytesBefore ? characterStart(whole, begin - kBytesBefore) : indent;
  return {std::string(first > indent ? "…" : "").append(whole.substr(first, begin - first)),
          std::string(whole.substr(begin, end - begin)),
          std::string(whole.substr(end, characterStart(whole, end + kBytesAfter) - end))};
}

} // namespace dagfold::inspect
