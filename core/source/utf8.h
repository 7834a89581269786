#pragma once

#include <cstdint>
#include <string_view>

namespace dagfold {

inline bool isContinuationByte(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

struct Character {
  /// U+FFFD where the bytes are not UTF-8.
  char32_t codePoint;
  uint32_t byteLength;
  bool valid;
};

/// The character that starts a non-empty text. An invalid one spans the longest start of a valid
/// sequence, which is the unit that Unicode replaces by one U+FFFD.
inline Character firstCharacter(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80)
    return {lead, 1, true};
  if (lead < 0xC2 || lead > 0xF4)
    return {0xFFFD, 1, false};
  const uint32_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
  uint32_t low = 0x80 + (lead == 0xE0 ? 0x20 : 0) + (lead == 0xF0 ? 0x10 : 0);
  uint32_t high = 0xBF - (lead == 0xED ? 0x20 : 0) - (lead == 0xF4 ? 0x30 : 0);
  char32_t codePoint = lead & (0x7FU >> length);
  for (uint32_t index = 1; index < length; ++index, low = 0x80, high = 0xBF) {
    const uint32_t byte = index < text.size() ? static_cast<uint8_t>(text[index]) : 0;
    if (byte < low || byte > high)
      return {0xFFFD, index, false};
    codePoint = codePoint << 6 | (byte & 0x3F);
  }
  return {codePoint, length, true};
}

/// `offset`, moved back to the start of the character that it falls in.
inline size_t characterStart(std::string_view text, size_t offset) {
  while (offset > 0 && offset < text.size() && isContinuationByte(text[offset]))
    --offset;
  return offset;
}

} // namespace dagfold
