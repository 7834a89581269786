#include "tablegen/records/templates.h"

#include <utility>

namespace dagfold::tablegen {

ClassId Templates::addClass(ValueId name) {
  const ClassId id = types_.addClass(name);
  Class &added = *classes_.emplace_back(std::make_unique<Class>());
  added.name = added.body.name = name;
  added.type = types_.record({id});
  return id;
}

MulticlassId Templates::addMulticlass(ValueId name) {
  multiclasses_.emplace_back(std::make_unique<Multiclass>())->name = name;
  return MulticlassId(static_cast<uint32_t>(multiclasses_.size()));
}

void Templates::rollBack(Mark mark) {
  for (; reopened_.size() > mark.reopened; reopened_.pop_back()) {
    auto &[id, before] = reopened_.back();
    types_.setAncestry(id, before.body.ancestry);
    (*this)[id] = std::move(before);
  }
  classes_.resize(mark.classes);
  multiclasses_.resize(mark.multiclasses);
  types_.rollBack(mark.classes);
}

} // namespace dagfold::tablegen
