#include "inspect/labs.h"

#include <stdexcept>

#include "lab_named.h"

namespace dagfold::wasm {

std::unique_ptr<inspect::Lab> labNamed(std::string_view name) {
  const inspect::Language *language = inspect::languageNamed(name);
  if (language == nullptr)
    throw std::invalid_argument("there is no such lab");
  return inspect::makeLab(*language);
}

} // namespace dagfold::wasm
