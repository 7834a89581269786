#pragma once

#include <optional>
#include <string_view>

#include "seldag/cursor.h"
#include "seldag/symbols.h"

namespace dagfold::seldag {

/// Reads what a dump writes between an opcode and its operands, into `form`: flags, the payload,
/// and notes such as `[ORD=1]`, which are dropped. An integer's digits are left as text.
void readDetails(Cursor &cursor, Symbols &symbols, Form &form);

/// A floating constant as a dump writes it, the same for all spellings of one value of the type.
std::optional<std::string> floatingPayload(std::string_view number, std::string_view type);

} // namespace dagfold::seldag
