#include "tablegen/lab/bit_layout.h"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/values/bits.h"

namespace dagfold::tablegen {
namespace {

constexpr size_t kBitLabelBytes = 40;

struct Bit {
  char digit = 'x';
  /// The value that this is a bit of, and which bit.
  ValueId source;
  uint32_t offset = 0;
  ClassId labelledIn;
};

Bit bitOf(const Values &values, ValueId value, uint32_t position) {
  if (value == values.unset())
    return {'?'};
  if (!values.is(value, Kind::Bits)) {
    const std::optional<int64_t> number = values.number(value);
    return {number ? "01"[position < 64 ? *number >> position & 1 : 0] : 'x'};
  }
  for (const Run run : runsOf(values, value)) {
    if (position >= run.length())
      position -= run.length();
    else if (run.isConstant())
      return {"01?"[(run.ones() >> position & 1) + 2 * (run.unset() >> position & 1)]};
    else
      return {'x', run.source(), run.offset() + position};
  }
  return {};
}

ValueId withoutCasts(const Values &values, ValueId value) {
  while (values.is(value, Kind::Cast))
    value = values.children(value)[0];
  return value;
}

/// False when the bit is said to come from a field that holds something else, as after a `let`.
bool agrees(const World &world, Body body, Bit said, char digit) {
  const ValueId source = withoutCasts(world.values, said.source);
  const std::optional<uint32_t> slot =
      world.values.is(source, Kind::Variable)
          ? world.layouts.find(body.layout, world.values.name(source))
          : std::nullopt;
  return !slot || bitOf(world.values, body.values[*slot], said.offset).digit == digit;
}

void labelFromClasses(const World &world, Body body, ValueId name, uint32_t low,
                      std::vector<Bit> &bits) {
  for (AncestryId ancestry = body.ancestry; ancestry;) {
    // Of the parents that have the field, the last gives its value.
    ClassId giver;
    ValueId value;
    for (const ClassId parent : world.types.parents(ancestry)) {
      const Draft &draft = world.templates[parent].body;
      if (const std::optional<uint32_t> slot = world.layouts.find(draft.layout, name)) {
        giver = parent;
        value = draft.fields[*slot];
      }
    }
    if (!giver)
      return;
    std::vector<Bit> said;
    std::vector<ValueId> overridden;
    for (uint32_t index = 0; index < bits.size(); ++index) {
      const Bit bit = said.emplace_back(bitOf(world.values, value, low + index));
      if (bit.source && !bits[index].source && !agrees(world, body, bit, bits[index].digit))
        overridden.push_back(bit.source);
    }
    for (uint32_t index = 0; index < bits.size(); ++index)
      if (said[index].source && !bits[index].source &&
          std::ranges::find(overridden, said[index].source) == overridden.end())
        bits[index] = {bits[index].digit, said[index].source, said[index].offset, giver};
    ancestry = world.templates[giver].body.ancestry;
  }
}

std::string labelOf(const World &world, Bit top, uint32_t length) {
  std::string label = toText(world, withoutCasts(world.values, top.source), kBitLabelBytes);
  // An argument is named for its class, as in `Format:opcode`.
  if (const size_t colon = label.find_first_of(":!\"<");
      colon != std::string::npos && label[colon] == ':')
    label.erase(0, colon + 1);
  const TypeId type = world.values.type(top.source);
  if (type == world.types.bit() || (world.types.isBits(type) && world.types.width(type) == length))
    return label;
  return length == 1 ? fmt::format("{}{{{}}}", label, top.offset)
                     : fmt::format("{}{{{}...{}}}", label, top.offset, top.offset + 1 - length);
}

bool continues(Bit higher, Bit lower) {
  return higher.source == lower.source && higher.labelledIn == lower.labelledIn &&
         (!higher.source || higher.offset == lower.offset + 1);
}

} // namespace

inspect::BitLayout layOutBits(const World &world, Body body, uint32_t slot, uint32_t low) {
  const ValueId value = body.values[slot];
  if (!world.values.is(value, Kind::Bits))
    return {};
  inspect::BitLayout layout{.width = world.types.width(world.values.type(value))};
  std::vector<Bit> bits;
  for (uint32_t at = low; at < layout.width && bits.size() < inspect::kBitsPerPage; ++at)
    bits.push_back(bitOf(world.values, value, at));
  if (body.layout.size > 0)
    labelFromClasses(world, body, world.layouts.fields(body.layout)[slot].name, low, bits);

  for (auto left = static_cast<uint32_t>(bits.size()); left > 0;) {
    const Bit top = bits[left - 1];
    inspect::BitGroup &group = layout.groups.emplace_back();
    group.high = low + left - 1;
    do
      group.digits += bits[--left].digit;
    while (left > 0 && continues(bits[left], bits[left - 1]));
    if (top.source)
      group.label = labelOf(world, top, static_cast<uint32_t>(group.digits.size()));
    if (top.labelledIn)
      group.labelledIn = world.types.className(top.labelledIn);
  }
  return layout;
}

} // namespace dagfold::tablegen
