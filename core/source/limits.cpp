#include "source/limits.h"

#include <algorithm>

#include <fmt/format.h>

namespace dagfold {

void Budget::setWorkLimit(uint64_t steps) {
  workLimit_ = steps;
  rollBack(work_);
}

// Checks fall at fixed counts, so a resumed run stops exactly where a fresh one does.
void Budget::rollBack(uint64_t work) {
  work_ = work;
  checkAfter_ = std::min(work_ | 0x3FFF, workLimit_);
}

void Budget::check() {
  rollBack(work_);
  if (work_ > workLimit_)
    throw LimitReached{"limit-work", fmt::format("evaluation passed the work limit of {} steps",
                                                 withCommas(workLimit_))};
  if (bytesInUse_() > limits::kMemoryBytes)
    throw LimitReached{"limit-memory", fmt::format("evaluation passed the memory limit of {} MB",
                                                   limits::kMemoryBytes >> 20)};
}

std::string withCommas(uint64_t count) {
  std::string text = std::to_string(count);
  for (size_t end = text.size(); end > 3; end -= 3)
    text.insert(end - 3, ",");
  return text;
}

std::string fileLimitMessage() {
  return fmt::format("this file is past the size limit of {} MB", limits::kFileBytes >> 20);
}

std::string stringLimitMessage() {
  return fmt::format("this string is past the size limit of {} MB", limits::kStringBytes >> 20);
}

std::string elementLimitMessage(uint64_t count) {
  return fmt::format("this would have {} elements, past the size limit of {}", withCommas(count),
                     withCommas(limits::kElements));
}

} // namespace dagfold
