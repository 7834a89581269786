#pragma once

#include <span>

#include "inspect/nodes.h"
#include "source/output.h"

namespace dagfold::inspect {

/// Writes all that the roots reach in Graphviz's language, each distinct node once. With a `name`,
/// each item is a further box, whose edges lead to its roots.
void writeDot(const NodeSource &source, std::span<const NodeId> roots, const RootNamer &name,
              Output &out);

} // namespace dagfold::inspect
