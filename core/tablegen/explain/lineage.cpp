#include "tablegen/explain/lineage.h"

#include <algorithm>
#include <ranges>

#include "tablegen/records/blame.h"

namespace dagfold::tablegen {

Made Made::ofRecord(const World &world, RecordId id) {
  const Record &record = world.records[id];
  return {record.name, record.origin, record.layout, record.ancestry, id, {}};
}

Made Made::ofClass(const World &world, ClassId id) {
  const Draft &body = world.templates[id].body;
  return {body.name, body.origin, body.layout, body.ancestry, {}, id};
}

ValueSpan Made::fields(const World &world) const {
  return record ? world.records.fields(world.records[record])
                : ValueSpan(world.templates[classId].body.fields);
}

std::span<const Clause> statementOf(const Transcript &transcript, ClauseId member) {
  if (!member)
    return {};
  const auto isStart = [](const Clause &clause) { return clause.kind == Clause::Kind::Start; };
  const Clause *first = &transcript[member];
  while (!isStart(*first))
    --first;
  const Clause *end = std::find_if(first + 1, transcript.clauses.end(), isStart);
  // What only stands between this statement and the next is no part of it.
  while (end[-1].kind == Clause::Kind::OuterLet || end[-1].kind == Clause::Kind::Defvar)
    --end;
  return {first, end};
}

std::span<const Transcript::Reading> readingsOf(const Transcript &transcript, const Clause &clause,
                                                Span operand) {
  const Transcript::Reading *const all = transcript.readings.begin();
  const Transcript::Reading *end = all + clause.readings;
  while (end != all && clause.span.contains(end[-1].span) && !operand.contains(end[-1].span))
    --end;
  const Transcript::Reading *first = end;
  while (first != all && operand.contains(first[-1].span))
    --first;
  return {first, end};
}

Lineage::Lineage(const World &world, const Made &made) : world_(world), made_(made) {
  const std::vector<const Expansion *> expansions = expansionsOf(world.origins, made.origin.chain);
  for (const Expansion *expansion : expansions | std::views::reverse) {
    Scope scope{.outer = innermost_, .expansion = expansion};
    if (expansion->clause) {
      scope.bound = &world.templates[world.names.get(expansion->name, role::kMulticlass)];
      scope.clause = &world.transcript[expansion->clause];
    }
    if (expansion->cause != Expansion::Cause::LooseArgument)
      innermost_ = add(scope);
  }
  if (const ValueId instance =
          made.name ? world.origins.definitions[made.origin.definition].instance : ValueId())
    instance_ =
        add({.bound = &world.templates[classOf(world.values, instance)], .instance = instance});
}

Lineage::ScopeId Lineage::add(const Scope &scope) {
  scopes_.push_back(scope);
  return ScopeId(static_cast<uint32_t>(scopes_.size()));
}

Lineage::ScopeId Lineage::scopeOfParent(const Clause &clause, ScopeId outer) {
  const auto position = static_cast<uint64_t>(&clause - world_.transcript.clauses.begin());
  ScopeId &known = parents_[position << 32 | outer.raw];
  if (!known)
    known = add({outer, &world_.templates[ClassId(clause.target)], &clause});
  return known;
}

std::span<const Clause> Lineage::clausesOf(const Class &declared) const {
  return statementOf(world_.transcript,
                     world_.origins.definitions[declared.body.origin.definition].start);
}

std::vector<Lineage::Setter> Lineage::settersOf(ValueId field) {
  std::vector<Setter> found;
  // They are gathered from the last back, so that it is the earliest that a limit leaves out.
  std::vector<ScopeId> around;
  for (ScopeId id = innermost_; id; id = (*this)[id].outer)
    around.push_back(id);
  for (const ScopeId id : around | std::views::reverse)
    if (const Scope scope = (*this)[id]; scope.expansion->cause == Expansion::Cause::Defm)
      addSetters(statementOf(world_.transcript, scope.expansion->clause), scope.outer, field,
                 found);
  if (instance_)
    addSetters(clausesOf(*static_cast<const Class *>((*this)[instance_].bound)), instance_, field,
               found);
  else
    addSetters(
        statementOf(world_.transcript, world_.origins.definitions[made_.origin.definition].start),
        innermost_, field, found);
  std::ranges::reverse(found);
  return found;
}

void Lineage::addSetters(std::span<const Clause> clauses, ScopeId scope, ValueId field,
                         std::vector<Setter> &found) {
  // Diamonds can double the setters at every level.
  constexpr size_t kMostSetters = 70'000;
  std::vector<std::pair<std::span<const Clause>, ScopeId>> waiting = {{clauses, scope}};
  while (!waiting.empty() && found.size() < kMostSetters) {
    auto &[rest, within] = waiting.back();
    if (rest.empty()) {
      waiting.pop_back();
      continue;
    }
    const Clause &clause = rest.back();
    rest = rest.first(rest.size() - 1);
    if (clause.kind == Clause::Kind::OuterLets) {
      for (ClauseId id(clause.target); id; id = ClauseId(world_.transcript[id].target))
        if (world_.transcript[id].name == field)
          found.push_back({&world_.transcript[id], within});
    } else if (clause.kind == Clause::Kind::Parent) {
      const Class &parent = world_.templates[ClassId(clause.target)];
      // A class that was only declared by then had nothing to give.
      if (world_.layouts.find(parent.body.layout, field) && clausesOf(parent).data() < &clause)
        waiting.emplace_back(clausesOf(parent), scopeOfParent(clause, within));
    } else if ((clause.kind == Clause::Kind::Declaration || clause.kind == Clause::Kind::Let) &&
               clause.name == field) {
      found.push_back({&clause, within});
    }
  }
}

std::string Lineage::ownerOf(ScopeId id) const {
  while (id && (*this)[id].bound == nullptr)
    id = (*this)[id].outer;
  if (!id)
    return {};
  return ((*this)[id].isClass() ? "class " : "multiclass ") +
         std::string(world_.values.text((*this)[id].bound->name));
}

Operand Lineage::argument(const Scope &scope, uint32_t parameter) const {
  if (!scope.instance)
    return world_.transcript.arguments[scope.clause->first + parameter];
  const ValueSpan given = world_.values.children(scope.instance);
  for (uint32_t index = 0; index < given.size(); ++index)
    if (namedParameter(world_.values, scope.instance, index).value_or(index) == parameter)
      return {given[index], world_.origins.definitions[made_.origin.definition].name};
  return {scope.bound->parameters[parameter].defaultValue, {}};
}

} // namespace dagfold::tablegen
