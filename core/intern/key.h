#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "intern/id.h"
#include "intern/store.h"

namespace dagfold {

/// What makes a node the node that it is. A key borrows its words: a lookup allocates nothing.
struct Key {
  /// The most words that a key can hold.
  static constexpr uint32_t kMaxWords = (1U << 24) - 1;

  static constexpr uint32_t kTags = 128;

  /// The kind of node, below `kTags`.
  uint8_t tag = 0;
  /// One word that every node has, such as its type.
  uint32_t extra = 0;
  std::span<const uint32_t> words;

  [[nodiscard]] uint32_t head() const { return tag | static_cast<uint32_t>(words.size() << 8); }

  /// Most keys are under six words, and WebAssembly has no 128-bit product, so one 64-bit
  /// multiplication per pair of words beats the general-purpose hashes here.
  [[nodiscard]] DAGFOLD_HOT uint32_t hash() const {
    const auto mix = [](uint64_t state, uint64_t pair) {
      state = (state ^ pair) * 0x9E3779B97F4A7C15ULL;
      return state ^ (state >> 29);
    };
    uint64_t state = mix(0x243F6A8885A308D3ULL, head() | uint64_t{extra} << 32);
    size_t index = 0;
    for (; index + 1 < words.size(); index += 2)
      state = mix(state, words[index] | uint64_t{words[index + 1]} << 32);
    if (index < words.size())
      state = mix(state, words[index]);
    return static_cast<uint32_t>((state * 0xD6E8FEB86659FD93ULL) >> 32);
  }
};

/// Gathers the words of a key from integers, strings and ids. One builder serves many keys.
class KeyBuilder {
public:
  KeyBuilder &clear() {
    words_.truncate(0);
    return *this;
  }
  KeyBuilder &addWord(uint32_t word) {
    words_.push(word);
    return *this;
  }
  KeyBuilder &addInteger(int64_t value) {
    const auto bits = static_cast<uint64_t>(value);
    return addWord(static_cast<uint32_t>(bits)).addWord(static_cast<uint32_t>(bits >> 32));
  }
  template <typename Tag> KeyBuilder &addId(Id<Tag> id) { return addWord(id.raw); }
  /// Adds the length, then the bytes, padded with zeros to a whole word.
  DAGFOLD_HOT KeyBuilder &addString(std::string_view text) {
    copyText(text, addStringRoom(text.size()));
    return *this;
  }
  /// As `addString`, for a caller that writes the bytes itself.
  DAGFOLD_HOT char *addStringRoom(size_t byteCount) {
    const size_t count = 1 + (byteCount + 3) / 4;
    uint32_t *room = words_.extend(count);
    room[count - 1] = 0;
    room[0] = static_cast<uint32_t>(byteCount);
    return reinterpret_cast<char *>(room + 1);
  }

  [[nodiscard]] Key key(uint8_t tag, uint32_t extra = 0) const {
    return {tag, extra, words_.from(0)};
  }

private:
  Store<uint32_t> words_;
};

/// The integer that `KeyBuilder::addInteger` wrote at `words`.
inline int64_t readInteger(const uint32_t *words) {
  return static_cast<int64_t>(words[0] | uint64_t{words[1]} << 32);
}

/// The string that `KeyBuilder::addString` wrote at `words`.
inline std::string_view readString(const uint32_t *words) {
  return {reinterpret_cast<const char *>(words + 1), words[0]};
}

} // namespace dagfold
