#include "tablegen/records/records.h"

namespace dagfold::tablegen {

ValueId Records::reserve(Draft &draft, ValueId name) {
  if (!draft.self) {
    const RecordId id(size() + 1);
    const ValueId value = values_.def(id, name, values_.types().typeOf(draft.ancestry));
    draft.self = records_.add({name, value, draft.layout, draft.ancestry, draft.origin,
                               static_cast<uint32_t>(building_.size()), Record::State::Building,
                               draft.isAnonymous});
    building_.push_back(&draft);
    reserved_.push_back(id);
  }
  return records_[draft.self].value;
}

ValueId Records::commit(Draft &draft, ValueId name, Record::State state) {
  const ValueId value = reserve(draft, name);
  Record &record = records_[draft.self];
  record.state = state;
  record.firstField = fields_.size();
  fields_.append(draft.fields);
  building_.pop_back();
  reserved_.pop_back();
  return value;
}

void Records::dropReserved() {
  for (const RecordId id : reserved_) {
    records_[id].state = Record::State::Broken;
    records_[id].layout = {};
    records_[id].firstField = 0;
  }
  building_.clear();
  reserved_.clear();
}

void Records::rollBack(Mark mark) {
  for (; !reserved_.empty() && reserved_.back().raw > mark.records; reserved_.pop_back())
    building_.pop_back();
  records_.truncate(mark.records);
  fields_.truncate(mark.fields);
  anonymousNames_ = mark.anonymousNames;
}

} // namespace dagfold::tablegen
