#include "inspect/files.h"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace dagfold::inspect {
namespace {

bool liesBelow(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && path.substr(folder.size()).starts_with('/');
}

} // namespace

OwnFiles::OwnFiles(const Sources &sources, const Setup &setup) {
  const std::string_view home = std::string_view(setup.main).substr(0, setup.main.rfind('/'));
  for (uint32_t number = 1; number <= sources.size(); ++number) {
    const std::string &path = sources.name(FileId(number));
    const auto holdsIt = [&](std::string_view folder) { return liesBelow(path, folder); };
    isOwn_.push_back(holdsIt(home) || std::ranges::none_of(setup.libraryFolders, holdsIt));
  }
}

FileUse fileUse(const Sources &sources, std::span<const Diagnostic> diagnostics) {
  FileUse use;
  for (uint32_t number = 1; number <= sources.size(); ++number)
    use.read.push_back(sources.name(FileId(number)));
  for (const Diagnostic &diagnostic : diagnostics) {
    if (diagnostic.code != "missing-include")
      continue;
    const std::string_view quoted = sources.text(diagnostic.span);
    const std::string_view name = quoted.substr(1, quoted.size() - 2);
    if (std::ranges::find(use.missing, name) == use.missing.end())
      use.missing.emplace_back(name);
  }
  return use;
}

} // namespace dagfold::inspect
