#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/item_keys.h"
#include "inspect/lab.h"
#include "inspect/places.h"

namespace dagfold::inspect {

struct ListQuery {
  std::string filter;
  /// Keys of items whose fields the user asked to see or to hide. The others are open when the
  /// whole listing is short.
  std::vector<std::string> opened;
  std::vector<std::string> closed;

  friend bool operator==(const ListQuery &, const ListQuery &) = default;
};

/// One line of the result: an item, or a field of an open item.
struct Row {
  /// "expression", "record", "class" or "field".
  std::string kind;
  /// The key of the item, or of the item that has the field.
  std::string item;
  /// For a field, the name of the item that has it.
  std::string owner;
  std::string name;
  /// A field's type, or a class's parameters.
  std::string type;
  std::string value;
  std::vector<std::string> classes;
  Place place;
  uint32_t fieldCount = 0;
  bool open = false;
};

struct RowPage {
  uint32_t itemCount = 0;
  uint32_t rowCount = 0;
  uint32_t first = 0;
  std::vector<Row> rows;
};

/// A listing with more rows than this starts with its items closed.
inline constexpr uint32_t kMaxRowsOpenAtFirst = 400;

/// The result as numbered rows, of which only the pages asked for are ever printed. It holds until
/// the next edit.
class Listing {
public:
  Listing(const Lab &lab, const ItemKeys &keys, ListQuery query);

  [[nodiscard]] const ListQuery &query() const { return query_; }
  /// Up to `count` rows from `first`, or the last rows when `first` lies too near the end.
  [[nodiscard]] RowPage page(uint32_t first, uint32_t count, Places &places) const;

private:
  const Lab &lab_;
  const ItemKeys &keys_;
  ListQuery query_;
  std::vector<ItemId> items_;
  /// The first row of each item, then the number of rows.
  std::vector<uint32_t> rowStarts_;
};

} // namespace dagfold::inspect
