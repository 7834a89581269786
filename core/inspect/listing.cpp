#include "inspect/listing.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace dagfold::inspect {
namespace {

Row itemRow(Item item, const std::string &key, bool open, Places &places) {
  Row row;
  row.kind = nameOf(item.kind);
  row.item = key;
  (item.kind == ItemKind::Expression ? row.value : row.name) = std::move(item.title);
  row.type = std::move(item.parameters);
  row.classes = std::move(item.classes);
  row.place = places.of(item.span);
  row.fieldCount = item.fieldCount;
  row.open = open;
  return row;
}

Row fieldRow(Field field, const Item &owner, const std::string &key) {
  Row row;
  row.kind = "field";
  row.item = key;
  row.owner = owner.title;
  row.name = std::move(field.name);
  row.type = std::move(field.type);
  row.value = std::move(field.value);
  return row;
}

} // namespace

Listing::Listing(const Lab &lab, const ItemKeys &keys, ListQuery query)
    : lab_(lab), keys_(keys), query_(std::move(query)),
      items_(lab.items().list({.text = query_.filter, .withIncluded = false})) {
  uint64_t rowsIfOpen = 0;
  for (const ItemId item : items_)
    rowsIfOpen += 1 + lab.items().fieldCount(item);
  const bool openAtFirst = rowsIfOpen <= kMaxRowsOpenAtFirst || items_.size() == 1;

  std::vector<ItemId> exceptions;
  for (const std::string &key : openAtFirst ? query_.closed : query_.opened)
    exceptions.push_back(keys.find(key));

  rowStarts_.reserve(items_.size() + 1);
  rowStarts_.push_back(0);
  for (const ItemId item : items_) {
    const bool open = openAtFirst == (std::ranges::find(exceptions, item) == exceptions.end());
    rowStarts_.push_back(rowStarts_.back() + 1 + (open ? lab.items().fieldCount(item) : 0));
  }
}

RowPage Listing::page(uint32_t first, uint32_t count, Places &places) const {
  RowPage page;
  page.itemCount = static_cast<uint32_t>(items_.size());
  page.rowCount = rowStarts_.back();
  count = std::min(count, page.rowCount);
  page.first = std::min(first, page.rowCount - count);

  const uint32_t end = page.first + count;
  size_t index = std::ranges::upper_bound(rowStarts_, page.first) - rowStarts_.begin() - 1;
  for (uint32_t row = page.first; row < end; ++index) {
    const ItemId id = items_[index];
    const uint32_t start = rowStarts_[index];
    const uint32_t next = rowStarts_[index + 1];
    const Item item = lab_.items().item(id);
    const std::string key = keys_.keyOf(id, item);
    if (row == start) {
      page.rows.push_back(itemRow(item, key, next > start + 1, places));
      ++row;
    }
    for (; row < std::min(next, end); ++row)
      page.rows.push_back(fieldRow(lab_.items().field(id, row - start - 1), item, key));
  }
  return page;
}

} // namespace dagfold::inspect
