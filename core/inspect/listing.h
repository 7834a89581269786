#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/filter.h"
#include "inspect/rows.h"
#include "inspect/run_view.h"

namespace dagfold::inspect {

struct ListQuery {
  /// Words, as `Filter` reads them.
  std::string filter;
  bool withIncluded = false;
  bool hidesDefaults = false;
  /// When set, lists just the item with this key, whoever made it.
  std::string only;
  /// When set, lists just what the statement at `madeAtUtf16` in this file made.
  std::string madeIn;
  uint32_t madeAtUtf16 = 0;
  /// Keys of items whose fields the user asked to see or to hide. The others are open when the
  /// whole listing is short.
  std::vector<std::string> opened;
  std::vector<std::string> closed;

  friend bool operator==(const ListQuery &, const ListQuery &) = default;
};

/// What a statement made.
struct Made {
  /// Empty when there is no such statement.
  std::string keyword;
  Place place;
  uint32_t count = 0;
  /// The rows from the first of them that is listed to just past the last.
  uint32_t firstRow = 0;
  uint32_t endRow = 0;
  /// The keys of those that start on the page.
  std::vector<std::string> keys;
};

/// A listing with more rows than this starts with its items closed.
inline constexpr uint32_t kMaxRowsOpenAtFirst = 400;
/// The same for items that show only the fields which the filter asks for.
inline constexpr uint32_t kMaxMatchedRowsOpenAtFirst = 20'000;

/// The result as numbered rows, of which only the pages asked for are ever printed. It holds until
/// the next edit.
class Listing {
public:
  Listing(RunView run, ListQuery query);

  [[nodiscard]] const ListQuery &query() const { return query_; }
  /// Up to `count` rows from `first`, or the last rows when `first` lies too near the end.
  RowPage page(uint32_t first, uint32_t count);
  [[nodiscard]] Made madeAt(Span place, uint32_t first, uint32_t count) const;
  /// The row of a field, or else of its item; nothing when neither is listed.
  std::optional<uint32_t> rowOf(std::string_view key, std::string_view field);

private:
  /// An item, or else a dump.
  struct Entry {
    ItemId item;
    uint32_t diagnostic = 0;
    uint32_t firstRow = 0;
    bool isOpen = false;
  };

  [[nodiscard]] std::vector<ItemId> candidates() const;
  void addDumps();
  bool fitsOpen(bool narrowed, uint32_t mostRows);
  void numberRows();
  [[nodiscard]] uint32_t endOf(size_t entry) const;
  void nameSharedParts(Row &row, NodeId node) const;
  Row &addRow(const Entry &entry, std::vector<Row> &rows) const;
  void addItemRows(const Entry &entry, uint32_t from, uint32_t to, std::vector<Row> &rows);
  void addDumpRows(const Entry &entry, uint32_t from, uint32_t to, std::vector<Row> &rows) const;

  RunView run_;
  const ItemSource &items_;
  ListQuery query_;
  Filter filter_;
  std::vector<Entry> entries_;
  uint32_t rowCount_ = 0;
};

} // namespace dagfold::inspect
