#include "inspect/listing.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "inspect/outline.h"
#include "source/utf8.h"

namespace dagfold::inspect {
namespace {

/// A dump as rows: whole lines where they fit, so that a long one scrolls like any other list.
std::vector<std::string_view> dumpRows(std::string_view text) {
  constexpr size_t kDumpRowBytes = 1000;
  std::vector<std::string_view> rows;
  do {
    size_t end = text.size();
    if (end > kDumpRowBytes) {
      const size_t line = text.substr(kDumpRowBytes / 2, kDumpRowBytes / 2).rfind('\n');
      end = line != std::string_view::npos
                ? kDumpRowBytes / 2 + line + 1
                : std::max(characterStart(text, kDumpRowBytes), kDumpRowBytes / 2);
    }
    rows.push_back(text.substr(0, end));
    text.remove_prefix(end);
  } while (!text.empty());
  return rows;
}

void markChange(Row &row, Change change) {
  row.change = change.kind;
  row.other = change.was;
}

} // namespace

Listing::Listing(RunView run, ListQuery query)
    : run_(run), items_(run.lab.items()), query_(std::move(query)),
      filter_(run, query_.filter, query_.hidesDefaults) {
  for (const ItemId item : candidates())
    if (filter_.passes(item))
      entries_.push_back({.item = item});
  if (query_.only.empty() && query_.madeIn.empty())
    addDumps();
  numberRows();
}

std::vector<ItemId> Listing::candidates() const {
  if (!query_.only.empty()) {
    const ItemId item = run_.keys.find(query_.only);
    return std::vector<ItemId>(item ? 1 : 0, item);
  }
  if (!query_.madeIn.empty())
    return items_.makerAt(run_.places.spanAt(query_.madeIn, query_.madeAtUtf16)).items;
  return query_.withIncluded ? items_.list({.withIncluded = true}) : run_.keys.own();
}

// A dump follows the expression or record that stands nearest above it in its file.
void Listing::addDumps() {
  const std::span<const Diagnostic> diagnostics = run_.lab.diagnostics();
  // Each dump, with the number of entries before it in place of its row.
  std::vector<Entry> dumps;
  std::vector<Span> spans;
  Positions entriesBefore;
  for (uint32_t index = 0; index < diagnostics.size(); ++index) {
    const Diagnostic &dump = diagnostics[index];
    if (dump.severity != Severity::Note || !filter_.passesDump(dump.message))
      continue;
    while (spans.size() < entries_.size() &&
           items_.kind(entries_[spans.size()].item) != ItemKind::Class)
      spans.push_back(items_.span(entries_[spans.size()].item));
    const auto [known, isNew] =
        entriesBefore.try_emplace(uint64_t{dump.span.file.raw} << 32 | dump.span.byteBegin, 0U);
    for (uint32_t at = 0, nearest = 0; isNew && at < spans.size(); ++at)
      if (spans[at].file == dump.span.file && spans[at].byteBegin >= nearest &&
          spans[at].byteBegin < dump.span.byteBegin) {
        nearest = spans[at].byteBegin;
        known->second = at + 1;
      }
    dumps.push_back({.diagnostic = index, .firstRow = known->second});
  }
  if (dumps.empty())
    return;

  // A counting sort, which keeps the dumps at one place in the order in which they ran.
  std::vector<uint32_t> nextSlot(entries_.size() + 2);
  for (const Entry &dump : dumps)
    ++nextSlot[dump.firstRow + 1];
  std::vector<Entry> merged(entries_.size() + dumps.size());
  for (size_t at = 0; at < entries_.size(); ++at) {
    nextSlot[at + 1] += nextSlot[at];
    merged[nextSlot[at + 1]++] = entries_[at];
  }
  for (const Entry &dump : dumps)
    merged[nextSlot[dump.firstRow]++] = dump;
  entries_ = std::move(merged);
}

bool Listing::fitsOpen(bool narrowed, uint32_t mostRows) {
  size_t rows = entries_.size();
  for (size_t index = 0; index < entries_.size() && rows <= mostRows; ++index)
    if (const ItemId item = entries_[index].item; item && filter_.narrows(item) == narrowed)
      rows += filter_.fieldsOf(item).size();
  return rows <= mostRows || entries_.size() == 1;
}

void Listing::numberRows() {
  const bool opensWhole = fitsOpen(false, kMaxRowsOpenAtFirst);
  const bool opensNarrowed = fitsOpen(true, kMaxMatchedRowsOpenAtFirst);
  Positions asked;
  for (const std::vector<std::string> *keys : {&query_.opened, &query_.closed})
    for (const std::string &key : *keys)
      asked.try_emplace(uint64_t{run_.keys.find(key).raw}, keys == &query_.opened ? 1U : 0U);

  for (Entry &entry : entries_) {
    entry.firstRow = rowCount_;
    if (!entry.item) {
      rowCount_ += dumpRows(run_.lab.diagnostics()[entry.diagnostic].message).size();
      continue;
    }
    if (const auto wish = asked.find(uint64_t{entry.item.raw}); wish != asked.end())
      entry.isOpen = wish->second == 1;
    else
      entry.isOpen = filter_.narrows(entry.item) ? opensNarrowed : opensWhole;
    rowCount_ += 1 + (entry.isOpen ? filter_.fieldsOf(entry.item).size() : 0);
  }
}

void Listing::nameSharedParts(Row &row, NodeId node) const {
  // Every row on screen pays this at every keystroke.
  constexpr uint64_t kStepsPerRow = 10'000;
  if (row.value.size() < kRowBytes)
    return;
  const Outline outline(items_, run_.keys, node, kStepsPerRow);
  row.sharedCount = outline.sharedCount();
  if (row.sharedCount == 0)
    return;
  const PartText written = outline.write(0, kRowBytes);
  row.value.clear();
  for (const Piece &piece : written.pieces)
    row.value += piece.text;
  row.value += written.isCut ? "…" : "";
}

Row &Listing::addRow(const Entry &entry, std::vector<Row> &rows) const {
  Row &row = rows.emplace_back();
  row.position = static_cast<uint32_t>(&entry - entries_.data()) + 1;
  row.siblingCount = static_cast<uint32_t>(entries_.size());
  return row;
}

void Listing::addItemRows(const Entry &entry, uint32_t from, uint32_t to, std::vector<Row> &rows) {
  const std::string key = run_.keys.keyOf(entry.item);
  const std::vector<uint32_t> fields =
      entry.isOpen ? filter_.fieldsOf(entry.item) : std::vector<uint32_t>();
  Item item = items_.item(entry.item);
  for (uint32_t number = from; number < to; ++number) {
    Row &row = addRow(entry, rows);
    row.item = key;
    if (number > 0) {
      const uint32_t index = fields[number - 1];
      Field field = items_.field(entry.item, index);
      row.kind = "field";
      row.position = number;
      row.siblingCount = static_cast<uint32_t>(fields.size());
      row.owner = item.title;
      row.name = std::move(field.name);
      row.type = std::move(field.type);
      row.value = std::move(field.value);
      nameSharedParts(row, field.node);
      markChange(row, run_.changes.ofField(key, index));
      continue;
    }
    row.kind = nameOf(item.kind);
    const bool isText = item.kind == ItemKind::Expression || item.kind == ItemKind::Line;
    row.name = items_.name(entry.item);
    (isText ? row.value : row.name) = item.title;
    if (item.kind == ItemKind::Expression)
      nameSharedParts(row, items_.fieldNode(entry.item, 0));
    markChange(row, run_.changes.ofItem(key));
    row.type = std::move(item.parameters);
    row.classes = std::move(item.classes);
    row.place = run_.places.of(item.span);
    row.fieldCount = item.fieldCount;
    row.hiddenFields = entry.isOpen ? item.fieldCount - static_cast<uint32_t>(fields.size()) : 0;
    row.open = entry.isOpen && item.fieldCount > 0;
  }
}

void Listing::addDumpRows(const Entry &entry, uint32_t from, uint32_t to,
                          std::vector<Row> &rows) const {
  const Diagnostic &dump = run_.lab.diagnostics()[entry.diagnostic];
  const std::vector<std::string_view> texts = dumpRows(dump.message);
  for (uint32_t number = from; number < to; ++number) {
    Row &row = addRow(entry, rows);
    row.kind = "dump";
    row.value = texts[number];
    if (number == 0) {
      row.name = dump.code;
      row.place = run_.places.of(dump.span);
    }
  }
}

uint32_t Listing::endOf(size_t entry) const {
  return entry + 1 < entries_.size() ? entries_[entry + 1].firstRow : rowCount_;
}

RowPage Listing::page(uint32_t first, uint32_t count) {
  RowPage page{.itemCount = static_cast<uint32_t>(entries_.size()), .rowCount = rowCount_};
  const uint32_t end = page.frame(first, count);
  size_t next =
      std::ranges::upper_bound(entries_, page.first, {}, &Entry::firstRow) - entries_.begin();
  for (uint32_t row = page.first; row < end; ++next) {
    const Entry &entry = entries_[next - 1];
    const uint32_t stop = std::min(endOf(next - 1), end);
    if (entry.item)
      addItemRows(entry, row - entry.firstRow, stop - entry.firstRow, page.rows);
    else
      addDumpRows(entry, row - entry.firstRow, stop - entry.firstRow, page.rows);
    row = stop;
  }
  return page;
}

std::optional<uint32_t> Listing::rowOf(std::string_view key, std::string_view field) {
  const ItemId item = run_.keys.find(key);
  const auto entry = std::ranges::find(entries_, item, &Entry::item);
  if (!item || entry == entries_.end())
    return std::nullopt;
  uint32_t row = entry->firstRow;
  if (entry->isOpen)
    for (const uint32_t index : filter_.fieldsOf(item))
      if (++row; items_.fieldName(item, index) == field)
        return row;
  return entry->firstRow;
}

Made Listing::madeAt(Span place, uint32_t first, uint32_t count) const {
  Maker maker = items_.makerAt(place);
  Made made{.keyword = std::move(maker.keyword),
            .place = run_.places.of(maker.span),
            .count = static_cast<uint32_t>(maker.items.size())};
  for (size_t index = 0; index < entries_.size(); ++index) {
    const Entry &entry = entries_[index];
    if (!std::ranges::binary_search(maker.items, entry.item))
      continue;
    made.firstRow = made.endRow == 0 ? entry.firstRow : made.firstRow;
    made.endRow = endOf(index);
    if (entry.firstRow >= first && entry.firstRow - first < count)
      made.keys.push_back(run_.keys.keyOf(entry.item));
  }
  return made;
}

} // namespace dagfold::inspect
