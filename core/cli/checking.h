#pragma once

#include <span>

namespace dagfold::cli {

/// `dagfold check`, given the arguments from that word on. Gives the exit status.
int checkAnswers(std::span<char *const> arguments);

} // namespace dagfold::cli
