#pragma once

#include <cstddef>
#include <string>

#include "block/dag.h"

namespace dagfold::block {

/// A leaf's name or number, or what the graph calls any other value. Once a name has been assigned
/// to, its leaf is "a₀".
std::string labelOf(const Dag &dag, ValueId id);

/// As in "%3".
std::string numberOf(ValueId id);

/// One operation, from the text of its operands.
std::string spellOperation(const Dag &dag, const Value &value, const std::string &left,
                           const std::string &right);

/// A value as the table knows it, as in "%1 + %2".
std::string spellKey(const Dag &dag, ValueId id);

/// A value with all that is under it, as in "(a + b) * c". Past `mostBytes`, cut with "…".
std::string spellWhole(const Dag &dag, ValueId id, size_t mostBytes);

} // namespace dagfold::block
