#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "inspect/assistant.h"
#include "inspect/language.h"

namespace dagfold::metadata {

/// The kinds of node, the debug records and the keywords.
std::span<const inspect::Word> words();

// Help with what depends on the kind of node around a place.
std::optional<inspect::Completion> complete(std::string_view before);
std::optional<inspect::Usage> usage(std::string_view before);
std::optional<inspect::Description> describeField(std::string_view source, Span place);

} // namespace dagfold::metadata
