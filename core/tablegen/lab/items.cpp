#include "tablegen/lab/items.h"

#include <algorithm>
#include <cctype>

#include <ankerl/unordered_dense.h>

#include "tablegen/print/graph.h"
#include "tablegen/print/records.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen {
namespace {

using inspect::ItemId;
using inspect::ItemKind;

constexpr size_t kShownBytes = 2000;
constexpr size_t kShownClasses = 200;

/// An item's id holds its kind and its position among those of that kind, from 1.
ItemId itemId(ItemKind kind, size_t number) {
  return ItemId(static_cast<uint32_t>(number << 2) | static_cast<uint32_t>(kind));
}
uint32_t numberOf(ItemId item) { return item.raw >> 2; }

bool holdsIgnoringCase(std::string_view text, std::string_view part) {
  const auto lower = [](char byte) { return std::tolower(static_cast<unsigned char>(byte)); };
  return part.empty() || !std::ranges::search(text, part, {}, lower, lower).empty();
}

class RecordItems final : public inspect::ItemSource {
public:
  explicit RecordItems(const World &world) : world_(world) {}

  [[nodiscard]] std::vector<ItemId> list(const inspect::ItemFilter &filter) const override {
    const World &all = world_;
    ankerl::unordered_dense::map<uint32_t, bool> ancestryMatches;
    const auto passes = [&](ValueId name, AncestryId ancestry, Origin origin) {
      if (!filter.withIncluded && placeOf(origin).file != kMainFile)
        return false;
      if (holdsIgnoringCase(all.values.text(name), filter.text))
        return true;
      const auto [known, isNew] = ancestryMatches.try_emplace(ancestry.raw);
      if (isNew)
        known->second =
            std::ranges::any_of(all.types.ancestors(ancestry, kShownClasses), [&](ClassId id) {
              return holdsIgnoringCase(all.types.className(id), filter.text);
            });
      return known->second;
    };
    std::vector<ItemId> found;
    for (size_t index = 0; index < all.expressions.size(); ++index)
      if (filter.text.empty() ||
          holdsIgnoringCase(toText(all, all.expressions[index].value, kShownBytes), filter.text))
        found.push_back(itemId(ItemKind::Expression, index + 1));
    for (uint32_t number = 1; number <= all.records.size(); ++number)
      if (const Record &record = all.records[RecordId(number)];
          record.state == Record::State::Sound &&
          passes(record.name, record.ancestry, record.origin))
        found.push_back(itemId(ItemKind::Record, number));
    for (uint32_t number = 1; number <= all.templates.classCount(); ++number)
      if (const Draft &body = all.templates[ClassId(number)].body;
          !body.isBroken && passes(body.name, body.ancestry, body.origin))
        found.push_back(itemId(ItemKind::Class, number));
    return found;
  }

  [[nodiscard]] ItemKind kind(ItemId item) const override {
    return static_cast<ItemKind>(item.raw & 3);
  }
  [[nodiscard]] uint32_t fieldCount(ItemId item) const override { return viewOf(item).layout.size; }

  [[nodiscard]] inspect::Item item(ItemId id) const override {
    const World &all = world_;
    const View view = viewOf(id);
    inspect::Item shown{.kind = kind(id), .fieldCount = view.layout.size};
    if (shown.kind == ItemKind::Expression) {
      shown.title = toText(all, view.values[0], kShownBytes);
      shown.span = all.expressions[numberOf(id) - 1].span;
      return shown;
    }
    shown.title = all.values.text(view.name).substr(0, kShownBytes);
    shown.span = placeOf(view.origin);
    if (shown.kind == ItemKind::Class)
      shown.parameters = parametersText(all, all.templates[ClassId(numberOf(id))], kShownBytes);
    for (const ClassId ancestor : all.types.ancestors(view.ancestry, kShownClasses))
      shown.classes.emplace_back(all.types.className(ancestor));
    return shown;
  }

  [[nodiscard]] inspect::Field field(ItemId item, uint32_t index) const override {
    const View view = viewOf(item);
    const FieldInfo info = world_.layouts.fields(view.layout)[index];
    const ValueId value = view.values[index];
    return {fieldTypeText(world_, info.type, value), std::string(world_.values.text(info.name)),
            toText(world_, value, kShownBytes), inspect::NodeId(value.raw)};
  }

  void appendRoots(ItemId item, std::vector<inspect::NodeId> &roots) const override {
    appendNodes(viewOf(item).values, roots);
  }

private:
  /// What records, classes and expressions have in common.
  struct View {
    ValueSpan values;
    ValueId name;
    Layout layout;
    AncestryId ancestry;
    Origin origin;
  };

  [[nodiscard]] View viewOf(ItemId item) const {
    const World &all = world_;
    if (kind(item) == ItemKind::Expression)
      return {.values = {&all.expressions[numberOf(item) - 1].value, 1}};
    if (kind(item) == ItemKind::Record) {
      const Record &record = all.records[RecordId(numberOf(item))];
      return {all.records.fields(record), record.name, record.layout, record.ancestry,
              record.origin};
    }
    const Draft &body = all.templates[ClassId(numberOf(item))].body;
    return {body.fields, body.name, body.layout, body.ancestry, body.origin};
  }

  /// The outermost `defm` that made a record, or else its own name.
  [[nodiscard]] Span placeOf(Origin origin) const {
    const Origins &origins = world_.origins;
    for (ChainId chain = origin.chain; chain; chain = origins.chains[chain].earlier)
      for (ExpansionId id = origins.chains[chain].expansion; id; id = origins.expansions[id].outer)
        if (origins.expansions[id].cause == Expansion::Cause::Defm)
          return origins.expansions[id].span;
    return origins.definitions[origin.definition].name;
  }

  const World &world_;
};

} // namespace

std::unique_ptr<inspect::ItemSource> makeItems(const World &world) {
  return std::make_unique<RecordItems>(world);
}

} // namespace dagfold::tablegen
