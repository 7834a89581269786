#pragma once

#include <string>
#include <string_view>

// These work on what a dump writes after the opcode of a node that touches memory, such as
// `<(volatile load (s8) from %ir.p + 4, align 2, addrspace 1), zext from i8>`.

namespace dagfold::seldag {

inline bool isAccess(std::string_view text) { return text.starts_with("<("); }

/// What tells two accesses apart: not the pointer's name, alignment, ordering or metadata.
std::string identityOfAccess(std::string_view access);

/// An access, with the alignment and pointer of its twin if that is aligned no worse.
std::string withBetterAlignment(std::string_view access, std::string_view twin);

/// An access, without its `!range` unless its twin has the same.
std::string withCommonRange(std::string_view access, std::string_view twin);

} // namespace dagfold::seldag
