#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tablegen/explain/lineage.h"
#include "tablegen/fold/evaluator.h"

namespace dagfold::tablegen {

/// A variable or another record's field that a value takes from, or one bit of it.
struct Source {
  /// A variable, or a field access whose record is known.
  ValueId value;
  std::optional<uint32_t> bit;
};

/// Works out what written values come to for one record. The run itself never does: it substitutes
/// in whole fields. This makes nodes, so it is for a world that will be rolled back.
class ScopedValues {
public:
  ScopedValues(World &world, Evaluator &evaluator, const Lineage &lineage)
      : world_(world), evaluator_(evaluator), lineage_(lineage) {}

  /// None where that cannot be told afterwards: when it depends on which records there were then.
  ValueId evaluate(ValueId written, Lineage::ScopeId scope);
  /// What the value or its bit takes from, in order, leaving out the arms that were not chosen.
  std::vector<Source> sourcesOf(ValueId written, std::optional<uint32_t> bit,
                                Lineage::ScopeId scope);

private:
  [[nodiscard]] ValueId nameIn(const Lineage::Scope &scope) const;
  void bind(const Lineage::Scope &scope);
  [[nodiscard]] bool dependsOnItsMoment(ValueId value) const;
  std::vector<ValueId> partsThatCount(ValueId value, Lineage::ScopeId scope);

  World &world_;
  Evaluator &evaluator_;
  const Lineage &lineage_;
};

} // namespace dagfold::tablegen
