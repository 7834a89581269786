#pragma once

#include <cstdint>
#include <string_view>

#include "tablegen/fold/call.h"
#include "tablegen/fold/pattern_program.h"

namespace dagfold::tablegen {

/// A POSIX extended regular expression in LLVM's dialect.
///
/// The C library is no use here: it cannot be interrupted, some expressions crash it, and the one
/// in WebAssembly has no back-references.
class Pattern {
public:
  Pattern(const Call &call, ValueId source);

  /// Poison when the expression is not valid or is too large.
  [[nodiscard]] ValueId failure() const { return failure_; }
  /// Whether it matches anywhere in the text.
  [[nodiscard]] bool matches(std::string_view text) const;

private:
  Budget &budget_;
  PatternProgram program_;
  ValueId failure_;
};

} // namespace dagfold::tablegen
