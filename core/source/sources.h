#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/span.h"

namespace dagfold {

/// Gives the text of the file at a path, or nothing when there is no such file.
using FileReader = std::function<std::optional<std::string>(const std::string &path)>;

/// A place as people count it: lines and columns start at 1.
struct Position {
  uint32_t line = 0;
  /// In characters, so a tab or a letter of any script is one column.
  uint32_t column = 0;
};

/// The files of one run, in the order in which they were opened.
class Sources {
public:
  FileId add(std::string name, std::string text);
  void replace(FileId file, std::string text);
  /// Forgets every file but the first `count`.
  void truncate(uint32_t count) { files_.resize(count); }

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(files_.size()); }
  [[nodiscard]] FileId find(std::string_view name) const;
  [[nodiscard]] const std::string &name(FileId file) const { return at(file).name; }
  [[nodiscard]] const std::string &text(FileId file) const { return at(file).text; }
  [[nodiscard]] std::string_view text(Span span) const;

  [[nodiscard]] uint32_t line(FileId file, uint32_t byteOffset) const;
  [[nodiscard]] Position position(FileId file, uint32_t byteOffset) const;
  /// The line that holds an offset, without its line ending or a byte order mark.
  [[nodiscard]] Span lineAround(FileId file, uint32_t byteOffset) const;

private:
  struct File {
    std::string name;
    std::string text;
    /// Built on first use: most files never need a line number.
    mutable std::vector<uint32_t> lineStarts;
  };

  [[nodiscard]] const File &at(FileId file) const { return files_[file.raw - 1]; }

  std::deque<File> files_;
};

/// The length of the UTF-8 byte order mark that starts `text`: 3 or 0.
inline uint32_t byteOrderMarkLength(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

} // namespace dagfold
