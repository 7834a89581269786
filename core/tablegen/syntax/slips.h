#pragma once

#include <string_view>

#include "source/suggest.h"
#include "tablegen/syntax/token.h"

namespace dagfold::tablegen {

/// What to write in place of a habit from another language that shows in an unexpected token, or
/// nothing. `ahead` is the text from that token on.
std::string_view hintForToken(Tok previous, Tok found, std::string_view ahead);

/// Starts a suggestion for a word where one of the keywords that pass `fits` could stand. A word
/// from another language, such as `bool`, gets its counterpart.
Suggestion suggestKeyword(std::string_view word, bool (*fits)(Tok));

} // namespace dagfold::tablegen
