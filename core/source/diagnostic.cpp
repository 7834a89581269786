#include "source/diagnostic.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "source/utf8.h"

namespace dagfold {
namespace {

/// How much of a very long line is shown on each side of the place.
constexpr size_t kContextBytes = 120;

void appendExcerpt(std::string &out, Span span, const Sources &sources) {
  const Span lineSpan = sources.lineAround(span.file, span.byteBegin);
  const std::string_view line = sources.text(lineSpan);
  const auto inLine = [&](uint32_t offset) -> size_t {
    return std::clamp(offset, lineSpan.byteBegin, lineSpan.byteEnd) - lineSpan.byteBegin;
  };
  const size_t begin = inLine(span.byteBegin);
  const size_t from = characterStart(line, begin - std::min(begin, kContextBytes));
  const size_t to = characterStart(line, std::min(line.size(), begin + kContextBytes));
  std::string underline = from > 0 ? " " : "";
  out += from > 0 ? "…" : "";
  for (size_t index = from; index < to;) {
    const Character next = firstCharacter(line.substr(index));
    // Neither a control character nor a broken one must reach the terminal.
    const bool isTab = next.codePoint == '\t';
    const bool isControl =
        next.codePoint < ' ' || (next.codePoint >= 0x7F && next.codePoint < 0xA0);
    if (isControl)
      out += isTab ? '\t' : ' ';
    else
      out += next.valid ? line.substr(index, next.byteLength) : "\uFFFD";
    if (index < begin)
      underline += isTab ? '\t' : ' ';
    else if (index < inLine(span.byteEnd))
      underline += index == begin ? '^' : '~';
    index += next.byteLength;
  }
  if (underline.find('^') == std::string::npos)
    underline += '^';
  out += fmt::format("{}\n{}\n", to < line.size() ? "…" : "", underline);
}

void appendMessage(std::string &out, Span span, std::string_view label, std::string_view message,
                   const Sources &sources) {
  if (span) {
    const Position position = sources.position(span.file, span.byteBegin);
    out += fmt::format("{}:{}:{}: ", sources.name(span.file), position.line, position.column);
  }
  out += fmt::format("{}: {}\n", label, message);
  if (span)
    appendExcerpt(out, span, sources);
}

} // namespace

std::string render(const Diagnostic &diagnostic, const Sources &sources) {
  constexpr std::array<std::string_view, 3> kLabels = {"error", "warning", "note"};
  std::string out;
  appendMessage(out, diagnostic.span, kLabels[static_cast<size_t>(diagnostic.severity)],
                diagnostic.message, sources);
  for (const Note &note : diagnostic.notes)
    appendMessage(out, note.span, "note", note.message, sources);
  return out;
}

} // namespace dagfold
