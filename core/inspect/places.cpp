#include "inspect/places.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "source/utf8.h"

namespace dagfold::inspect {
namespace {

constexpr size_t kBlockBytes = 1024;

/// Counts each character at its first byte, so the text may be cut anywhere.
uint32_t utf16Length(std::string_view utf8) {
  uint32_t length = 0;
  for (const char character : utf8) {
    const bool needsSurrogates = static_cast<unsigned char>(character) >= 0xF0U;
    length += (isContinuationByte(character) ? 0 : 1) + (needsSurrogates ? 1 : 0);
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

Span Places::spanAt(std::string_view file, uint32_t utf16Offset) const {
  const FileId id = sources_.find(file);
  if (!id)
    return {};
  const std::string_view text = sources_.text(id);
  uint32_t byte = 0;
  for (uint32_t passed = 0;
       byte < text.size() && (passed < utf16Offset || isContinuationByte(text[byte])); ++byte)
    passed += utf16Length(text.substr(byte, 1));
  return {id, byte, byte};
}

uint32_t Places::utf16Offset(FileId file, uint32_t byteOffset) {
  const std::string_view text = sources_.text(file);
  const size_t end = std::min<size_t>(byteOffset, text.size());
  const size_t block = end / kBlockBytes;
  blockOffsets_.resize(sources_.size(), {0});
  std::vector<uint32_t> &offsets = blockOffsets_[file.raw - 1];
  while (offsets.size() <= block) {
    const size_t begin = (offsets.size() - 1) * kBlockBytes;
    offsets.push_back(offsets.back() + utf16Length(text.substr(begin, kBlockBytes)));
  }
  return offsets[block] + utf16Length(text.substr(block * kBlockBytes, end % kBlockBytes));
}

} // namespace dagfold::inspect
