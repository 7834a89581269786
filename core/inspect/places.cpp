#include "inspect/places.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace dagfold::inspect {
namespace {

constexpr size_t blockBytes = 1024;

/// Counts each character at its first byte, so the text may be cut anywhere.
uint32_t utf16Length(std::string_view utf8) {
  uint32_t length = 0;
  for (const char character : utf8) {
    const auto byte = static_cast<unsigned char>(character);
    const bool startsCharacter = (byte & 0xC0U) != 0x80U;
    const bool needsSurrogates = byte >= 0xF0U;
    length += (startsCharacter ? 1 : 0) + (needsSurrogates ? 1 : 0);
  }
  return length;
}

} // namespace

Place Places::of(Span span) {
  if (!span)
    return {};
  const Position position = sources_.position(span.file, span.byteBegin);
  return {.file = sources_.name(span.file),
          .line = position.line,
          .column = position.column,
          .utf16Begin = utf16Offset(span.file, span.byteBegin),
          .utf16End = utf16Offset(span.file, span.byteEnd)};
}

uint32_t Places::utf16Offset(FileId file, uint32_t byteOffset) {
  const std::string_view text = sources_.text(file);
  const size_t end = std::min<size_t>(byteOffset, text.size());
  const size_t block = end / blockBytes;
  blockOffsets_.resize(sources_.size(), {0});
  std::vector<uint32_t> &offsets = blockOffsets_[file.raw - 1];
  while (offsets.size() <= block) {
    const size_t begin = (offsets.size() - 1) * blockBytes;
    offsets.push_back(offsets.back() + utf16Length(text.substr(begin, blockBytes)));
  }
  return offsets[block] + utf16Length(text.substr(block * blockBytes, end % blockBytes));
}

} // namespace dagfold::inspect
