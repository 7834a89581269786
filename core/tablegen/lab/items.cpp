#include "tablegen/lab/items.h"

#include "source/utf8.h"
#include "tablegen/lab/bit_layout.h"
#include "tablegen/lab/statement_at.h"
#include "tablegen/lab/value_text.h"
#include "tablegen/print/graph.h"
#include "tablegen/print/json.h"
#include "tablegen/print/listing.h"
#include "tablegen/print/records.h"

namespace dagfold::tablegen {
namespace {

using inspect::ItemId;
using inspect::ItemKind;
using inspect::kRowBytes;
using inspect::NodeId;

constexpr size_t kShownClasses = 200;

ItemId itemId(ItemKind kind, size_t number) {
  return ItemId(static_cast<uint32_t>(number << 2) | static_cast<uint32_t>(kind));
}

/// The place of the first `defm` behind a record that `isWanted`, from the outermost in; or else
/// that of its own name.
template <typename Condition>
Span findMaker(const Origins &origins, Origin origin, Condition isWanted) {
  for (ChainId chain = origin.chain; chain; chain = origins.chains[chain].earlier)
    for (ExpansionId id = origins.chains[chain].expansion; id; id = origins.expansions[id].outer)
      if (const Expansion &step = origins.expansions[id];
          step.cause == Expansion::Cause::Defm && isWanted(step.span))
        return step.span;
  return origins.definitions[origin.definition].name;
}

class RecordItems final : public inspect::ItemSource {
public:
  RecordItems(const World &world, const inspect::Setup &setup)
      : world_(world), setup_(setup), values_(world) {}

  [[nodiscard]] std::vector<ItemId> list(const inspect::ItemFilter &filter) const override {
    const inspect::OwnFiles own(world_.sources, setup_);
    const auto passes = [&](Origin origin) {
      return filter.withIncluded || own.has(placeOf(origin).file);
    };
    std::vector<ItemId> found;
    for (size_t number = 1; number <= world_.expressions.size(); ++number)
      found.push_back(itemId(ItemKind::Expression, number));
    for (uint32_t number = 1; number <= world_.records.size(); ++number)
      if (const Record &record = world_.records[RecordId(number)];
          record.state == Record::State::Sound && passes(record.origin))
        found.push_back(itemId(ItemKind::Record, number));
    for (uint32_t number = 1; number <= world_.templates.classCount(); ++number)
      if (const Draft &body = world_.templates[ClassId(number)].body;
          !body.isBroken && passes(body.origin))
        found.push_back(itemId(ItemKind::Class, number));
    return found;
  }

  [[nodiscard]] ItemId find(ItemKind kind, std::string_view name) const override {
    const ValueId text = world_.values.findString(name);
    if (!text)
      return {};
    if (kind == ItemKind::Record) {
      const ValueId def = world_.findDef(text);
      return def ? referent(NodeId(def.raw)) : ItemId();
    }
    const ClassId id = world_.names.get(text, role::kClass);
    return id && !world_.templates[id].body.isBroken ? itemId(ItemKind::Class, id.raw) : ItemId();
  }

  [[nodiscard]] ItemId referent(NodeId node) const override {
    const ValueId value(node.raw);
    return world_.values.is(value, Kind::Def) &&
                   world_.records.of(value).state == Record::State::Sound
               ? itemId(ItemKind::Record, world_.values.record(value).raw)
               : ItemId();
  }

  [[nodiscard]] inspect::Maker makerAt(Span place) const override {
    inspect::Maker maker{.span = recordStatementAt(world_.sources, place)};
    if (!maker.span)
      return maker;
    maker.keyword = world_.sources.text(maker.span).starts_with("defm") ? "defm" : "def";
    const auto isHere = [&](Span span) { return maker.span.contains(span); };
    for (uint32_t number = 1; number <= world_.records.size(); ++number)
      if (const Record &record = world_.records[RecordId(number)];
          record.state == Record::State::Sound &&
          isHere(findMaker(world_.origins, record.origin, isHere)))
        maker.items.push_back(itemId(ItemKind::Record, number));
    return maker;
  }

  [[nodiscard]] inspect::Item item(ItemId id) const override {
    inspect::Item shown{.kind = kind(id), .span = span(id), .fieldCount = fieldCount(id)};
    if (shown.kind == ItemKind::Expression) {
      shown.title = values_.text(fieldNode(id, 0), kRowBytes);
      return shown;
    }
    shown.title = name(id).substr(0, characterStart(name(id), kRowBytes));
    if (shown.kind == ItemKind::Class)
      shown.parameters = parametersText(world_, world_.templates[ClassId(numberOf(id))], kRowBytes);
    for (const ClassId ancestor : world_.types.ancestors(viewOf(id).ancestry, kShownClasses))
      shown.classes.emplace_back(world_.types.className(ancestor));
    return shown;
  }

