#pragma once

#include <span>
#include <string>
#include <vector>

#include "source/diagnostic.h"
#include "source/sources.h"

namespace dagfold::inspect {

/// What a run needs to know besides the files' texts.
struct Setup {
  std::string main;
  /// Tried in order for an include, after its name as written.
  std::vector<std::string> includeFolders;
  /// Files below these are not the user's own, unless they are also below the main file's folder.
  std::vector<std::string> libraryFolders;
  std::vector<std::string> macros;
  /// Each is the name of a lab's switch, with "no-" before it to turn it off. The last one counts,
  /// and those of other labs are ignored.
  std::vector<std::string> switches;
};

/// Which files of a run the user wrote, as against a library's. It holds until the next edit.
class OwnFiles {
public:
  OwnFiles(const Sources &sources, const Setup &setup);

  [[nodiscard]] bool has(FileId file) const { return file && isOwn_[file.raw - 1]; }

private:
  std::vector<bool> isOwn_;
};

/// The files that a run asked for.
struct FileUse {
  /// Their paths, in the order in which they were opened.
  std::vector<std::string> read;
  /// The includes that no folder had, as they are written, each once.
  std::vector<std::string> missing;
};

FileUse fileUse(const Sources &sources, std::span<const Diagnostic> diagnostics);

} // namespace dagfold::inspect
