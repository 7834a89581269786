#include "lab_named.h"
#include "tablegen/lab.h"

namespace dagfold::wasm {

std::unique_ptr<inspect::Lab> labNamed(std::string_view /*name*/) { return tablegen::makeLab(); }

} // namespace dagfold::wasm
