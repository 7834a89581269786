#pragma once

#include <string>

#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Why a value is still open.
struct Cause {
  /// Follows "because": "field 'Size' of 'Bare' is unset".
  std::string reason;
  /// The innermost operator that cannot fold, and where it is written.
  ValueId stuck;
  SiteId site;
  /// The number that is too large for its place, if that is the reason.
  ValueId misfit;
};

/// `draft` is the record that holds the value, if there is one.
Cause findCause(World &world, ValueId value, const Draft *draft);

/// Whether a run of a `bits` field may stay as it is in a finished record: it names another of
/// the record's fields, as the operands of an instruction encoding do.
bool isOperandReference(const World &world, Run run, Layout layout);

/// "there is no record named …", with the closest name that there is.
std::string missingRecord(World &world, ValueId name);

} // namespace dagfold::tablegen
