#include "tablegen/lab.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include <ankerl/unordered_dense.h>

#include "tablegen/print/graph.h"
#include "tablegen/print/records.h"
#include "tablegen/print/text.h"
#include "tablegen/session.h"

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

class RecordsLab final : public inspect::Lab {
public:
  RecordsLab() { open(""); }

  void setFile(const std::string &name, std::string text) override {
    const bool isFirst = files_.empty();
    files_[name] = text;
    if (isFirst || session_->isWornOut())
      open(isFirst ? name : sources().name(kMainFile));
    else
      session_->changeFile(name, std::move(text));
  }
  void setWorkLimit(uint64_t steps) override { session_->setWorkLimit(workLimit_ = steps); }
  bool advance(uint64_t steps) override { return session_->advance(steps); }
  [[nodiscard]] uint64_t work() const override { return world().budget.work(); }
  [[nodiscard]] uint32_t recordCount() const override { return world().records.size(); }
  [[nodiscard]] const Sources &sources() const override { return world().sources; }
  [[nodiscard]] std::span<const Diagnostic> diagnostics() const override {
    return world().reporter.all();
  }
  [[nodiscard]] std::vector<inspect::PoolFigures> pools() const override {
    return poolFigures(world());
  }

  [[nodiscard]] inspect::NodeLook look(inspect::NodeId node) const override {
    return ValueGraph(world()).look(node);
  }
  void appendChildren(inspect::NodeId node, std::vector<inspect::NodeId> &children) const override {
    ValueGraph(world()).appendChildren(node, children);
  }
  [[nodiscard]] std::string edgeLabel(inspect::NodeId node, uint32_t childIndex) const override {
    return ValueGraph(world()).edgeLabel(node, childIndex);
  }

  [[nodiscard]] std::vector<ItemId> items(const inspect::ItemFilter &filter) const override {
    const World &all = world();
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

  [[nodiscard]] ItemKind itemKind(ItemId item) const override {
    return static_cast<ItemKind>(item.raw & 3);
  }
  [[nodiscard]] uint32_t fieldCount(ItemId item) const override { return viewOf(item).layout.size; }

  [[nodiscard]] inspect::Item item(ItemId id) const override {
    const World &all = world();
    const View view = viewOf(id);
    inspect::Item shown{.kind = itemKind(id), .fieldCount = view.layout.size};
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
    const FieldInfo info = world().layouts.fields(view.layout)[index];
    const ValueId value = view.values[index];
    return {fieldTypeText(world(), info.type, value), std::string(world().values.text(info.name)),
            toText(world(), value, kShownBytes), inspect::NodeId(value.raw)};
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

  [[nodiscard]] const World &world() const { return session_->world(); }

  void open(const std::string &name) {
    const auto read = [this](const std::string &path) {
      const auto found = files_.find(path);
      return found != files_.end() ? std::optional(found->second) : std::nullopt;
    };
    session_ = std::make_unique<Session>(SessionOptions{.parser = {.allowsBareExpressions = true},
                                                        .includes = {read, {}},
                                                        .keepsCheckpoints = true},
                                         name, read(name).value_or(""));
    session_->setWorkLimit(workLimit_);
  }

  [[nodiscard]] View viewOf(ItemId item) const {
    const World &all = world();
    if (itemKind(item) == ItemKind::Expression)
      return {.values = {&all.expressions[numberOf(item) - 1].value, 1}};
    if (itemKind(item) == ItemKind::Record) {
      const Record &record = all.records[RecordId(numberOf(item))];
      return {all.records.fields(record), record.name, record.layout, record.ancestry,
              record.origin};
    }
    const Draft &body = all.templates[ClassId(numberOf(item))].body;
    return {body.fields, body.name, body.layout, body.ancestry, body.origin};
  }

  /// The outermost `defm` that made a record, or else its own name.
  [[nodiscard]] Span placeOf(Origin origin) const {
    const Origins &origins = world().origins;
    for (ChainId chain = origin.chain; chain; chain = origins.chains[chain].earlier)
      for (ExpansionId id = origins.chains[chain].expansion; id; id = origins.expansions[id].outer)
        if (origins.expansions[id].cause == Expansion::Cause::Defm)
          return origins.expansions[id].span;
    return origins.definitions[origin.definition].name;
  }

  std::map<std::string, std::string> files_;
  std::unique_ptr<Session> session_;
  uint64_t workLimit_ = limits::kWork;
};

} // namespace

std::unique_ptr<inspect::Lab> makeLab() { return std::make_unique<RecordsLab>(); }

} // namespace dagfold::tablegen
