#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine.h"
#include "inspect/outline.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

/// Null when the run has no such field.
const Outline *outlineOf(Engine &engine, const std::string &key, const std::string &field) {
  const ItemId item = engine.keys().find(key);
  const std::optional<uint32_t> index = engine.keys().findField(item, field);
  if (!index)
    return nullptr;
  const NodeId node = engine.lab().items().fieldNode(item, *index);
  auto &outline = engine.perRun<std::optional<Outline>>();
  if (!outline || outline->root() != node)
    outline.emplace(engine.lab().items(), engine.keys(), node);
  return &*outline;
}

uint32_t sharedCount(Engine &engine, const std::string &item, const std::string &field) {
  const Outline *outline = outlineOf(engine, item, field);
  return outline != nullptr ? outline->sharedCount() : 0;
}

PartText partText(Engine &engine, const std::string &item, const std::string &field, uint32_t part,
                  uint32_t mostBytes) {
  const Outline *outline = outlineOf(engine, item, field);
  return outline != nullptr ? outline->write(part, mostBytes) : PartText();
}

BitLayout bitLayout(Engine &engine, const std::string &key, const std::string &field,
                    uint32_t bit) {
  const ItemId item = engine.keys().find(key);
  const std::optional<uint32_t> index = engine.keys().findField(item, field);
  return index ? engine.lab().items().bits(item, *index, bit - bit % kBitsPerPage) : BitLayout();
}

} // namespace

void bindValue(const EngineClass &engine) {
  value_object<Piece>("Piece")
      .field("text", &Piece::text)
      .field("item", &Piece::item)
      .field("part", &Piece::part);
  register_type<std::vector<Piece>>("Piece[]");
  value_object<PartText>("PartText")
      .field("pieces", &PartText::pieces)
      .field("isCut", &PartText::isCut);
  value_object<BitGroup>("BitGroup")
      .field("high", &BitGroup::high)
      .field("digits", &BitGroup::digits)
      .field("label", &BitGroup::label)
      .field("labelledIn", &BitGroup::labelledIn);
  register_type<std::vector<BitGroup>>("BitGroup[]");
  value_object<BitLayout>("BitLayout")
      .field("width", &BitLayout::width)
      .field("groups", &BitLayout::groups);
  engine.function("sharedCount(item, field)", &sharedCount)
      .function("partText(item, field, part, mostBytes)", &partText)
      .function("bitLayout(item, field, bit)", &bitLayout);
}

} // namespace dagfold::wasm
