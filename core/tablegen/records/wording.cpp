#include "tablegen/records/wording.h"

#include <vector>

#include <fmt/format.h>

#include "source/utf8.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen {

std::string_view writtenName(const World &world, ValueId variable) {
  const std::string_view name = world.values.text(world.values.name(variable));
  return name.substr(name.rfind(':') + 1);
}

std::string quoteName(const World &world, ValueId name) {
  const Values &values = world.values;
  if (values.isText(name)) {
    const std::string_view text = values.text(name);
    return fmt::format("'{}{}'", text.substr(0, characterStart(text, kQuotedBytes)),
                       text.size() > kQuotedBytes ? "…" : "");
  }
  if (values.is(name, Kind::AnonymousName))
    return quote(world, name);
  std::string text;
  std::vector<ValueId> waiting = {name};
  while (!waiting.empty() && text.size() < kQuotedBytes) {
    const ValueId part = waiting.back();
    waiting.pop_back();
    if (values.is(part, Kind::StrConcat) || values.is(part, Kind::Cast)) {
      const ValueSpan inner = values.children(part);
      waiting.insert(waiting.end(), inner.rbegin(), inner.rend());
      continue;
    }
    text += text.empty() ? "" : " # ";
    text += values.is(part, Kind::Variable) ? std::string(writtenName(world, part))
                                            : toText(world, part, kQuotedBytes);
  }
  return waiting.empty() ? text : text + " # …";
}

std::string quoteInstance(const World &world, ValueId instance) {
  const Values &values = world.values;
  const Class &made = world.templates[classOf(values, instance)];
  const ValueSpan arguments = values.children(instance);
  std::string text;
  uint32_t index = 0;
  for (; index < arguments.size() && text.size() < kQuotedBytes; ++index) {
    text += index > 0 ? ", " : "";
    if (const std::optional<uint32_t> named = namedParameter(values, instance, index))
      text += fmt::format("{} = ", values.text(made.parameters[*named].name));
    text += toText(world, arguments[index], kQuotedBytes);
  }
  return fmt::format("'{}<{}{}>'", values.text(made.name), text,
                     index < arguments.size() ? ", …" : "");
}

std::string wrongFieldType(const World &world, FieldInfo field, ValueId value) {
  return fmt::format("field '{}' expected {}, but found {}", world.values.text(field.name),
                     describe(world, field.type), describe(world, value));
}

} // namespace dagfold::tablegen
