#include "inspect/labs.h"

namespace dagfold::inspect {

const Language *languageNamed(std::string_view name) {
  for (const Language *language : languages())
    if (language->name == name)
      return language;
  return nullptr;
}

const Language *languageOfFile(std::string_view path) {
  for (const Language *language : languages())
    if (path.ends_with(language->extension))
      return language;
  return nullptr;
}

} // namespace dagfold::inspect
