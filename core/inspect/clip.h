#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "source/utf8.h"

namespace dagfold::inspect {

/// Past `mostBytes`, cuts a text between two characters and ends it with "…".
inline std::string clip(std::string_view text, size_t mostBytes) {
  if (text.size() <= mostBytes)
    return std::string(text);
  return std::string(text.substr(0, characterStart(text, mostBytes))) + "…";
}

} // namespace dagfold::inspect
