#include "tablegen/world.h"

#include <algorithm>
#include <utility>

namespace dagfold::tablegen {

ValueId World::fail(Failure failure, TypeId type) {
  constexpr uint64_t kStepsPerFailure = 50;
  budget.charge(kStepsPerFailure);
  if (!failure.site)
    failure.site = values.currentSite();
  failures.push_back(std::move(failure));
  return values.failure(FailureId(static_cast<uint32_t>(failures.size())), type);
}

const Failure &World::rootFailure(ValueId failed) const {
  const Failure *found = &failure(values.failureOf(failed));
  while (found->inner)
    found = &failure(found->inner);
  return *found;
}

void World::loseName(ValueId name, bool isPrefix) {
  for (; values.is(name, Kind::StrConcat); isPrefix = true)
    name = values.children(name)[0];
  if (values.is(name, Kind::AnonymousName))
    return;
  const LostName lost = values.isText(name) ? LostName{name, isPrefix} : LostName{{}, true};
  if (lostNames.empty() || lostNames.back().start != lost.start ||
      lostNames.back().isPrefix != lost.isPrefix)
    lostNames.push_back(lost);
}

bool World::isLost(std::string_view name) {
  budget.charge(lostNames.size() / 2);
  return std::ranges::any_of(lostNames, [&](LostName lost) {
    const std::string_view start = lost.start ? values.text(lost.start) : "";
    return lost.isPrefix ? name.starts_with(start) : name == start;
  });
}

ValueId World::findDef(ValueId name) const {
  if (values.is(name, Kind::Code))
    name = values.findString(values.text(name));
  return name ? names.get(name, role::kDef) : ValueId();
}

World::Mark World::mark() const {
  return {interner.mark(),
          names.mark(),
          layouts.mark(),
          templates.mark(),
          records.mark(),
          origins.mark(),
          outcomes.mark(),
          transcript.mark(),
          budget.work(),
          draftBytes,
          classBytes,
          reporter.size(),
          static_cast<uint32_t>(failures.size()),
          static_cast<uint32_t>(expressions.size()),
          static_cast<uint32_t>(lostNames.size())};
}

void World::rollBack(const Mark &mark) {
  interner.rollBack(mark.interner);
  names.rollBack(mark.names);
  layouts.rollBack(mark.layouts);
  templates.rollBack(mark.templates);
  records.rollBack(mark.records);
  values.forgetCached();
  instances.clear();
  origins.rollBack(mark.origins);
  outcomes.rollBack(mark.outcomes);
  transcript.rollBack(mark.transcript);
  budget.rollBack(mark.work);
  draftBytes = mark.draftBytes;
  classBytes = mark.classBytes;
  reporter.truncate(mark.diagnostics);
  failures.resize(mark.failures);
  expressions.resize(mark.expressions);
  lostNames.resize(mark.lostNames);
}

uint64_t World::bytes() const {
  constexpr uint64_t kBytesPerFailure = 400;
  return interner.bytes() + names.bytes() + layouts.bytes() + records.bytes() + origins.bytes() +
         reporter.bytes() + draftBytes + classBytes + failures.size() * kBytesPerFailure;
}

} // namespace dagfold::tablegen
