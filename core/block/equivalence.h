#pragma once

#include <optional>
#include <string>

#include "block/dag.h"

namespace dagfold::block {

/// Runs two blocks on the same inputs, many times over, and tells of the first in which `answer`
/// leaves something else than `original` does: in a variable that is live there, in memory, or as
/// a bare expression's value. Finding none is strong evidence, not proof.
std::optional<std::string> findDifference(const Dag &answer, const Dag &original);

} // namespace dagfold::block
