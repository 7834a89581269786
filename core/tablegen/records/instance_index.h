#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "tablegen/records/records.h"

namespace dagfold::tablegen {

/// The records of each type that `!instances` has asked for, so that asking again looks only at
/// the records made since. A cache: it is charged no work, and may be cleared at any time.
class InstanceIndex {
public:
  InstanceIndex(const Records &records, const Values &values)
      : records_(records), values_(values) {}

  /// Oldest first, and without those among the first `skipped` records of the run.
  ValueSpan of(TypeId type, uint32_t skipped) {
    if (!values_.types().isRecord(type))
      return {};
    const uint64_t work = values_.budget().work();
    Known &known = known_[type.raw];
    std::erase_if(known.building, [&](RecordId id) { return settle(known, id, type); });
    while (known.seen < records_.size())
      if (const RecordId id(++known.seen); !settle(known, id, type))
        known.building.push_back(id);
    values_.budget().rollBack(work);
    return {after(known, RecordId(skipped)), known.defs.end()};
  }

  void clear() { known_.clear(); }

private:
  struct Known {
    std::vector<ValueId> defs;
    std::vector<RecordId> building;
    uint32_t seen = 0;
  };

  std::vector<ValueId>::iterator after(Known &known, RecordId id) const {
    return std::ranges::upper_bound(known.defs, id, {},
                                    [&](ValueId def) { return values_.record(def); });
  }

  /// False while it is too early to say.
  bool settle(Known &known, RecordId id, TypeId type) const {
    const Record &record = records_[id];
    if (record.state == Record::State::Sound &&
        values_.types().isA(values_.type(record.value), type))
      known.defs.insert(after(known, id), record.value);
    return record.state != Record::State::Building;
  }

  const Records &records_;
  const Values &values_;
  ankerl::unordered_dense::map<uint32_t, Known> known_;
};

} // namespace dagfold::tablegen