  [[nodiscard]] std::vector<std::string> allClasses(ItemId id) const override {
    std::vector<std::string> names;
    for (const ClassId ancestor : listedAncestors(world_, viewOf(id).ancestry))
      names.emplace_back(world_.types.className(ancestor));
    return names;
  }

  [[nodiscard]] inspect::Field field(ItemId item, uint32_t index) const override {
    const NodeId node = fieldNode(item, index);
    return {fieldTypeText(world_, infoOf(item, index).type, ValueId(node.raw)),
            std::string(fieldName(item, index)), values_.text(node, kRowBytes), node};
  }

  void appendRoots(ItemId item, std::vector<NodeId> &roots) const override {
    appendNodes(viewOf(item).values, roots);
  }

  [[nodiscard]] ItemKind kind(ItemId item) const override {
    return static_cast<ItemKind>(item.raw & 3);
  }
  [[nodiscard]] std::string_view name(ItemId item) const override {
    return kind(item) == ItemKind::Expression ? "" : world_.values.text(viewOf(item).name);
  }
  [[nodiscard]] Span span(ItemId item) const override {
    return kind(item) == ItemKind::Expression ? world_.expressions[numberOf(item) - 1].span
                                              : placeOf(viewOf(item).origin);
  }
  [[nodiscard]] inspect::Shape shape(ItemId item) const override {
    const View view = viewOf(item);
    return {uint64_t{view.layout.list} << 32 | view.layout.size, view.ancestry.raw};
  }
  [[nodiscard]] uint32_t fieldCount(ItemId item) const override { return viewOf(item).layout.size; }
  [[nodiscard]] std::string_view fieldName(ItemId item, uint32_t index) const override {
    return world_.values.text(infoOf(item, index).name);
  }
  [[nodiscard]] std::string fieldType(ItemId item, uint32_t index) const override {
    return world_.types.spell(infoOf(item, index).type);
  }
  [[nodiscard]] NodeId fieldNode(ItemId item, uint32_t index) const override {
    return NodeId(viewOf(item).values[index].raw);
  }

  [[nodiscard]] bool isDefault(ItemId item, uint32_t index) const override {
    const View view = viewOf(item);
    const ValueId name = infoOf(item, index).name;
    ValueId declared;
    // Of the parents that have the field, the first declares it or inherits it in turn.
    for (std::span<const ClassId> parents = world_.types.parents(view.ancestry);
         !parents.empty();) {
      const Draft &body = world_.templates[parents[0]].body;
      const std::optional<uint32_t> slot = world_.layouts.find(body.layout, name);
      declared = slot ? body.fields[*slot] : declared;
      parents = slot ? world_.types.parents(body.ancestry) : parents.subspan(1);
    }
    return declared == view.values[index];
  }

  [[nodiscard]] inspect::BitLayout bits(ItemId item, uint32_t index, uint32_t low) const override {
    const View view = viewOf(item);
    return layOutBits(world_, {view.values, view.layout, view.ancestry}, index, low);
  }

  [[nodiscard]] const inspect::ValueText &values() const override { return values_; }

  std::optional<Diagnostic> print(inspect::Printout printout, Output &out) const override {
    return printout == inspect::Printout::Json ? printJson(world_, out) : printRecords(world_, out);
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
    if (kind(item) == ItemKind::Expression)
      return {.values = {&world_.expressions[numberOf(item) - 1].value, 1}};
    if (kind(item) == ItemKind::Record) {
      const Record &record = world_.records[RecordId(numberOf(item))];
      return {world_.records.fields(record), record.name, record.layout, record.ancestry,
              record.origin};
    }
    const Draft &body = world_.templates[ClassId(numberOf(item))].body;
    return {body.fields, body.name, body.layout, body.ancestry, body.origin};
  }

  [[nodiscard]] FieldInfo infoOf(ItemId item, uint32_t index) const {
    return world_.layouts.fields(viewOf(item).layout)[index];
  }

  [[nodiscard]] Span placeOf(Origin origin) const {
    return findMaker(world_.origins, origin, [](Span) { return true; });
  }

  const World &world_;
  const inspect::Setup &setup_;
  PrintedValues values_;
};

} // namespace

std::unique_ptr<inspect::ItemSource> makeItems(const World &world, const inspect::Setup &setup) {
  return std::make_unique<RecordItems>(world, setup);
}

} // namespace dagfold::tablegen
