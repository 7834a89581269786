#include "source/reporter.h"

#include <utility>

#include "source/limits.h"

namespace dagfold {

void Reporter::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Severity::Error) {
    for (const uint32_t index : errors_)
      if (diagnostics_[index].span == diagnostic.span &&
          diagnostics_[index].code == diagnostic.code)
        return;
    if (errorCount() > limits::kErrors)
      return;
    if (errorCount() == limits::kErrors)
      diagnostic = {Severity::Error,
                    "limit-errors",
                    diagnostic.span,
                    "stopping here, at the limit of " + withCommas(limits::kErrors) + " errors",
                    {}};
    errors_.push_back(size());
  }
  bytes_ += sizeof(Diagnostic) + diagnostic.message.size();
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
  for (; diagnostics_.size() > size; diagnostics_.pop_back())
    bytes_ -= sizeof(Diagnostic) + diagnostics_.back().message.size();
  while (!errors_.empty() && errors_.back() >= size)
    errors_.pop_back();
}

} // namespace dagfold
