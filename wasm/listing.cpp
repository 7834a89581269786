#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine.h"
#include "inspect/comparison.h"
#include "inspect/listing.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

/// Which text the runs that `Changes` has seen were edits of.
struct EditHistory {
  uint32_t document = 0;
  Changes changes;
};

ChangeCounts noteChanges(Engine &engine, uint32_t document, bool withIncluded) {
  auto &history = engine.lasting<EditHistory>();
  if (history.document != document)
    history = {.document = document};
  history.changes.note(engine.lab(), engine.keys(), withIncluded);
  return history.changes.counts();
}

Listing &listingFor(Engine &engine, ListQuery query) {
  auto &listing = engine.perRun<std::optional<Listing>>();
  if (!listing || listing->query() != query)
    listing.emplace(RunView{engine.lab(), engine.keys(), engine.lasting<EditHistory>().changes,
                            engine.places()},
                    std::move(query));
  return *listing;
}

RowPage rows(Engine &engine, ListQuery query, uint32_t first, uint32_t count) {
  return listingFor(engine, std::move(query)).page(first, count);
}

Made made(Engine &engine, ListQuery query, const std::string &file, uint32_t utf16Offset,
          uint32_t first, uint32_t count) {
  return listingFor(engine, std::move(query))
      .madeAt(engine.places().spanAt(file, utf16Offset), first, count);
}

/// -1 when it is not listed.
int rowOf(Engine &engine, ListQuery query, const std::string &item, const std::string &field) {
  const std::optional<uint32_t> row = listingFor(engine, std::move(query)).rowOf(item, field);
  return row ? static_cast<int>(*row) : -1;
}

RowPage pairs(Engine &engine, const Comparison &comparison, uint32_t first, uint32_t count) {
  return compare(engine.lab().items(), engine.keys(), comparison, first, count);
}

} // namespace

void bindListing(const EngineClass &engine) {
  value_object<ListQuery>("ListQuery")
      .field("filter", &ListQuery::filter)
      .field("withIncluded", &ListQuery::withIncluded)
      .field("hidesDefaults", &ListQuery::hidesDefaults)
      .field("only", &ListQuery::only)
      .field("madeIn", &ListQuery::madeIn)
      .field("madeAtUtf16", &ListQuery::madeAtUtf16)
      .field("opened", &ListQuery::opened)
      .field("closed", &ListQuery::closed);
  value_object<Comparison>("Comparison")
      .field("left", &Comparison::left)
      .field("right", &Comparison::right)
      .field("withEqual", &Comparison::withEqual);
  value_object<Row>("Row")
      .field("kind", &Row::kind)
      .field("position", &Row::position)
      .field("siblingCount", &Row::siblingCount)
      .field("item", &Row::item)
      .field("owner", &Row::owner)
      .field("name", &Row::name)
      .field("type", &Row::type)
      .field("value", &Row::value)
      .field("sharedCount", &Row::sharedCount)
      .field("change", &Row::change)
      .field("other", &Row::other)
      .field("classes", &Row::classes)
      .field("place", &Row::place)
      .field("fieldCount", &Row::fieldCount)
      .field("hiddenFields", &Row::hiddenFields)
      .field("open", &Row::open);
  register_type<std::vector<Row>>("Row[]");
  value_object<RowPage>("RowPage")
      .field("itemCount", &RowPage::itemCount)
      .field("rowCount", &RowPage::rowCount)
      .field("first", &RowPage::first)
      .field("rows", &RowPage::rows);
  value_object<Made>("Made")
      .field("keyword", &Made::keyword)
      .field("place", &Made::place)
      .field("count", &Made::count)
      .field("keys", &Made::keys)
      .field("firstRow", &Made::firstRow)
      .field("endRow", &Made::endRow);
  value_object<ChangeCounts>("ChangeCounts")
      .field("isTooLarge", &ChangeCounts::isTooLarge)
      .field("added", &ChangeCounts::added)
      .field("changed", &ChangeCounts::changed)
      .field("removed", &ChangeCounts::removed)
      .field("removedKeys", &ChangeCounts::removedKeys);
  engine.function("noteChanges(document, withIncluded)", &noteChanges)
      .function("rows(query, first, count)", &rows)
      .function("made(query, file, utf16Offset, first, count)", &made)
      .function("rowOf(query, item, field)", &rowOf)
      .function("pairs(comparison, first, count)", &pairs);
}

} // namespace dagfold::wasm
