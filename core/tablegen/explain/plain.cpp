#include "tablegen/explain/plain.h"

#include <algorithm>

#include <fmt/format.h>

#include "source/utf8.h"
#include "tablegen/print/walk.h"
#include "tablegen/records/wording.h"

namespace dagfold::tablegen {
namespace {

std::string cutShort(std::string text, size_t mostBytes) {
  for (size_t at = 0; at < text.size(); ++at)
    if (static_cast<uint8_t>(text[at]) < ' ')
      text.replace(at, 1, text[at] == '\t' ? "\\t" : text[at] == '\n' ? "\\n" : " ");
  if (text.size() > mostBytes)
    text.replace(characterStart(text, mostBytes), std::string::npos, "…");
  return text;
}

/// The length of the string or code block that `text` starts with, or else 1.
size_t quotedLength(std::string_view text) {
  if (text.starts_with("[{"))
    return std::min(text.find("}]"), text.size() - 2) + 2;
  if (text[0] != '"')
    return 1;
  size_t last = 1;
  while (last < text.size() && text[last] != '"')
    last += text[last] == '\\' ? 2 : 1;
  return std::min(last + 1, text.size());
}

} // namespace

bool PlainSpelling::leaf(ValueId value) {
  if (values_.is(value, Kind::Variable)) {
    out_.put(writtenName(world_, value));
    return true;
  }
  if (!values_.is(value, Kind::Bits) || isOpen(value) || isIncomplete(value) ||
      runsOf(values_, value).empty())
    return printed_.leaf(value);
  const std::span<const Run> runs = runsOf(values_, value);
  for (size_t index = runs.size(); index-- > 0;)
    putConstant(runs[index], index + 1 == runs.size());
  return true;
}

ValueId PlainSpelling::step(ValueId value, uint64_t &cursor) {
  if (values_.is(value, Kind::Bits))
    return stepBits(value, cursor);
  return isInstance(values_.kind(value)) ? stepInstance(value, cursor)
                                         : printed_.step(value, cursor);
}

void PlainSpelling::putConstant(Run run, bool hasPrefix) {
  const bool isNumber = run.unset() == 0;
  out_.put(isNumber && hasPrefix ? "0b" : "");
  for (uint32_t index = run.length(); index-- > 0;) {
    out_.put(std::string_view("01?").substr(
        (run.ones() >> index & 1) + 2 * (run.unset() >> index & 1), 1));
    out_.put(isNumber || index == 0 ? "" : ", ");
  }
}

bool PlainSpelling::isAllOfSource(Run run) const {
  const TypeId type = values_.type(run.source());
  return run.form() == Run::Form::Whole ||
         (world_.types.isBits(type) && world_.types.width(type) == run.length());
}

ValueId PlainSpelling::stepBits(ValueId bits, uint64_t &cursor) {
  const std::span<const Run> runs = runsOf(values_, bits);
  const auto runAt = [&](uint64_t position) { return runs[runs.size() - 1 - position]; };
  const bool hasBraces = runs.size() != 1 || runs[0].isConstant();
  if (cursor == 0) {
    out_.put(hasBraces ? "{ " : "");
  } else if (const Run last = runAt(cursor - 1); !last.isConstant() && !isAllOfSource(last)) {
    out_.put(last.length() == 1
                 ? fmt::format("{{{}}}", last.offset())
                 : fmt::format("{{{}...{}}}", last.offset() + last.length() - 1, last.offset()));
  }
  while (cursor < runs.size()) {
    out_.put(cursor > 0 ? ", " : "");
    const Run run = runAt(cursor++);
    if (!run.isConstant())
      return run.source();
    putConstant(run, run.length() > 1);
  }
  out_.put(hasBraces ? " }" : "");
  return {};
}

ValueId PlainSpelling::stepInstance(ValueId instance, uint64_t &cursor) {
  const Class &made = world_.templates[classOf(values_, instance)];
  const ValueSpan arguments = values_.children(instance);
  const auto index = static_cast<size_t>(cursor++);
  if (index == 0)
    out_.put(fmt::format("{}<", values_.text(made.name)));
  if (index == arguments.size()) {
    out_.put(">");
    return {};
  }
  out_.put(index > 0 ? ", " : "");
  if (const std::optional<uint32_t> named = namedParameter(values_, instance, index))
    out_.put(fmt::format("{} = ", values_.text(made.parameters[*named].name)));
  return arguments[index];
}

uint32_t partCount(const Values &values, ValueId value) {
  return static_cast<uint32_t>(values.is(value, Kind::Bits) ? runsOf(values, value).size()
                                                            : values.children(value).size());
}

ValueId partAt(const Values &values, ValueId value, uint32_t position) {
  if (!values.is(value, Kind::Bits))
    return values.children(value)[position];
  const Run run = runsOf(values, value)[partCount(values, value) - 1 - position];
  return run.isConstant() ? ValueId() : run.source();
}

std::string plainText(const World &world, ValueId value, size_t mostBytes) {
  TextSink sink{mostBytes + 1, {}};
  Writer<PlainSpelling>(world, sink, sink).writeWhile(value, [&] {
    return sink.text.size() <= mostBytes;
  });
  return cutShort(std::move(sink.text), mostBytes);
}

std::string plainSource(std::string_view text, size_t mostBytes) {
  std::string line;
  while (!text.empty() && line.size() <= mostBytes) {
    size_t blank = 0;
    if (text.starts_with("//"))
      blank = text.find('\n');
    else if (text.starts_with("/*"))
      blank = std::min(text.find("*/", 2), text.size() - 2) + 2;
    else
      blank = text.find_first_not_of(" \t\r\n");
    const size_t length = blank > 0 ? std::min(blank, text.size()) : quotedLength(text);
    if (blank == 0)
      line += text.substr(0, std::min(length, mostBytes + 1));
    else if (!line.ends_with(' '))
      line += ' ';
    text.remove_prefix(length);
  }
  return cutShort(std::move(line), mostBytes);
}

} // namespace dagfold::tablegen
