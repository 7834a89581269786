#pragma once

#include <optional>
#include <string_view>

#include "inspect/assistant.h"

namespace dagfold::seldag {

/// The form of the opcode whose operands are being typed at the end of this text.
std::optional<inspect::Usage> usageAfter(std::string_view before);

} // namespace dagfold::seldag
