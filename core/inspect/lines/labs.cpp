#include "inspect/labs.h"

#include <cctype>
#include <string>

namespace dagfold::inspect {

const Language *languageNamed(std::string_view name) {
  for (const Language *language : languages())
    if (language->name == name)
      return language;
  return nullptr;
}

const Language *languageOfFile(std::string_view path) {
  std::string lowered(path);
  for (char &byte : lowered)
    byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  for (const Language *language : languages())
    if (lowered.ends_with(language->extension))
      return language;
  return nullptr;
}

} // namespace dagfold::inspect
