#include "inspect/comparison.h"

#include <string_view>
#include <vector>

#include "inspect/digests.h"

namespace dagfold::inspect {
namespace {

constexpr uint32_t kNoField = UINT32_MAX;

struct FieldPair {
  uint32_t left = kNoField;
  uint32_t right = kNoField;
  std::string_view change;
};

std::vector<FieldPair> pairFields(const ItemSource &items, ItemId left, ItemId right) {
  std::vector<FieldPair> pairs;
  Positions byName;
  for (uint32_t index = 0; index < items.fieldCount(left); ++index) {
    byName.try_emplace(hashOf(items.fieldName(left, index)), index);
    pairs.push_back({.left = index, .change = "removed"});
  }
  for (uint32_t index = 0; index < items.fieldCount(right); ++index) {
    const auto found = byName.find(hashOf(items.fieldName(right, index)));
    if (found == byName.end()) {
      pairs.push_back({.right = index, .change = "added"});
      continue;
    }
    const uint32_t other = found->second;
    bool isEqual = items.fieldNode(left, other) == items.fieldNode(right, index);
    // Nodes can differ in what is never written, such as the type of an empty list.
    if (!isEqual) {
      Digests digests(items.values(), UINT64_MAX);
      const uint32_t one = *digests.add(items.fieldNode(left, other));
      const uint32_t two = *digests.add(items.fieldNode(right, index));
      isEqual = digests.all()[one].hash == digests.all()[two].hash;
    }
    isEqual = isEqual && items.fieldType(left, other) == items.fieldType(right, index);
    pairs[other] = {other, index, isEqual ? "" : "changed"};
  }
  return pairs;
}

std::string classesText(const ItemSource &items, ItemId id) {
  std::string text;
  for (const Item item = items.item(id); const std::string &name : item.classes)
    text.append(text.empty() ? "" : ", ").append(name);
  return text;
}

void addSide(Row &row, std::string &value, const ItemSource &items, ItemId item, uint32_t index) {
  if (index == kNoField)
    return;
  const Field field = items.field(item, index);
  row.name = field.name;
  if (row.type != field.type)
    row.type.append(row.type.empty() ? "" : " / ").append(field.type);
  value = field.value;
}

} // namespace

RowPage compare(const ItemSource &items, const ItemKeys &keys, const Comparison &comparison,
                uint32_t first, uint32_t count) {
  const ItemId left = keys.find(comparison.left);
  const ItemId right = keys.find(comparison.right);
  RowPage page;
  if (!left || !right)
    return page;
  std::vector<FieldPair> shown(1);
  for (const FieldPair &pair : pairFields(items, left, right)) {
    page.itemCount += pair.change.empty() ? 0 : 1;
    if (comparison.withEqual || !pair.change.empty())
      shown.push_back(pair);
  }
  page.rowCount = static_cast<uint32_t>(shown.size());
  const uint32_t end = page.frame(first, count);
  for (uint32_t number = page.first; number < end; ++number) {
    Row &row = page.rows.emplace_back();
    row.kind = "pair";
    row.position = number + 1;
    row.siblingCount = page.rowCount;
    row.change = shown[number].change;
    addSide(row, row.value, items, left, shown[number].left);
    addSide(row, row.other, items, right, shown[number].right);
    if (number == 0) {
      row.value = classesText(items, left);
      row.other = classesText(items, right);
      row.change = row.value == row.other ? "" : "changed";
    }
  }
  return page;
}

} // namespace dagfold::inspect
