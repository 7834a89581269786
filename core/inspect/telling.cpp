#include "inspect/telling.h"

#include <algorithm>
#include <cstddef>

#include <fmt/format.h>

namespace dagfold::inspect {
namespace {

/// Deeper lines are indented no further, so that a long chain takes linear room.
constexpr uint32_t kDeepestIndent = 24;

std::string indent(uint32_t depth) {
  std::string blanks(2 * size_t{std::min(depth, kDeepestIndent)}, ' ');
  return blanks;
}

std::string placeOf(Span span, const Sources &sources) {
  if (!span)
    return sources.name(kMainFile);
  const Position position = sources.position(span.file, span.byteBegin);
  return fmt::format("{}:{}:{}", sources.name(span.file), position.line, position.column);
}

std::string lineOf(const Reason &reason, const Sources &sources) {
  std::string line =
      fmt::format("{}{}: {}", indent(reason.depth + 1), placeOf(reason.span, sources), reason.text);
  if (!reason.value.empty())
    line += " → " + reason.value;
  if (!reason.owner.empty() || reason.isOverridden)
    line += fmt::format("  [{}{}{}]", reason.owner,
                        !reason.owner.empty() && reason.isOverridden ? ", " : "",
                        reason.isOverridden ? "overridden" : "");
  if (!reason.sentence.empty())
    line += (reason.text.empty() ? "" : "\n" + indent(reason.depth + 2)) + reason.sentence;
  return line + '\n';
}

size_t characterCount(std::string_view text) {
  return static_cast<size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

} // namespace

std::string tell(const Explanation &explanation, const Sources &sources) {
  std::string text = explanation.subject;
  text += explanation.value.empty() ? "\n" : " = " + explanation.value + '\n';
  size_t defaults = 0;
  const Reason *hidden = nullptr;
  for (const Reason &reason : explanation.reasons) {
    if (hidden != nullptr && reason.depth > hidden->depth)
      continue;
    hidden = reason.isDefault ? &reason : nullptr;
    defaults += reason.isDefault ? 1 : 0;
    text += reason.isDefault ? "" : lineOf(reason, sources);
  }
  if (defaults > 0)
    text +=
        fmt::format("  ({} untouched default{} not shown)\n", defaults, defaults > 1 ? "s" : "");
  if (explanation.isAbridged)
    text += "  (there is more than can be shown; ask about one of the fields above)\n";
  text += explanation.origin.empty() ? "" : "made by\n";
  for (const Reason &reason : explanation.origin)
    text += lineOf(reason, sources);
  return text;
}

void tell(const Trace &trace, const Sources &sources, Output &out) {
  uint32_t index = 0;
  trace.forEachStep([&](const Step &step) {
    const std::string margin = indent(trace.depth(index++));
    out.put(fmt::format("{}{}. {}: {}{}{}\n", margin, index, placeOf(step.span, sources),
                        step.context, step.context.empty() ? "" : ": ", step.sentence));
    if (step.before.empty() && step.part.empty() && step.after.empty())
      return;
    out.put(fmt::format("{}   {}{}{}\n", margin, step.before, step.part, step.after));
    if (step.kind != "done")
      out.put(fmt::format("{}   {}{}{}\n", margin, std::string(characterCount(step.before), ' '),
                          std::string(characterCount(step.part), '^'),
                          step.result == step.part ? "" : " → " + step.result));
  });
  if (trace.isAbridged())
    out.put("There were too many steps to keep: the later ones are shown without those inside.\n");
}

} // namespace dagfold::inspect
