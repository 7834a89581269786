#pragma once

#include <memory>
#include <string_view>

#include "inspect/lab.h"

namespace dagfold::wasm {

/// The page has two modules with the same bindings. Each defines this for the labs that it holds.
std::unique_ptr<inspect::Lab> labNamed(std::string_view name);

} // namespace dagfold::wasm
