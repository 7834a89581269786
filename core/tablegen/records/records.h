#pragma once

#include <cstdint>

#include "intern/store.h"
#include "tablegen/records/draft.h"
#include "tablegen/values/values.h"

namespace dagfold::tablegen {

struct Record {
  enum class State : uint8_t {
    /// Reserved for a draft that is in its final pass.
    Building,
    Sound,
    /// Has an error. Its name is taken, but it is not part of the result.
    Broken,
    /// Made for an undeclared name in a bare expression.
    StandIn,
  };

  /// A string.
  ValueId name;
  /// The record as a value.
  ValueId value;
  Layout layout;
  AncestryId ancestry;
  Origin origin;
  uint32_t firstField = 0;
  State state = State::Building;
  bool isAnonymous = false;
};

/// The finished records: a header each, and all their fields in one array of ids.
class Records {
public:
  struct Mark {
    uint32_t records = 0;
    uint32_t fields = 0;
    uint32_t anonymousNames = 0;
  };

  explicit Records(Values &values) : values_(values) {}

  /// The value that the draft will be, under `name`. The draft must stay put until it is committed.
  ValueId reserve(Draft &draft, ValueId name);
  /// Stores the draft's fields for good.
  ValueId commit(Draft &draft, ValueId name, Record::State state);
  /// Marks what was reserved and never committed as broken.
  void dropReserved();
  [[nodiscard]] bool hasReserved() const { return !reserved_.empty(); }
  uint32_t takeAnonymousNumber() { return anonymousNames_++; }

  const Record &operator[](RecordId id) const { return records_[id]; }
  [[nodiscard]] const Record &of(ValueId def) const { return records_[values_.record(def)]; }
  [[nodiscard]] ValueSpan fields(const Record &record) const {
    return record.state == Record::State::Building
               ? ValueSpan(building_[record.firstField]->fields)
               : fields_.from(record.firstField).first(record.layout.size);
  }
  [[nodiscard]] uint32_t size() const { return records_.size(); }
  [[nodiscard]] const Record *begin() const { return records_.begin(); }
  [[nodiscard]] const Record *end() const { return records_.end(); }

  [[nodiscard]] Mark mark() const { return {size(), fields_.size(), anonymousNames_}; }
  void rollBack(Mark mark);
  [[nodiscard]] size_t bytes() const { return records_.bytes() + fields_.bytes(); }

private:
  Values &values_;
  Ledger<RecordId, Record> records_;
  Store<ValueId> fields_;
  /// While a record is being built, its `firstField` is a position here.
  std::vector<const Draft *> building_;
  std::vector<RecordId> reserved_;
  uint32_t anonymousNames_ = 0;
};

} // namespace dagfold::tablegen
