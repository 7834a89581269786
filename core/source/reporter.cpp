#include "source/reporter.h"

#include <algorithm>
#include <utility>

#include "source/limits.h"

namespace dagfold {
namespace {

uint64_t placeOf(const Diagnostic &diagnostic) {
  return uint64_t{diagnostic.span.file.raw} << 32 | diagnostic.span.byteBegin;
}

/// The same on every platform, so that a limit falls at the same place.
uint64_t bytesOf(const Diagnostic &diagnostic) {
  constexpr uint64_t kBytesPerMessage = 160;
  uint64_t bytes = kBytesPerMessage + diagnostic.message.size();
  for (const Note &note : diagnostic.notes)
    bytes += kBytesPerMessage + note.message.size();
  return bytes;
}

} // namespace

bool Reporter::isNews(std::string_view code, Span span, Span subject) const {
  return errorCount() <= limits::kErrors && std::ranges::none_of(errors_, [&](const Error &error) {
           const Diagnostic &earlier = diagnostics_[error.index];
           return earlier.span == span && earlier.code == code && error.subject == subject;
         });
}

void Reporter::add(Diagnostic diagnostic, Span subject) {
  if (diagnostic.severity == Severity::Error) {
    if (!isNews(diagnostic.code, diagnostic.span, subject))
      return;
    if (errorCount() == limits::kErrors)
      diagnostic = {Severity::Error,
                    "limit-errors",
                    diagnostic.span,
                    "stopping here, at the limit of " + withCommas(limits::kErrors) + " errors",
                    {}};
    errors_.push_back({size(), subject});
  } else if (diagnostic.severity == Severity::Warning &&
             !warnedPlaces_.insert(placeOf(diagnostic)).second) {
    return;
  }
  bytes_ += bytesOf(diagnostic);
  diagnostics_.push_back(std::move(diagnostic));
}

void Reporter::error(std::string_view code, Span span, std::string message,
                     std::vector<Note> notes) {
  add({Severity::Error, code, span, std::move(message), std::move(notes)});
}

void Reporter::abandon(std::string_view code, Span span, std::string message,
                       std::vector<Note> notes) {
  error(code, span, std::move(message), std::move(notes));
  throw Abandon{};
}

void Reporter::truncate(uint32_t size) {
  for (; diagnostics_.size() > size; diagnostics_.pop_back()) {
    bytes_ -= bytesOf(diagnostics_.back());
    if (diagnostics_.back().severity == Severity::Warning)
      warnedPlaces_.erase(placeOf(diagnostics_.back()));
  }
  while (!errors_.empty() && errors_.back().index >= size)
    errors_.pop_back();
}

} // namespace dagfold
