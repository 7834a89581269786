#include "tablegen/records/cause.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "source/suggest.h"
#include "tablegen/print/text.h"
#include "tablegen/records/wording.h"

namespace dagfold::tablegen {
namespace {

/// The open part that holds the value up, or none when the value itself is what is stuck.
ValueId blockingPart(const World &world, ValueId value, const Draft *draft, bool isWholeField) {
  const Values &values = world.values;
  if (values.is(value, Kind::Bits)) {
    for (const Run run : runsOf(values, value))
      if (!run.isConstant() && !(isWholeField && isOperandReference(world, run, draft->layout)))
        return run.source();
    return {};
  }
  ValueSpan children = values.children(value);
  if (values.is(value, Kind::FieldOf) && values.is(children[0], Kind::Def)) {
    const Record &record = world.records.of(children[0]);
    const std::optional<uint32_t> slot = world.layouts.find(record.layout, values.name(value));
    return slot ? world.records.fields(record)[*slot] : ValueId();
  }
  if (isBinder(values.kind(value)))
    children = children.subspan(children.size() - 2, 1);
  for (size_t index = 0; index < children.size(); ++index) {
    const bool isArm = (values.is(value, Kind::If) && index > 0) ||
                       (values.is(value, Kind::Cond) && index % 2 == 1);
    if (!isArm && isOpen(children[index]))
      return children[index];
  }
  return {};
}

std::string variableReason(const World &world, ValueId variable, const Draft *draft) {
  const ValueId name = world.values.name(variable);
  const std::string_view text = world.values.text(name);
  if (text.ends_with(":NAME"))
    return "NAME has no value in a class that is used as a value";
  const std::optional<uint32_t> slot =
      draft != nullptr ? world.layouts.find(draft->layout, name) : std::nullopt;
  if (slot && !isIncomplete(draft->fields[*slot]))
    return fmt::format("field '{}' depends on itself", text);
  return fmt::format("field '{}' is unset", text);
}

/// The `?` in a stuck operator says nothing of where it came from; the operator as written does.
std::string unsetReason(const World &world, SiteId site, const Draft *draft) {
  const Values &values = world.values;
  std::vector<ValueId> waiting;
  if (site && world.origins.sites[site].written)
    waiting.push_back(world.origins.sites[site].written);
  std::string parameter;
  for (size_t next = 0; next < waiting.size() && next < 200; ++next) {
    const ValueId part = waiting[next];
    if (values.is(part, Kind::FieldOf))
      for (const UnsetRead read : world.unsetReads | std::views::reverse)
        if (read.field == values.name(part))
          return fmt::format("field '{}' of {} is unset", values.text(read.field),
                             quote(world, read.record));
    if (values.is(part, Kind::Variable)) {
      const std::string_view name = writtenName(world, part);
      const std::optional<uint32_t> slot =
          draft != nullptr ? world.layouts.find(draft->layout, values.name(part)) : std::nullopt;
      if (slot && isIncomplete(draft->fields[*slot]))
        return fmt::format("field '{}' is not fully set", name);
      if (!slot && parameter.empty())
        parameter = fmt::format("what it takes from '{}' is unset", name);
    }
    forEachPart(values, part, [&](ValueId inner) {
      if (isOpen(inner))
        waiting.push_back(inner);
    });
  }
  if (!parameter.empty())
    return parameter;
  if (!world.unsetReads.empty())
    return fmt::format("field '{}' of {} is unset", values.text(world.unsetReads.back().field),
                       quote(world, world.unsetReads.back().record));
  return "an operand is unset";
}

std::string misfitReason(const World &world, ValueId value, TypeId type) {
  std::string reason =
      fmt::format("{} does not fit in {}", toText(world, value, 80), describe(world, type));
  if (!world.values.is(value, Kind::Int))
    return reason;
  const uint32_t width = world.types.isBits(type) ? world.types.width(type) : 1;
  return fmt::format("{}, which holds up to {}", reason, (uint64_t{1} << std::min(width, 63U)) - 1);
}

std::string operatorReason(World &world, Cause &cause, const Draft *draft) {
  const Values &values = world.values;
  const Kind kind = values.kind(cause.stuck);
  const TypeId type = values.type(cause.stuck);
  const ValueSpan operands = values.children(cause.stuck);
  if (isInstance(kind))
    return fmt::format("{} is never made: its arguments mention a value that was not known in time",
                       quote(world, cause.stuck));
  if (kind == Kind::Element && values.is(operands[1], Kind::Int) &&
      values.is(operands[0], Kind::List))
    return fmt::format("index {} is outside a list of {} elements", values.intValue(operands[1]),
                       values.words(operands[0]).size());
  if (kind == Kind::Slice && values.is(operands[0], Kind::List))
    return fmt::format("one of the indices {} is outside a list of {} elements",
                       quote(world, operands[1]), values.words(operands[0]).size());
  if (std::ranges::any_of(operands, isIncomplete))
    return unsetReason(world, cause.site, draft);
  if (kind == Kind::Cast && values.isText(operands[0]) && world.types.isRecord(type))
    return missingRecord(world, operands[0]);
  if (kind == Kind::Cast && world.types.converts(values.type(operands[0]), type)) {
    cause.misfit = cause.site ? ValueId() : operands[0];
    return misfitReason(world, operands[0], type);
  }
  if (kind == Kind::Cast)
    return fmt::format("{}, cannot become {}", describe(world, operands[0]), describe(world, type));
  return fmt::format("{} does not fold with these operands", quote(world, cause.stuck));
}

} // namespace

Cause findCause(World &world, ValueId value, const Draft *draft) {
  const Values &values = world.values;
  Cause cause;
  // Field accesses can lead in a circle, so the descent is bounded.
  for (uint32_t depth = 0; depth < 1'000'000; ++depth) {
    world.budget.charge(1);
    if (values.is(value, Kind::Variable)) {
      cause.reason = variableReason(world, value, draft);
      return cause;
    }
    if (values.is(value, Kind::AnonymousName)) {
      cause.reason = "the name of an anonymous record cannot be an argument of a class value";
      return cause;
    }
    if (hasChildren(values.kind(value)) && !values.is(value, Kind::List) &&
        !values.is(value, Kind::Dag)) {
      cause.stuck = value;
      cause.site = values.site(value) ? values.site(value) : cause.site;
    }
    const ValueId part = blockingPart(world, value, draft, depth == 0 && draft != nullptr);
    if (!isOpen(part))
      break;
    value = part;
  }
  cause.reason = cause.stuck ? operatorReason(world, cause, draft) : "a part of it failed to fold";
  return cause;
}

bool isOperandReference(const World &world, Run run, Layout layout) {
  return world.values.is(run.source(), Kind::Variable) &&
         (run.form() == Run::Form::Whole ||
          world.layouts.find(layout, world.values.name(run.source())));
}

std::string missingRecord(World &world, ValueId name) {
  Suggestion suggestion(world.values.text(name));
  world.budget.charge(world.records.size());
  world.names.forEach(role::kDef,
                      [&](ValueId other) { suggestion.consider(world.values.text(other)); });
  return fmt::format("there is no record named {}{}", quoteName(world, name), suggestion.text());
}

} // namespace dagfold::tablegen
