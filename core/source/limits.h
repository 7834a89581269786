#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "source/span.h"

namespace dagfold {

/// What an input may ask for. docs/limits.md sets each beside what real files need.
namespace limits {
constexpr uint32_t kFileBytes = 256U << 20;
constexpr uint32_t kIncludeDepth = 200;
/// Statements, values and types inside one another.
constexpr uint32_t kNesting = 1'200;
constexpr uint32_t kRecursion = 10'000;
constexpr uint32_t kElements = 10'000'000;
constexpr uint32_t kStringBytes = 32U << 20;
constexpr uint32_t kBitsWidth = 65'536;
/// A regular expression's length once its repeats are written out.
constexpr uint32_t kPatternSize = 20'000;
constexpr uint64_t kWork = 200'000'000;
constexpr uint64_t kMemoryBytes = 640U << 20;
constexpr uint64_t kPrintedBytes = 4ULL << 30;
/// Class names in the lists of ancestors that are printed with all records together.
constexpr uint32_t kListedAncestors = 30'000'000;
constexpr uint32_t kErrors = 50;
} // namespace limits

/// Ends the run.
struct LimitReached {
  std::string_view code;
  std::string message;
  /// Without one, the statement that is being evaluated takes the blame.
  Span span;
};

/// Counts steps of work, and now and then checks them and the memory in use against the limits.
class Budget {
public:
  explicit Budget(std::function<uint64_t()> bytesInUse) : bytesInUse_(std::move(bytesInUse)) {}

  void charge(uint64_t steps) {
    work_ += steps;
    if (work_ > checkAfter_) [[unlikely]]
      check();
  }
  /// Charges without ending the run; the next `charge` does that.
  void chargeLater(uint64_t steps) { work_ += steps; }
  /// Charges for scanning or copying memory.
  void chargeBytes(uint64_t bytes) { charge(1 + bytes / 32); }

  [[nodiscard]] uint64_t work() const { return work_; }
  [[nodiscard]] uint64_t workLimit() const { return workLimit_; }
  void setWorkLimit(uint64_t steps);
  void rollBack(uint64_t work);

private:
  void check();

  std::function<uint64_t()> bytesInUse_;
  uint64_t work_ = 0;
  uint64_t checkAfter_ = 0;
  uint64_t workLimit_ = limits::kWork;
};

/// A count with thousands separators, for messages.
std::string withCommas(uint64_t count);

std::string fileLimitMessage();
std::string stringLimitMessage();
std::string elementLimitMessage(uint64_t count);

} // namespace dagfold
