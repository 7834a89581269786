#include "tablegen/print/text.h"

#include <algorithm>

#include <fmt/format.h>

#include "source/utf8.h"
#include "tablegen/print/spelling.h"
#include "tablegen/print/walk.h"

namespace dagfold::tablegen {

std::string toText(const World &world, ValueId value, size_t mostBytes) {
  TextSink sink{mostBytes + 1, {}};
  Writer<Spelling<TextSink>>(world, sink, sink).writeWhile(value, [&] {
    return sink.text.size() <= mostBytes;
  });
  if (sink.text.size() > mostBytes)
    sink.text.replace(characterStart(sink.text, mostBytes), std::string::npos, "…");
  return std::move(sink.text);
}

uint64_t textSize(const World &world, ValueId value) {
  Counter counter;
  Measurer<Spelling<Counter>>(world, counter, counter).write(value);
  return counter.bytes;
}

std::string quote(const World &world, ValueId value) {

  std::string text = toText(world, value, kQuotedBytes);
  std::ranges::replace_if(text, [](char byte) { return static_cast<uint8_t>(byte) < ' '; }, ' ');
  return world.values.isText(value) ? text : "'" + text + "'";
}

std::string describe(const World &world, TypeId type) {
  constexpr size_t kTypeBytes = 200;
  const Types &types = world.types;
  std::string spelt = types.spell(type);
  if (spelt.size() > kTypeBytes)
    spelt.replace(kTypeBytes, std::string::npos, "…");
  if (!types.isRecord(type))
    return (type == types.integer() ? "an " : "a ") + spelt;
  return type == types.anyRecord() ? "a record" : "a record of class " + spelt;
}

std::string describe(const World &world, ValueId value) {
  const TypeId type = world.values.type(value);
  if (!type)
    return "the unset value '?'";
  return fmt::format("{}, {}{}", quote(world, value), describe(world, type),
                     type == world.types.anyRecord() ? " of no class" : "");
}

} // namespace dagfold::tablegen
