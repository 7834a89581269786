#include "inspect/lines/items.h"

#include <utility>

#include "inspect/clip.h"
#include "inspect/digests.h"

namespace dagfold::inspect {
namespace {

class LineItems final : public ItemSource, public ValueText {
public:
  explicit LineItems(const Runner &runner) : runner_(runner), run_(runner.run()) {}

  [[nodiscard]] std::vector<ItemId> list(const ItemFilter & /*filter*/) const override {
    std::vector<ItemId> items(count());
    for (uint32_t index = 0; index < items.size(); ++index)
      items[index] = itemOfLine(index);
    return items;
  }
  [[nodiscard]] ItemId find(ItemKind kind, std::string_view name) const override {
    if (kind != ItemKind::Line)
      return {};
    nameLines(count());
    if (const auto found = firstNamed_.find(hashOf(name)); found != firstNamed_.end())
      return itemOfLine(found->second);
    // A line also goes by what it is seen to define, as "#3" for "#3 = !{}".
    const std::string start = std::string(name) + " = ";
    std::string text;
    for (uint32_t index = 0; index < count(); ++index) {
      text.clear();
      run_.writeLine(index, text);
      if (text.starts_with(start))
        return itemOfLine(index);
    }
    return {};
  }
  [[nodiscard]] ItemId referent(NodeId /*node*/) const override { return {}; }
  /// The lines that come from the source's line at this place.
  [[nodiscard]] Maker makerAt(Span place) const override {
    Maker maker;
    const Span around = place ? run_.sources.lineAround(place.file, place.byteBegin) : Span();
    for (uint32_t index = 0; around && index < count(); ++index)
      if (const Span span = run_.line(index).span;
          span && span.byteBegin <= around.byteEnd && span.byteEnd > around.byteBegin)
        maker.items.push_back(itemOfLine(index));
    if (!maker.items.empty()) {
      maker.span = around;
      maker.keyword = "line";
    }
    return maker;
  }

  [[nodiscard]] Item item(ItemId item) const override {
    std::string text;
    run_.writeLine(lineOfItem(item), text);
    return {.kind = ItemKind::Line,
            .title = clip(text, kRowBytes),
            .parameters = run_.remark(lineOfItem(item)),
            .span = span(item)};
  }
  void appendRoots(ItemId item, std::vector<NodeId> &roots) const override {
    if (const NodeId node = fieldNode(item, 0))
      roots.push_back(node);
  }
  [[nodiscard]] ItemKind kind(ItemId /*item*/) const override { return ItemKind::Line; }
  [[nodiscard]] std::string_view name(ItemId item) const override {
    nameLines(lineOfItem(item) + 1);
    return names_[lineOfItem(item)];
  }
  [[nodiscard]] Span span(ItemId item) const override { return run_.line(lineOfItem(item)).span; }
  [[nodiscard]] NodeId fieldNode(ItemId item, uint32_t /*index*/) const override {
    return run_.line(lineOfItem(item)).node;
  }
  [[nodiscard]] const ValueText &values() const override { return *this; }
  std::optional<Diagnostic> print(Printout printout, Output &out) const override {
    if (runner_.finished() != nullptr)
      printout == Printout::Json ? run_.printJson(out) : run_.print(out);
    return std::nullopt;
  }

  // A line has no fields.
  [[nodiscard]] Shape shape(ItemId /*item*/) const override { return {}; }
  [[nodiscard]] uint32_t fieldCount(ItemId /*item*/) const override { return 0; }
  [[nodiscard]] Field field(ItemId /*item*/, uint32_t /*index*/) const override { return {}; }
  [[nodiscard]] std::string_view fieldName(ItemId /*item*/, uint32_t /*index*/) const override {
    return {};
  }
  [[nodiscard]] std::string fieldType(ItemId /*item*/, uint32_t /*index*/) const override {
    return {};
  }
  [[nodiscard]] bool isDefault(ItemId /*item*/, uint32_t /*index*/) const override { return false; }
  [[nodiscard]] BitLayout bits(ItemId /*item*/, uint32_t /*index*/,
                               uint32_t /*low*/) const override {
    return {};
  }

  [[nodiscard]] std::string text(NodeId node, size_t mostBytes) const override {
    return run_.text(node, mostBytes);
  }
  NodeId spell(NodeId node, uint64_t & /*cursor*/, std::string &text) const override {
    text += run_.text(node, kRowBytes);
    return {};
  }
  [[nodiscard]] std::optional<int64_t> number(NodeId /*node*/) const override { return {}; }

private:
  [[nodiscard]] uint32_t count() const {
    return runner_.finished() != nullptr ? run_.lineCount() : 0;
  }

  /// Tells apart lines of one name: "x", "x#2". Headings are "(heading)", "(heading)#2".
  void nameLines(uint32_t end) const {
    names_.reserve(count());
    while (names_.size() < end) {
      std::string name = run_.line(static_cast<uint32_t>(names_.size())).name;
      if (name.empty())
        name = "(heading)";
      if (const uint32_t repeats = ++repeats_[hashOf(name)]; repeats > 1)
        name.append("#") += std::to_string(repeats);
      firstNamed_.try_emplace(hashOf(name), static_cast<uint32_t>(names_.size()));
      names_.push_back(std::move(name));
    }
  }

  const Runner &runner_;
  const Run &run_;
  mutable std::vector<std::string> names_;
  mutable Positions firstNamed_;
  mutable Positions repeats_;
};

} // namespace

std::unique_ptr<ItemSource> makeLineItems(const Runner &runner) {
  return std::make_unique<LineItems>(runner);
}

} // namespace dagfold::inspect
