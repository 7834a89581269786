#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "source/sources.h"
#include "source/span.h"

namespace dagfold::inspect {

/// A span as an editor needs it. An empty span gives line 0.
struct Place {
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;
  uint32_t utf16Begin = 0;
  uint32_t utf16End = 0;
};

/// Turns spans into places. It holds until the next edit.
class Places {
public:
  explicit Places(const Sources &sources) : sources_(sources) {}

  Place of(Span span);
  /// The empty span at an editor's offset; no span when the run has not read that file.
  [[nodiscard]] Span spanAt(std::string_view file, uint32_t utf16Offset) const;

private:
  uint32_t utf16Offset(FileId file, uint32_t byteOffset);

  const Sources &sources_;
  /// Per file, the UTF-16 offset at the start of each block of bytes, as far as was needed.
  std::vector<std::vector<uint32_t>> blockOffsets_;
};

} // namespace dagfold::inspect
