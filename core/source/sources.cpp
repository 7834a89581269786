#include "source/sources.h"

#include <algorithm>
#include <utility>

#include "source/utf8.h"

namespace dagfold {

FileId Sources::add(std::string name, std::string text) {
  files_.push_back({std::move(name), std::move(text), {}});
  return FileId(size());
}

void Sources::replace(FileId file, std::string text) {
  files_[file.raw - 1].text = std::move(text);
  files_[file.raw - 1].lineStarts.clear();
}

FileId Sources::find(std::string_view name) const {
  const auto found = std::ranges::find(files_, name, &File::name);
  return found == files_.end() ? FileId()
                               : FileId(static_cast<uint32_t>(found - files_.begin()) + 1);
}

std::string_view Sources::text(Span span) const {
  return std::string_view(text(span.file)).substr(span.byteBegin, span.byteEnd - span.byteBegin);
}

uint32_t Sources::line(FileId file, uint32_t byteOffset) const {
  const File &entry = at(file);
  if (entry.lineStarts.empty()) {
    entry.lineStarts.push_back(0);
    for (size_t end = 0; (end = entry.text.find('\n', end)) != std::string::npos;)
      entry.lineStarts.push_back(static_cast<uint32_t>(++end));
  }
  return static_cast<uint32_t>(std::ranges::upper_bound(entry.lineStarts, byteOffset) -
                               entry.lineStarts.begin());
}

Span Sources::lineAround(FileId file, uint32_t byteOffset) const {
  const uint32_t number = line(file, byteOffset);
  const File &entry = at(file);
  const uint32_t begin =
      number == 1 ? byteOrderMarkLength(entry.text) : entry.lineStarts[number - 1];
  auto end = static_cast<uint32_t>(number < entry.lineStarts.size() ? entry.lineStarts[number] - 1
                                                                    : entry.text.size());
  if (end > begin && entry.text[end - 1] == '\r')
    --end;
  return {file, begin, end};
}

Position Sources::position(FileId file, uint32_t byteOffset) const {
  const uint32_t begin = lineAround(file, byteOffset).byteBegin;
  const std::string_view before = text({file, begin, std::max(begin, byteOffset)});
  const auto characters = std::ranges::count_if(before, std::not_fn(isContinuationByte));
  return {line(file, byteOffset), static_cast<uint32_t>(characters) + 1};
}

} // namespace dagfold
