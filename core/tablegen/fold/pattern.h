#pragma once

#include <regex.h>

#include <cstdint>
#include <string_view>

#include "tablegen/fold/call.h"

namespace dagfold::tablegen {

/// A POSIX extended regular expression in LLVM's dialect, run by the C library.
class Pattern {
public:
  Pattern(const Call &call, ValueId source);
  Pattern(const Pattern &) = delete;
  Pattern &operator=(const Pattern &) = delete;
  ~Pattern();

  /// Poison when the expression is not valid or is too large.
  [[nodiscard]] ValueId failure() const { return failure_; }
  [[nodiscard]] bool matches(std::string_view text) const;

private:
  Budget &budget_;
  regex_t compiled_{};
  uint64_t size_ = 0;
  bool refersBack_ = false;
  ValueId failure_;
};

} // namespace dagfold::tablegen
