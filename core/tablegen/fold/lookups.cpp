// Folds that look at types and at the records made so far.

#include <string_view>

#include <fmt/format.h>

#include "tablegen/fold/folds.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen::fold {
namespace {

constexpr size_t kUnsetReadsKept = 64;

/// The record of that name. In its final pass, a record can find itself.
ValueId recordNamed(const Call &call) {
  if (const ValueId def = call.world.findDef(call[0]))
    return def;
  Draft *own = call.moment.isFinal ? call.moment.record : nullptr;
  return own != nullptr && own->name == call[0] ? call.world.records.reserve(*own, call[0])
                                                : ValueId();
}

ValueId castToString(const Call &call) {
  if (call.has(0, Kind::Def))
    return call.world.records.of(call[0]).name;
  if (const std::optional<int64_t> number = call.number(0)) {
    const fmt::format_int digits(*number);
    return call.values.string({digits.data(), digits.size()});
  }
  return call.world.converter.convert(call[0], call.type);
}

DAGFOLD_COLD ValueId refuseRecord(const Call &call, ValueId def) {
  World &world = call.world;
  if (def ? world.records.of(def).state == Record::State::Broken
          : world.isLost(call.values.text(call[0])))
    return call.fail("", "");
  // This message, with its search for a close name, is written only if the failure lands.
  if (!def)
    return call.fail("missing-record", "");
  return call.fail(
      "wrong-record-type",
      fmt::format("expected {}, but found {}", describe(world, call.type), describe(world, def)));
}

ValueId castToRecord(const Call &call) {
  const ValueId def = recordNamed(call);
  if (def ? call.world.types.isA(call.values.type(def), call.type) : !call.moment.isFinal)
    return def;
  return refuseRecord(call, def);
}

bool readsOwnField(const Call &call) {
  return call.moment.record != nullptr && call.moment.record->self == call.values.record(call[0]);
}

DAGFOLD_COLD ValueId refuseField(const Call &call, const Record &record) {
  const std::string_view owner = call.values.text(record.name);
  const std::string_view name = call.values.text(call.words[0]);
  if (record.state == Record::State::Broken)
    return call.fail("", "");
  if (readsOwnField(call))
    return call.fail(
        "self-access",
        fmt::format("'{}' cannot read its own field '{}' through its name", owner, name),
        fmt::format("write just '{}'", name));
  return call.fail("unknown-field", fmt::format("'{}' has no field '{}'", owner, name));
}

[[gnu::noinline]] void noteUnsetRead(World &world, UnsetRead read) {
  if (world.unsetReads.size() == 2 * kUnsetReadsKept)
    world.unsetReads.erase(world.unsetReads.begin(), world.unsetReads.begin() + kUnsetReadsKept);
  world.unsetReads.push_back(read);
}

} // namespace

ValueId cast(const Call &call) {
  if (call.type == call.world.types.string())
    return castToString(call);
  if (call.hasText(0) && call.world.types.isRecord(call.type))
    return castToRecord(call);
  return call.world.converter.convert(call[0], call.type);
}

ValueId isa(const Call &call) {
  const Types &types = call.world.types;
  const TypeId wanted(call.words[0].raw);
  const TypeId found = call.values.type(call[0]);
  if (!found)
    return {};
  if (types.converts(found, wanted))
    return call.values.integer(1);
  // A record that is not known yet may turn out to have more classes than its type says.
  return types.isRecord(wanted) && isOpen(call[0]) ? ValueId() : call.values.integer(0);
}

ValueId exists(const Call &call) {
  if (!call.hasText(0))
    return {};
  const ValueId def = recordNamed(call);
  if (!def && !call.moment.isFinal)
    return {};
  const TypeId wanted(call.words[0].raw);
  return call.values.integer(def && call.world.types.isA(call.values.type(def), wanted) ? 1 : 0);
}

ValueId fieldOf(const Call &call) {
  if (!call.has(0, Kind::Def))
    return {};
  World &world = call.world;
  const ValueId name = call.words[0];
  const Record &record = world.records.of(call[0]);
  const std::optional<uint32_t> slot = world.layouts.find(record.layout, name);
  if (record.state == Record::State::Broken || readsOwnField(call) || !slot)
    return refuseField(call, record);
  const ValueId value = world.records.fields(record)[*slot];
  if (isIncomplete(value))
    noteUnsetRead(world, {call[0], name});
  return isOpen(value) ? ValueId() : value;
}

} // namespace dagfold::tablegen::fold
