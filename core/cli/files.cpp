#include "cli/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "source/limits.h"

namespace dagfold::cli {
namespace {

struct Closer {
  void operator()(std::FILE *stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, Closer>;

bool haveSameBytes(const std::string &leftPath, const std::string &rightPath) {
  const Stream left(std::fopen(leftPath.c_str(), "rb"));
  const Stream right(std::fopen(rightPath.c_str(), "rb"));
  constexpr size_t kChunk = 1U << 16;
  std::vector<char> chunks(2 * kChunk);
  for (size_t count = kChunk; count == kChunk;) {
    if (!left || !right)
      return false;
    count = std::fread(chunks.data(), 1, kChunk, left.get());
    if (count != std::fread(&chunks[kChunk], 1, kChunk, right.get()) ||
        std::memcmp(chunks.data(), &chunks[kChunk], count) != 0)
      return false;
  }
  return true;
}

} // namespace

FileError::FileError(std::string_view verb, const std::string &path)
    : std::runtime_error(fmt::format("cannot {} '{}': {}", verb, path, std::strerror(errno))) {}

std::optional<std::string> readStream(std::FILE *stream) {
  struct stat status{};
  const bool hasSize = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
  std::string bytes;
  if (hasSize)
    bytes.reserve(static_cast<size_t>(std::min<int64_t>(status.st_size, limits::kFileBytes)));
  // Resizing the string to read into it would first clear it, in WebAssembly a byte at a time.
  std::array<char, 1U << 16> chunk;
  for (size_t count = chunk.size(); count == chunk.size() && bytes.size() <= limits::kFileBytes;) {
    count = std::fread(chunk.data(), 1, chunk.size(), stream);
    bytes.append(chunk.data(), count);
  }
  return std::ferror(stream) == 0 ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> readFile(const std::string &path) {
  const Stream stream(std::fopen(path.c_str(), "rb"));
  return stream ? readStream(stream.get()) : std::nullopt;
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)), stream_(stdout) {
  if (path_ == "-")
    return;
  struct stat status{};
  const bool exists = stat(path_.c_str(), &status) == 0;
  if (exists && S_ISREG(status.st_mode))
    path_ = std::filesystem::canonical(path_).string();
  if (!exists || S_ISREG(status.st_mode))
    temporaryPath_ = fmt::format("{}.{}.tmp", path_, getpid());
  stream_ = std::fopen((temporaryPath_.empty() ? path_ : temporaryPath_).c_str(), "wb");
  if (stream_ == nullptr)
    throw FileError("write", path_);
  if (exists && !temporaryPath_.empty())
    fchmod(fileno(stream_), status.st_mode & 07777);
}

OutputFile::~OutputFile() {
  if (stream_ != stdout)
    std::fclose(stream_);
  if (!temporaryPath_.empty())
    std::remove(temporaryPath_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size())
    throw FileError("write", path_);
}

void OutputFile::commit(bool onlyIfChanged) {
  if (std::fflush(stream_) != 0)
    throw FileError("write", path_);
  if (temporaryPath_.empty() || (onlyIfChanged && haveSameBytes(temporaryPath_, path_)))
    return;
  if (std::rename(temporaryPath_.c_str(), path_.c_str()) != 0)
    throw FileError("write", path_);
  temporaryPath_.clear();
}

} // namespace dagfold::cli
