#include "tablegen/values/types.h"

#include <algorithm>
#include <utility>

#include <ankerl/unordered_dense.h>

namespace dagfold::tablegen {

constexpr uint32_t kVisitsPerStep = 16;

Types::Types(Interner &interner, Budget &budget)
    : interner_(interner), budget_(budget), bit_(make(Kind::BitType, 0)),
      integer_(make(Kind::IntType, 0)), string_(make(Kind::StringType, 0)),
      dag_(make(Kind::DagType, 0)), anyRecord_(make(Kind::RecordType, 0)) {}

[[gnu::noinline]] void Types::sortByName(std::span<ClassId> classes) const {
  std::ranges::sort(classes, {}, [&](ClassId id) { return className(id); });
}

TypeId Types::record(std::vector<ClassId> classes) {
  // Most have one, and a sort that is called often costs V8 milliseconds to optimise.
  if (classes.size() > 1)
    sortByName(classes);
  return TypeId(
      interner_.getOrInsert(keyOf(Kind::RecordType, 0, std::span<const ClassId>(classes))));
}

std::string Types::spell(TypeId type) const {
  std::string text;
  size_t depth = 0;
  for (; isList(type); type = element(type), ++depth)
    text += "list<";
  switch (kind(type)) {
  case Kind::BitType:
    text += "bit";
    break;
  case Kind::IntType:
    text += "int";
    break;
  case Kind::StringType:
    text += "string";
    break;
  case Kind::DagType:
    text += "dag";
    break;
  case Kind::BitsType:
    text += "bits<" + std::to_string(width(type)) + ">";
    break;
  case Kind::RecordType: {
    const std::span<const ClassId> all = classes(type);
    text += all.size() == 1 ? "" : "{";
    for (size_t index = 0; index < all.size(); ++index)
      text.append(index > 0 ? ", " : "").append(className(all[index]));
    text += all.size() == 1 ? "" : "}";
    break;
  }
  default:
    text += "?";
  }
  return text.append(depth, '>');
}

bool Types::relates(TypeId from, TypeId to, bool mayConvert) const {
  while (isList(from) && isList(to)) {
    from = element(from);
    to = element(to);
  }
  if (from == to)
    return true;
  if (isRecord(from) && isRecord(to))
    return isSubtype(from, to);
  const auto widens = [&](TypeId narrow, TypeId wide) {
    return (wide == integer_ && (narrow == bit_ || isBits(narrow))) ||
           (narrow == bit_ && isBits(wide) && width(wide) == 1);
  };
  return mayConvert && (widens(from, to) || widens(to, from));
}

bool Types::isSubtype(TypeId from, TypeId to) const {
  Answer &answer = answers_[slotFor(from, to)];
  if (answer.from != from || answer.to != to || answer.generation != generation_) {
    answer = {from, to, generation_};
    answer.isSubtype = std::ranges::all_of(
        classes(to), [&](ClassId base) { return search(classes(from), base, answer.visits); });
  }
  // Charged as if it were not cached, so that the count of work does not depend on earlier edits.
  budget_.chargeLater(answer.visits / kVisitsPerStep);
  return answer.isSubtype;
}

bool Types::reaches(std::span<const ClassId> derived, ClassId base) const {
  uint32_t visits = 0;
  const bool isFound = !derived.empty() && search(derived, base, visits);
  budget_.chargeLater(visits / kVisitsPerStep);
  return isFound;
}

bool Types::search(std::span<const ClassId> derived, ClassId base, uint32_t &visits) const {
  ++walks_;
  worklist_.assign(derived.begin(), derived.end());
  while (!worklist_.empty()) {
    const ClassId next = worklist_.back();
    worklist_.pop_back();
    ++visits;
    if (next == base)
      return true;
    if (std::exchange(classes_[next.raw - 1].visitedBy, walks_) != walks_)
      for (const ClassId parent : parents(next))
        worklist_.push_back(parent);
  }
  return false;
}

TypeId Types::join(TypeId left, TypeId right) {
  if (left == right)
    return left;
  if (isRecord(left) && isRecord(right))
    return joinRecords(left, right);
  if (converts(left, right))
    return right;
  if (converts(right, left))
    return left;
  uint32_t depth = 0;
  for (; isList(left) && isList(right); ++depth) {
    left = element(left);
    right = element(right);
  }
  if (!isRecord(left) || !isRecord(right))
    return {};
  TypeId joined = joinRecords(left, right);
  while (depth-- > 0)
    joined = listOf(joined);
  return joined;
}

// Counted as if it were not cached, as `isSubtype` is.
TypeId Types::joinRecords(TypeId left, TypeId right) {
  Join &join = joins_[slotFor(left, right) % joins_.size()];
  if (join.left == left && join.right == right && join.generation == generation_) {
    interner_.countRequest(static_cast<uint8_t>(Kind::RecordType), true);
    budget_.chargeLater(join.work);
  } else {
    const uint64_t before = budget_.work();
    const TypeId common = commonClasses(left, right);
    join = {left, right, generation_, static_cast<uint32_t>(budget_.work() - before), common};
  }
  return join.common;
}

// LLVM keeps a common class once for each path that leads to it, and prints it as often.
[[gnu::noinline]] TypeId Types::commonClasses(TypeId left, TypeId right) {
  constexpr size_t kMostPaths = 4096;
  std::vector<ClassId> common;
  std::vector<ClassId> waiting(classes(left).begin(), classes(left).end());
  ankerl::unordered_dense::set<uint32_t> seenLate;
  for (size_t paths = 0; !waiting.empty(); ++paths) {
    const ClassId next = waiting.back();
    waiting.pop_back();
    if (paths > kMostPaths && !seenLate.insert(next.raw).second)
      continue;
    if (reaches(classes(right), next))
      common.push_back(next);
    else
      waiting.insert(waiting.end(), parents(next).begin(), parents(next).end());
  }
  return record(std::move(common));
}

ClassId Types::addClass(ValueId name) { return ClassId(classes_.push({name, {}}) + 1); }

void Types::setAncestry(ClassId derived, AncestryId ancestry) {
  classes_[derived.raw - 1].ancestry = ancestry;
  ++generation_;
}

void Types::rollBack(uint32_t classCount) {
  narrowBits_ = {};
  classes_.truncate(classCount);
  ++generation_;
}

AncestryId Types::withParent(AncestryId ancestry, ClassId parent) {
  key_.clear();
  for (const ClassId earlier : parents(ancestry))
    key_.addId(earlier);
  const Key key = key_.addId(parent).key(static_cast<uint8_t>(Kind::Ancestry));
  const Table::Place place = interner_.request(key);
  if (place.id != 0)
    return AncestryId(place.id);
  const AncestryId result(interner_.insert(place, key, 1));
  const std::span<const ClassId> all = asIds<ClassId>(key.words);
  interner_.setNote(result.raw, 0, record({all.begin(), all.end()}).raw);
  return result;
}

std::vector<ClassId> Types::ancestors(AncestryId ancestry, size_t most) const {
  struct Visit {
    ClassId id;
    std::span<const ClassId> remaining;
  };
  std::vector<ClassId> found;
  std::vector<Visit> path = {{ClassId(), parents(ancestry)}};
  while (!path.empty() && found.size() < most) {
    Visit &visit = path.back();
    if (visit.remaining.empty()) {
      if (visit.id)
        found.push_back(visit.id);
      path.pop_back();
    } else {
      const ClassId parent = visit.remaining.front();
      visit.remaining = visit.remaining.subspan(1);
      path.push_back({parent, parents(parent)});
    }
  }
  return found;
}

} // namespace dagfold::tablegen
