#pragma once

#include <string>
#include <vector>

#include "inspect/nodes.h"

namespace dagfold::inspect {

/// One level of a value, whole and exact, for a program to read.
///
///     kind       text                       parts                  names
///     "unset"
///     "bit"      "0" or "1"
///     "int"      in decimal
///     "string"   its bytes
///     "record"   its name
///     "list"                                the elements
///     "dag"                                 operator, arguments    of each part, or empty
///     "bits"     "01?x" for each, lowest    the source of each x   which bit of that source
///                first
///
/// Any other value has no kind, and is only a node of the graph.
struct Datum {
  std::string kind;
  std::string text;
  std::vector<NodeId> parts;
  std::vector<std::string> names;
};

} // namespace dagfold::inspect
