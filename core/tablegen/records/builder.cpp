#include "tablegen/records/builder.h"

#include <algorithm>
#include <utility>

#include <ankerl/unordered_dense.h>
#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/records/cause.h"
#include "tablegen/records/checks.h"
#include "tablegen/values/flagged.h"

namespace dagfold::tablegen {

namespace {

/// LLVM takes a `!cond` for concrete when all its operands are, though `?` keeps it from folding.
DAGFOLD_COLD bool passesForConcrete(const Values &values, ValueId value) {
  ankerl::unordered_dense::set<uint32_t> met = {value.raw};
  for (size_t next = 0; next < met.size(); ++next) {
    const ValueId part(met.values()[next]);
    if (!values.is(part, Kind::Cond) && !values.is(part, Kind::List) && !values.is(part, Kind::Dag))
      return false;
    for (const ValueId child : values.children(part))
      if (isOpen(child))
        met.insert(child.raw);
  }
  return true;
}

} // namespace

void Builder::bindArguments(const Template &bound, const Reference &reference, ValueId name,
                            uint32_t waitsFor) {
  for (size_t index = 0; index < bound.parameters.size(); ++index)
    evaluator_.bind(bound.parameters[index].variable, reference.arguments[index], waitsFor);
  evaluator_.bind(bound.nameVariable ? world_.values.name(bound.nameVariable) : ValueId(), name,
                  world_.values.waitsFor(bound.nameVariable) & ~waits::kSomeVariable);
}

void Builder::inherit(Draft &draft, ClassId parent, const Reference &reference, ValueId name) {
  const Class &base = world_.templates[parent];
  draft.isBroken = draft.isBroken || base.body.isBroken;
  if (world_.types.reaches(world_.types.parents(draft.ancestry), parent))
    refuseParent(draft, base, reference.span);
  takeFields(draft, base, reference.span);
  for (const Check &check : base.body.checks)
    draft.addCheck(check);
  world_.budget.charge(base.body.checks.size());
  draft.ancestry = world_.types.withParent(draft.ancestry, parent);

  bindArguments(base, reference, name, waits::kClassArgument);
  substitute(draft);
  evaluator_.unbind(0);
}

void Builder::takeFields(Draft &draft, const Class &parent, Span span) {
  const Draft &from = parent.body;
  world_.budget.charge(from.fields.size() / 8);
  if (draft.fields.empty()) {
    draft.layout = from.layout;
    draft.fields = from.fields;
    return;
  }
  const Layouts::Merge merge = world_.layouts.merge(draft.layout, from.layout);
  const size_t ownCount = draft.fields.size();
  draft.layout = merge.layout;
  draft.fields.resize(merge.layout.size);
  for (uint32_t index = 0; index < from.fields.size(); ++index) {
    const uint32_t slot = world_.layouts.slotAfter(merge, index);
    if (slot >= ownCount)
      draft.fields[slot] = from.fields[index];
    else if (draft.fields[slot] != from.fields[index])
      redeclare(draft, slot, world_.layouts.fields(from.layout)[index], from.fields[index], span);
  }
}

void Builder::redeclare(Draft &draft, uint32_t slot, FieldInfo field, ValueId value, Span span) {
  const TypeId type = world_.layouts.fields(draft.layout)[slot].type;
  if (const ValueId converted = world_.converter.forField(value, type))
    draft.fields[slot] = converted;
  else
    refuseRedeclared(draft, field, type, span);
}

void Builder::declare(Draft &draft, FieldInfo field, Span span) {
  const ValueId unset = world_.converter.forField(world_.values.unset(), field.type);
  if (const std::optional<uint32_t> slot = world_.layouts.find(draft.layout, field.name)) {
    redeclare(draft, *slot, field, unset, span);
    return;
  }
  draft.layout = world_.layouts.with(draft.layout, field);
  draft.fields.push_back(unset);
}

void Builder::assign(Draft &draft, const Assignment &assignment) {
  Values &values = world_.values;
  world_.budget.charge(1);
  const std::optional<uint32_t> slot = world_.layouts.find(draft.layout, assignment.name);
  if (!slot) {
    refuseUnknownField(draft, assignment);
    return;
  }
  const FieldInfo field = world_.layouts.fields(draft.layout)[*slot];
  ValueId value = assignment.value;
  if (!assignment.positions.empty())
    value = withBitsSet(draft, field, draft.fields[*slot], assignment);
  else if (assignment.mode != Assignment::Mode::Replace)
    value = extended(draft, field, draft.fields[*slot], assignment);
  else if (values.is(value, Kind::Variable) && values.name(value) == field.name)
    refuseSelfAssignment(draft, assignment);
  if (!value || draft.isBroken)
    return;

  const ValueId stored = world_.converter.forField(value, field.type);
  if (!stored) {
    refuseValue(draft, field, value, assignment.valueSpan);
  } else if (isFailed(stored)) {
    land(draft, stored);
  } else {
    const ValueId before = std::exchange(draft.fields[*slot], stored);
    if (world_.observer != nullptr)
      world_.observer->assign(draft, *slot, before, assignment.valueSpan,
                              !assignment.positions.empty() ||
                                  assignment.mode != Assignment::Mode::Replace);
  }
}

ValueId Builder::withBitsSet(Draft &draft, FieldInfo field, ValueId current,
                             const Assignment &assignment) {
  const auto refuseBits = [&](std::string_view problem) {
    refuse(draft, "bit-range", assignment.nameSpan,
           fmt::format("field '{}' is {}, {}", world_.values.text(field.name),
                       describe(world_, field.type), problem));
    return ValueId();
  };
  const std::vector<uint32_t> &positions = assignment.positions;
  world_.budget.charge(positions.size() / 4);
  if (!world_.values.is(current, Kind::Bits))
    return refuseBits("which has no bits to set");
  if (const uint32_t highest = std::ranges::max(positions);
      highest >= world_.types.width(field.type))
    return refuseBits(fmt::format("which has no bit {}", highest));
  if (std::ranges::adjacent_find(positions, std::greater_equal()) != positions.end()) {
    std::vector<uint32_t> sorted = positions;
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
      return refuseBits(fmt::format("and this sets its bit {} twice", *twice));
  }
  const TypeId partType = world_.types.bits(static_cast<uint32_t>(positions.size()));
  if (const ValueId part = world_.converter.cast(assignment.value, partType))
    return world_.converter.replaceBits(current, positions, part);
  refuse(draft, "field-type", assignment.valueSpan,
         fmt::format("this part of field '{}' expected {}, but found {}",
                     world_.values.text(field.name), describe(world_, partType),
                     describe(world_, assignment.value)));
  return {};
}

[[gnu::noinline]] ValueId Builder::extended(Draft &draft, FieldInfo field, ValueId current,
                                            const Assignment &assignment) {
  const std::optional<Kind> join = joinFor(world_.types, field.type);
  if (!join) {
    refuse(draft, "cannot-extend", assignment.nameSpan,
           fmt::format("only a list, string or dag can be added to, and field '{}' is {}",
                       world_.values.text(field.name), describe(world_, field.type)));
    return {};
  }
  const ValueId added = world_.converter.cast(assignment.value, field.type);
  if (!added || current == world_.values.unset())
    return assignment.value;
  if (added == world_.values.unset())
    return current;
  world_.values.setCurrentSite(world_.origins.sites.add({assignment.valueSpan, {}, {}}));
  const bool isAppend = assignment.mode == Assignment::Mode::Append;
  const ValueId joined = foldOrWait(world_, *join, field.type,
                                    {isAppend ? current : added, isAppend ? added : current});
  if (!world_.values.is(joined, Kind::List))
    return joined;
  // A joined list has the type of its first part, which may be narrower than the field's.
  world_.scratch.truncate(0);
  world_.scratch.append(world_.values.words(joined));
  return world_.values.node(Kind::List, field.type, world_.scratch.from(0));
}

void Builder::substitute(Draft &draft) {
  if (const ValueId failed = evaluator_.substitute(draft); failed && !draft.isBroken)
    land(draft, failed);
}

// An anonymous def in a loop or multiclass takes its number when it is read; only its first copy
// keeps that, and each later one is given a new name here.
ValueId Builder::claimName(Draft &draft) {
  Values &values = world_.values;
  if (values.is(draft.name, Kind::AnonymousName)) {
    if (!world_.findDef(values.textOfAnonymous(draft.name)))
      return {};
    return values.anonymousName(world_.records.takeAnonymousNumber());
  }
  if (const ValueId earlier = values.isText(draft.name) ? world_.findDef(draft.name) : ValueId())
    refuseDuplicate(draft, earlier);
  return {};
}

void Builder::requireResolved(Draft &draft) {
  const Values &values = world_.values;
  if (!values.isText(draft.name)) {
    refuseName(draft);
    return;
  }
  forEachFlagged(draft.fields, 0, kOpen, [&](uint32_t slot) {
    const ValueId value = draft.fields[slot];
    const FieldInfo field = world_.layouts.fields(draft.layout)[slot];
    const auto isKnown = [&](Run run) {
      return run.isConstant() || isOperandReference(world_, run, draft.layout);
    };
    if (field.hasFieldKeyword ||
        (values.is(value, Kind::Bits) ? std::ranges::all_of(runsOf(values, value), isKnown)
                                      : passesForConcrete(values, value)))
      return true;
    refuseUnresolved(draft, field, value);
    return false;
  });
}

void Builder::define(Draft &draft) {
  Values &values = world_.values;
  const ValueId writtenName = draft.name;
  const ValueId newName = claimName(draft);
  if (const ValueId failed = draft.isBroken ? ValueId() : evaluator_.finish(draft, newName))
    land(draft, failed);
  if (!draft.isBroken)
    requireResolved(draft);
  if (!draft.isBroken) {
    // Every failed assertion is worth knowing about.
    for (const Check &check : draft.checks)
      if (const ValueId failed = runCheck(world_, check))
        land(draft, failed);
    if (values.is(draft.name, Kind::Code))
      draft.name = values.string(values.text(draft.name));
    // LLVM misses a clash between names that only the final pass settles, and keeps the first.
    if (draft.name != writtenName && !draft.isBroken && world_.findDef(draft.name)) {
      warnOfDropping(draft);
      world_.records.dropReserved();
      for (Defset &defset : defsets)
        defset.members.push_back(world_.findDef(draft.name));
      return;
    }
  }
  for (const Defset &defset : defsets)
    if (!world_.types.isA(world_.types.typeOf(draft.ancestry), defset.elementType))
      refuseMember(draft, defset);

  if (draft.isBroken) {
    world_.loseName(draft.name, false);
    world_.records.dropReserved();
    return;
  }
  const ValueId def = world_.records.commit(draft, draft.name, Record::State::Sound);
  world_.names.set(draft.name, role::kDef, def);
  for (Defset &defset : defsets)
    defset.members.push_back(def);
  world_.budget.charge(defsets.size());
}

} // namespace dagfold::tablegen
