#include "tablegen/explain/scoped_values.h"

#include <algorithm>
#include <ranges>

#include <ankerl/unordered_dense.h>

#include "tablegen/values/bits.h"

namespace dagfold::tablegen {

bool ScopedValues::dependsOnItsMoment(ValueId value) const {
  const Values &values = world_.values;
  ankerl::unordered_dense::set<uint32_t> met = {value.raw};
  for (size_t next = 0; next < met.size(); ++next) {
    const ValueId part(met.values()[next]);
    if (values.is(part, Kind::Exists) || values.is(part, Kind::Instances))
      return true;
    forEachPart(values, part, [&](ValueId inner) {
      if ((values.waitsFor(inner) & waits::kFinalPass) != 0)
        met.insert(inner.raw);
    });
  }
  return false;
}

ValueId ScopedValues::nameIn(const Lineage::Scope &scope) const {
  // NAME stays unbound in a class that is used as a value.
  if (scope.instance)
    return {};
  if (!scope.isClass() && scope.expansion->value)
    return scope.expansion->value;
  // Otherwise it is that of whatever derives from this class or multiclass.
  Lineage::ScopeId around = scope.outer;
  while (around && !scope.isClass() && lineage_[around].bound == nullptr)
    around = lineage_[around].outer;
  if (around && lineage_[around].isClass() == scope.isClass())
    return lineage_[around].bound->nameVariable;
  const Made &made = lineage_.made();
  return made.classId ? world_.templates[made.classId].nameVariable : made.name;
}

void ScopedValues::bind(const Lineage::Scope &scope) {
  const Values &values = world_.values;
  if (scope.bound == nullptr) {
    if (const ValueId variable = scope.expansion->name)
      evaluator_.bind(variable, scope.expansion->value, world_.names.waitBit(variable));
    return;
  }
  const uint32_t waitsFor = scope.isClass() ? waits::kClassArgument : waits::kMulticlassArgument;
  for (uint32_t index = 0; index < scope.bound->parameters.size(); ++index)
    evaluator_.bind(scope.bound->parameters[index].variable, lineage_.argument(scope, index).value,
                    waitsFor);
  const ValueId own = scope.bound->nameVariable;
  if (const ValueId name = own ? nameIn(scope) : ValueId())
    evaluator_.bind(values.name(own), name, values.waitsFor(own) & ~waits::kSomeVariable);
}

ValueId ScopedValues::evaluate(ValueId written, Lineage::ScopeId scope) {
  const uint32_t recordCount = world_.records.size();
  ValueId value = written;
  for (; scope && isOpen(value); scope = lineage_[scope].outer) {
    if (dependsOnItsMoment(value))
      return {};
    bind(lineage_[scope]);
    value = evaluator_.substitute(value);
    evaluator_.unbind(0);
  }
  if (const Made &made = lineage_.made(); isOpen(value) && made.record) {
    if (dependsOnItsMoment(value))
      return {};
    // The last pass over a copy of the record, with the value as one more thing in it.
    const ValueSpan fields = made.fields(world_);
    Draft copy{.name = made.name,
               .layout = made.layout,
               .fields = {fields.begin(), fields.end()},
               .checks = {{.message = value}}};
    value = evaluator_.finish(copy, {}) ? ValueId() : copy.checks[0].message;
  }
  // A record that is made only now was no part of the run.
  return !value || isFailed(value) || world_.records.size() != recordCount ? ValueId() : value;
}

std::vector<ValueId> ScopedValues::partsThatCount(ValueId value, Lineage::ScopeId scope) {
  std::vector<ValueId> parts;
  forEachPart(world_.values, value, [&](ValueId part) { parts.push_back(part); });
  const Kind kind = world_.values.kind(value);
  if (kind == Kind::Bits)
    std::ranges::reverse(parts);
  if (kind != Kind::If && kind != Kind::Cond)
    return parts;
  std::vector<ValueId> counted;
  for (size_t test = 0; test < parts.size(); test += 2) {
    counted.push_back(parts[test]);
    const ValueId condition = evaluate(parts[test], scope);
    const std::optional<int64_t> holds = condition ? world_.values.number(condition) : std::nullopt;
    if (!holds)
      return parts;
    if (*holds != 0 || kind == Kind::If) {
      counted.push_back(parts[test + (*holds != 0 ? 1 : 2)]);
      break;
    }
  }
  return counted;
}

std::vector<Source> ScopedValues::sourcesOf(ValueId written, std::optional<uint32_t> bit,
                                            Lineage::ScopeId scope) {
  Values &values = world_.values;
  if (bit && values.is(written, Kind::Bits))
    written = world_.converter.bitOf(written, *std::exchange(bit, std::nullopt));
  std::vector<Source> found;
  std::vector<Source> ofRecords;
  std::vector<ValueId> bound;
  std::vector<Source> waiting = {{written, bit}};
  ankerl::unordered_dense::set<uint32_t> met;
  while (!waiting.empty()) {
    const auto [value, wanted] = waiting.back();
    waiting.pop_back();
    if (!isOpen(value) || !met.insert(value.raw).second)
      continue;
    world_.budget.charge(1);
    const Kind kind = values.kind(value);
    if (kind == Kind::Variable && std::ranges::find(bound, values.name(value)) == bound.end())
      found.push_back({value, wanted});
    if (kind == Kind::BitOf) {
      waiting.push_back({values.children(value)[0], values.rawWords(value)[0]});
      continue;
    }
    if (kind == Kind::FieldOf)
      if (const ValueId record = evaluate(values.children(value)[0], scope);
          record && values.is(record, Kind::Def))
        ofRecords.push_back(
            {values.node(kind, values.type(value), {values.name(value), record}), wanted});
    if (isBinder(kind))
      std::ranges::copy(values.words(value).first(labelCount(kind)), std::back_inserter(bound));
    const std::vector<ValueId> parts = partsThatCount(value, scope);
    for (const ValueId part : parts | std::views::reverse)
      waiting.push_back({part, kind == Kind::Cast ? wanted : std::nullopt});
  }
  // Which record it is comes before what its field holds.
  found.insert(found.end(), ofRecords.begin(), ofRecords.end());
  return found;
}

} // namespace dagfold::tablegen
