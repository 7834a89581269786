#pragma once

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

  ValueSpan of(TypeId type) {
    const uint64_t work = values_.budget().work();
    Known &known = known_[type.raw];
    std::erase_if(known.building, [&](RecordId id) { return settle(known, id, type); });
    while (known.seen < records_.size())
      if (const RecordId id(++known.seen); !settle(known, id, type))
        known.building.push_back(id);
    values_.budget().rollBack(work);
    return known.defs;
  }

  void clear() { known_.clear(); }

private:
  struct Known {
    std::vector<ValueId> defs;
    std::vector<RecordId> building;
    uint32_t seen = 0;
  };

  /// False while it is too early to say.
  bool settle(Known &known, RecordId id, TypeId type) const {
    const Record &record = records_[id];
    if (record.state == Record::State::Sound &&
        values_.types().isA(values_.type(record.value), type))
      known.defs.push_back(record.value);
    return record.state != Record::State::Building;
  }

  const Records &records_;
  const Values &values_;
  ankerl::unordered_dense::map<uint32_t, Known> known_;
};

} // namespace dagfold::tablegen
