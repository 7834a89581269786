#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine.h"
#include "inspect/listing.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

RowPage rows(Engine &engine, ListQuery query, uint32_t first, uint32_t count) {
  auto &listing = engine.perRun<std::optional<Listing>>();
  if (!listing || listing->query() != query)
    listing.emplace(engine.lab(), engine.keys(), std::move(query));
  return listing->page(first, count, engine.places());
}

} // namespace

void bindListing(const EngineClass &engine) {
  value_object<ListQuery>("ListQuery")
      .field("filter", &ListQuery::filter)
      .field("opened", &ListQuery::opened)
      .field("closed", &ListQuery::closed);
  value_object<Row>("Row")
      .field("kind", &Row::kind)
      .field("item", &Row::item)
      .field("owner", &Row::owner)
      .field("name", &Row::name)
      .field("type", &Row::type)
      .field("value", &Row::value)
      .field("classes", &Row::classes)
      .field("place", &Row::place)
      .field("fieldCount", &Row::fieldCount)
      .field("open", &Row::open);
  register_type<std::vector<Row>>("Row[]");
  value_object<RowPage>("RowPage")
      .field("itemCount", &RowPage::itemCount)
      .field("rowCount", &RowPage::rowCount)
      .field("first", &RowPage::first)
      .field("rows", &RowPage::rows);
  engine.function("rows(query, first, count)", &rows);
}

} // namespace dagfold::wasm
