#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "source/sources.h"
#include "source/span.h"

namespace dagfold {

/// `Note` is output that the program asked for, such as TableGen's `dump`.
enum class Severity : uint8_t { Error, Warning, Note };

/// A further place, or a hint when the span is empty.
struct Note {
  Span span;
  std::string message;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  /// A stable name for the kind of problem, such as "unknown-name" or "limit-work".
  std::string_view code;
  Span span;
  std::string message;
  std::vector<Note> notes;
};

/// `FILE:LINE:COLUMN: error: …` with the source line and an underline, then the notes likewise.
std::string render(const Diagnostic &diagnostic, const Sources &sources);

} // namespace dagfold
