#pragma once

#include <string>
#include <vector>

namespace dagfold::tablegen {

/// The names that a file includes when no macro is defined. It evaluates nothing.
std::vector<std::string> listIncludes(std::string text);

} // namespace dagfold::tablegen
