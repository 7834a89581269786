#pragma once

#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dagfold::cli {

/// A file could not be read or written; `what()` says which, and why.
class FileError : public std::runtime_error {
public:
  FileError(std::string_view verb, const std::string &path);
};

/// A file's bytes, or nothing with `errno` set. It stops just past the limit on file size.
std::optional<std::string> readFile(const std::string &path);
std::optional<std::string> readStream(std::FILE *stream);

/// Where output goes: standard output for "-", or else a file, which is replaced whole by `commit`
/// and is otherwise left as it was.
class OutputFile {
public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile &) = delete;
  OutputFile &operator=(const OutputFile &) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit(bool onlyIfChanged = false);

private:
  std::string path_;
  /// Empty when the bytes go straight to their place, as they must for a device or pipe.
  std::string temporaryPath_;
  std::FILE *stream_ = nullptr;
};

} // namespace dagfold::cli
