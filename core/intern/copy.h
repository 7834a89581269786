#pragma once

#include <cstddef>
#include <cstring>
#include <span>
#include <string_view>

#include "intern/inline.h"

// Most copies here are a few words, for which calling memcpy costs more than the copy does. Moves
// that overlap are cheaper than a loop that ends unpredictably.

namespace dagfold {

template <typename T> DAGFOLD_HOT void copyFew(std::span<const T> items, T *to) {
  const size_t count = items.size();
  if (count - 1 >= 4) {
    if (count > 0)
      std::memcpy(static_cast<void *>(to), items.data(), items.size_bytes());
    return;
  }
  for (const size_t index : {size_t{0}, (count - 1) / 2, count / 2, count - 1})
    to[index] = items[index];
}

/// Gives the end of the copy.
DAGFOLD_HOT char *copyText(std::string_view text, char *to) {
  const size_t size = text.size();
  const auto copyEnds = [&]<size_t kBytes>() {
    std::memcpy(to, text.data(), kBytes);
    std::memcpy(to + size - kBytes, text.data() + size - kBytes, kBytes);
  };
  if (size <= 4)
    copyFew<char>(text, to);
  else if (size <= 8)
    copyEnds.operator()<4>();
  else if (size <= 16)
    copyEnds.operator()<8>();
  else if (size <= 32)
    copyEnds.operator()<16>();
  else
    std::memcpy(to, text.data(), size);
  return to + size;
}

} // namespace dagfold
