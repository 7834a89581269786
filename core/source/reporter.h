#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/diagnostic.h"

namespace dagfold {

/// Abandons the current statement. What went wrong has been reported, or follows from something
/// that has.
struct Abandon {};

/// Collects the diagnostics of a run.
class Reporter {
public:
  /// False for an error that `add` would drop: one past the limit, or one that repeats the code,
  /// place and subject of an earlier one, as in a loop.
  [[nodiscard]] bool isNews(std::string_view code, Span span, Span subject = {}) const;
  /// `subject` tells apart errors that share a place. A place gets one warning at most.
  void add(Diagnostic diagnostic, Span subject = {});
  void error(std::string_view code, Span span, std::string message, std::vector<Note> notes = {});
  /// Reports an error and throws `Abandon`.
  [[noreturn]] void abandon(std::string_view code, Span span, std::string message,
                            std::vector<Note> notes = {});

  [[nodiscard]] std::span<const Diagnostic> all() const { return diagnostics_; }
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(diagnostics_.size()); }
  [[nodiscard]] uint32_t errorCount() const { return static_cast<uint32_t>(errors_.size()); }
  [[nodiscard]] uint64_t bytes() const { return bytes_; }
  void truncate(uint32_t size);

private:
  struct Error {
    uint32_t index;
    Span subject;
  };

  std::vector<Diagnostic> diagnostics_;
  std::vector<Error> errors_;
  std::set<uint64_t> warnedPlaces_;
  uint64_t bytes_ = 0;
};

} // namespace dagfold
