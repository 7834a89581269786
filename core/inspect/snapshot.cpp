#include "inspect/snapshot.h"

#include <utility>

namespace dagfold::inspect {
namespace {

constexpr uint64_t kSnapshotFields = 1'000'000;
/// A field takes one step, and so does each part of a distinct value.
constexpr uint64_t kSnapshotSteps = 2 * kSnapshotFields;
constexpr size_t kRememberedBytes = 100;
/// Each line is written out, whereas fields share their values.
constexpr uint64_t kFieldsPerLine = 50;

bool fitsSnapshot(const ItemSource &items, const std::vector<ItemId> &ids) {
  uint64_t fields = 0;
  for (const ItemId id : ids)
    fields += items.kind(id) == ItemKind::Line ? kFieldsPerLine : 1 + items.fieldCount(id);
  return fields <= kSnapshotFields;
}

class SnapshotTaker {
public:
  SnapshotTaker(const ItemSource &items, Snapshot &snapshot)
      : items_(items), snapshot_(snapshot), digests_(items.values(), kSnapshotSteps) {}

  /// False when the steps have run out.
  bool add(ItemId id, std::string key, bool isOwn) {
    const bool isExpression = items_.kind(id) == ItemKind::Expression;
    const bool isLine = items_.kind(id) == ItemKind::Line;
    roots_.clear();
    if (!isLine)
      items_.appendRoots(id, roots_);
    Snapshot::Entry entry{.key = std::move(key),
                          .hash = isExpression ? 0 : headerHash(id),
                          .firstColumn = isExpression ? 0 : columnsOf(id),
                          .firstCell = static_cast<uint32_t>(snapshot_.cells.size()),
                          .fieldCount = static_cast<uint32_t>(roots_.size()),
                          .isOwn = isOwn};
    if (isLine)
      entry.hash = hashOf(items_.item(id).title);
    for (uint32_t index = 0; index < entry.fieldCount; ++index) {
      if (!addCell(roots_[index]))
        return false;
      // A sum, because moving a field changes nothing about it.
      const Snapshot::Column column =
          isExpression ? Snapshot::Column() : snapshot_.columns[entry.firstColumn + index];
      entry.hash += hashOf(column.nameHash - column.typeHash, snapshot_.valueOf(entry, index).hash);
    }
    const auto position = static_cast<uint32_t>(snapshot_.entries.size());
    snapshot_.positions.try_emplace(hashOf(entry.key), position);
    if (isExpression) {
      snapshot_.positions.try_emplace(entry.hash, position);
      ++snapshot_.expressionCount;
    }
    snapshot_.entries.push_back(std::move(entry));
    return true;
  }

private:
  bool addCell(NodeId node) {
    const std::optional<uint32_t> digest = digests_.add(node);
    if (!digest)
      return false;
    valueOfDigest_.resize(digests_.all().size());
    uint32_t &number = valueOfDigest_[*digest];
    if (number == 0) {
      snapshot_.values.push_back(
          {digests_.all()[*digest].hash, items_.values().text(node, kRememberedBytes)});
      number = static_cast<uint32_t>(snapshot_.values.size());
    }
    snapshot_.cells.push_back(number - 1);
    return true;
  }

  uint32_t columnsOf(ItemId id) {
    const auto [known, isNew] = columns_.try_emplace(
        items_.shape(id).fields, static_cast<uint32_t>(snapshot_.columns.size()));
    for (uint32_t index = 0; isNew && index < items_.fieldCount(id); ++index)
      snapshot_.columns.push_back(
          {hashOf(items_.fieldName(id, index)), hashOf(items_.fieldType(id, index))});
    return known->second;
  }

  /// Of the item's classes and parameters.
  uint32_t headerHash(ItemId id) {
    const bool isClass = items_.kind(id) == ItemKind::Class;
    const auto [known, isNew] = headers_.try_emplace(
        isClass ? uint64_t{id.raw} << 32 : uint64_t{items_.shape(id).classes}, 0U);
    if (isNew) {
      const Item item = items_.item(id);
      uint64_t hash = hashOf(item.parameters);
      for (const std::string &name : item.classes)
        hash = hashOf(hash, hashOf(name));
      known->second = static_cast<uint32_t>(hash);
    }
    return known->second;
  }

  const ItemSource &items_;
  Snapshot &snapshot_;
  Digests digests_;
  std::vector<NodeId> roots_;
  /// A position in the snapshot's values plus one, or 0.
  std::vector<uint32_t> valueOfDigest_;
  Positions columns_;
  Positions headers_;
};

} // namespace

const Snapshot::Entry *Snapshot::find(std::string_view key) const {
  const auto found = positions.find(hashOf(key));
  return found != positions.end() ? &entries[found->second] : nullptr;
}

Snapshot takeSnapshot(const ItemSource &items, const ItemKeys &keys, bool withIncluded) {
  const std::vector<ItemId> &own = keys.own();
  if (!fitsSnapshot(items, own))
    return {};
  const std::vector<ItemId> all = withIncluded ? items.list({.withIncluded = true}) : own;
  Snapshot snapshot{.isWhole = true, .withIncluded = withIncluded && fitsSnapshot(items, all)};
  SnapshotTaker taker(items, snapshot);
  auto nextOwn = own.begin();
  for (const ItemId id : snapshot.withIncluded ? all : own) {
    const bool isOwn = nextOwn != own.end() && *nextOwn == id;
    nextOwn += isOwn ? 1 : 0;
    if (!taker.add(id, keys.keyOf(id), isOwn))
      return {};
  }
  return snapshot;
}

} // namespace dagfold::inspect
