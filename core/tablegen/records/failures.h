#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "source/span.h"
#include "tablegen/records/origins.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

/// Why a fold failed. It travels as a poison value and becomes an error only where it lands, so
/// that one in an arm that is not chosen is dropped.
struct Failure {
  /// Empty when it only follows from an error that has been reported.
  std::string_view code;
  std::string message;
  std::string hint;
  SiteId site;
  /// The place, where no site has it.
  Span span;
  /// The operator as it stood, with the operands that it failed on.
  ValueId expression;
  /// Or else: this is failure `inner`, met while making `instance`.
  FailureId inner;
  ValueId instance;
};

} // namespace dagfold::tablegen
