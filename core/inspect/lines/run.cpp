#include "inspect/run.h"

#include <algorithm>

#include <fmt/format.h>

#include "inspect/clip.h"
#include "source/json_string.h"

namespace dagfold::inspect {
namespace {

Interner::PoolOfTag poolOfTag(const Language &language) {
  const std::vector<std::string_view> names = poolNames(language);
  Interner::PoolOfTag pools{};
  for (size_t tag = 0; tag < language.keyKinds.size(); ++tag)
    pools[tag] =
        static_cast<uint8_t>(std::ranges::find(names, language.keyKinds[tag].pool) - names.begin());
  return pools;
}

std::string textOfLine(const Run &run, uint32_t index) {
  std::string text;
  if (index < run.lineCount())
    run.writeLine(index, text);
  return text;
}

} // namespace

std::vector<std::string_view> poolNames(const Language &language) {
  std::vector<std::string_view> names;
  for (const KeyKind &kind : language.keyKinds)
    if (std::ranges::find(names, kind.pool) == names.end())
      names.push_back(kind.pool);
  return names;
}

Run::Run(const RunInput &input)
    : language(input.language), sources(input.sources), source(sources.text(kMainFile)),
      interner(poolOfTag(language)),
      budget([this] { return interner.bytes() + reporter.bytes() + bytesHeld(); }),
      blamed{kMainFile, 0, 0}, switches_(input.switches), watcher_(input.watcher) {}

bool Run::isOn(std::string_view switchName) const {
  bool isOn = std::ranges::find(language.switches, switchName, &Switch::name)->isOnByDefault;
  for (const std::string_view choice : switches_) {
    const bool turnsOff = choice.starts_with("no-");
    if (choice.substr(turnsOff ? 3 : 0) == switchName)
      isOn = !turnsOff;
  }
  return isOn;
}

void Run::print(Output &out) const {
  std::string text;
  for (uint32_t index = 0, count = lineCount(); index < count; ++index) {
    text.clear();
    writeLine(index, text);
    out.put(text += '\n');
  }
}

void Run::printJson(Output &out) const {
  out.put("{");
  for (const Figure &figure : figures())
    out.put(fmt::format(R"("{}":{},)", figure.name, figure.value));
  out.put(R"("lines":[)");
  for (uint32_t index = 0, count = lineCount(); index < count; ++index) {
    out.put(index > 0 ? R"(,{"name":)" : R"({"name":)");
    putJsonString(out, line(index).name);
    out.put(R"(,"text":)");
    putJsonString(out, textOfLine(*this, index));
    out.put("}");
  }
  out.put("]}\n");
}

std::optional<std::string> Run::differenceFrom(const Run &original) const {
  constexpr size_t kQuotedBytes = 120;
  const auto quoted = [](const std::string &text) {
    return text.empty() ? "nothing" : "`" + clip(text, kQuotedBytes) + "`";
  };
  for (uint32_t index = 0; index < std::max(lineCount(), original.lineCount()); ++index) {
    const std::string own = textOfLine(*this, index);
    if (const std::string wanted = textOfLine(original, index); own != wanted)
      return fmt::format("line {} of the result is {}, where the original has {}", index + 1,
                         quoted(own), quoted(wanted));
  }
  return std::nullopt;
}

std::string Run::text(NodeId node, size_t mostBytes) const {
  // What is left to write, last first: a node, or else a piece of punctuation.
  std::vector<std::pair<NodeId, std::string_view>> parts = {{node, ""}};
  std::vector<NodeId> children;
  std::string text;
  while (!parts.empty() && text.size() <= mostBytes) {
    const auto [next, punctuation] = parts.back();
    parts.pop_back();
    text += punctuation;
    if (!next)
      continue;
    text += look(next).label;
    children.clear();
    appendChildren(next, children);
    if (!children.empty())
      parts.emplace_back(NodeId(), ")");
    for (size_t index = std::min(children.size(), mostBytes); index-- > 0;)
      parts.emplace_back(children[index], index > 0 ? ", " : "(");
  }
  return clip(text, mostBytes);
}

std::string Run::edgeLabel(NodeId /*node*/, uint32_t /*childIndex*/) const { return {}; }

uint32_t Run::bytes(NodeId node) const {
  const uint32_t entry = entryOf(node);
  return entry != 0 ? 4 * (2 + static_cast<uint32_t>(interner.words(entry).size())) : 0;
}

std::string Run::entryText(uint32_t entry) const {
  constexpr size_t kEntryBytes = 60;
  return text(NodeId(entry), kEntryBytes);
}

std::string Run::explainExtra(const Key &key) const {
  return key.extra != 0 ? std::to_string(key.extra) : "unused";
}

std::string Run::explainWord(const Key &key, size_t index) const {
  return std::to_string(key.words[index]);
}

} // namespace dagfold::inspect
