#include "metadata/lab.h"

#include <array>
#include <optional>

#include <fmt/format.h>

#include "inspect/clip.h"
#include "inspect/run.h"
#include "metadata/assist.h"
#include "metadata/narrator.h"
#include "metadata/picture.h"
#include "metadata/reader.h"
#include "metadata/reasons.h"
#include "metadata/result.h"

namespace dagfold::metadata {
namespace {

constexpr size_t kEntryBytes = 60;

class MetadataRun final : public inspect::Run {
public:
  explicit MetadataRun(const inspect::RunInput &input)
      : Run(input), graph_(interner, budget, events_), reader_(*this, graph_, module_),
        numbering_(graph_, module_, {isOn("delaying"), isOn("grouping")}, budget, events_),
        speller_(sources, graph_, module_, numbering_), picture_(speller_) {
    if (isWatched())
      events_.listener = [this](const Event &event) { narrate(event, speller_, *this); };
  }

  bool advance() override {
    if (!std::exchange(hasStarted_, true))
      events_.tell({Event::Type::StartReading});
    if (!isRead_) {
      isRead_ = reader_.advance();
      return false;
    }
    if (!numbering_.advance())
      return false;
    result_.emplace(speller_);
    if (module_.roots.empty() && !result_->unreached().empty() && reporter.errorCount() == 0)
      hintAtRoot();
    return true;
  }

  [[nodiscard]] inspect::NodeLook look(NodeId node) const override { return picture_.look(node); }
  void appendChildren(NodeId node, std::vector<NodeId> &children) const override {
    picture_.appendChildren(node, children);
  }
  [[nodiscard]] std::string edgeLabel(NodeId node, uint32_t childIndex) const override {
    return picture_.edgeLabel(node, childIndex);
  }
  void appendRoots(std::vector<inspect::Root> &roots) const override {
    picture_.appendRoots(roots);
  }
  [[nodiscard]] std::string text(NodeId node, size_t mostBytes) const override {
    return speller_.text(node, mostBytes);
  }
  [[nodiscard]] uint32_t bytes(NodeId node) const override {
    return graph_[node].isLeaf() ? Run::bytes(node) : 4 * (2 + graph_[node].wordCount);
  }
  [[nodiscard]] NodeId survivor(NodeId node) const override { return graph_.current(node); }

  [[nodiscard]] uint32_t lineCount() const override {
    return static_cast<uint32_t>(result_->rows().size());
  }
  [[nodiscard]] inspect::Line line(uint32_t index) const override { return result_->line(index); }
  void writeLine(uint32_t index, std::string &text) const override {
    result_->writeLine(index, text);
  }
  [[nodiscard]] std::string remark(uint32_t index) const override { return result_->remark(index); }
  [[nodiscard]] std::string headline() const override { return result_->headline(); }
  [[nodiscard]] std::vector<inspect::Figure> figures() const override { return result_->figures(); }
  void print(Output &out) const override { result_->print(out); }
  void printJson(Output &out) const override { result_->printJson(out); }

  [[nodiscard]] std::optional<inspect::Explanation> explain(uint32_t index) const override {
    const auto [node, place] = result_->rows()[index];
    return node ? std::optional(explainNode(speller_, node, place)) : std::nullopt;
  }
  [[nodiscard]] std::optional<inspect::Description> describe(Span place) const override {
    return describeField(source, place);
  }
  void describeEnd(inspect::StepSketch &step) const override { addIdTable(step, speller_); }

  [[nodiscard]] uint32_t entryOf(NodeId node) const override { return graph_[node].entry; }
  [[nodiscard]] std::string entryText(uint32_t entry) const override {
    switch (static_cast<Kind>(interner.tag(entry))) {
    case Kind::Digits:
      return inspect::clip(graph_.textOf(entry), kEntryBytes);
    case Kind::Chunk:
      return "a part of a long tuple";
    case Kind::Distinct:
      return "a distinct node";
    default:
      return text(graph_.nodeOf(entry), kEntryBytes);
    }
  }
  [[nodiscard]] std::string explainExtra(const Key &key) const override {
    if (key.extra == 0)
      return "unused";
    return static_cast<Kind>(key.tag) == Kind::Local ? "in " + speller_.owner(key.extra)
                                                     : counted(key.extra, "operand");
  }
  [[nodiscard]] std::string explainWord(const Key &key, size_t index) const override {
    return explainKeyWord(speller_, key, index);
  }

  [[nodiscard]] uint64_t bytesHeld() const override {
    constexpr uint64_t kBytesPerRoot = 40;
    return graph_.bytes() + reader_.bytes() + numbering_.bytes() +
           kBytesPerRoot * (module_.roots.size() + module_.definitions.size());
  }

private:
  /// Offers to name the nodes that no other uses.
  void hintAtRoot() {
    constexpr size_t kMostNamed = 20;
    std::vector<inspect::Root> tops;
    appendRoots(tops);
    std::string names;
    for (size_t index = 0; index < std::min(tops.size(), kMostNamed); ++index)
      names += (index > 0 ? ", " : "") + speller_.name(tops[index].node);
    const Span name = Lexer(source, module_.definitions[0].span.byteBegin).next().span();
    hints.push_back({name, "Nothing reaches it.", "Add named metadata",
                     fmt::format("!named = !{{{}}}\n{}", names, sources.text(name))});
  }

  Events events_;
  Graph graph_;
  Module module_;
  Reader reader_;
  Numbering numbering_;
  Speller speller_;
  Picture picture_;
  std::optional<Result> result_;
  bool hasStarted_ = false;
  bool isRead_ = false;
};

std::vector<inspect::KeyKind> keyKinds() {
  std::vector<inspect::KeyKind> kinds;
  for (uint8_t tag = 0; tag <= static_cast<uint8_t>(schemas().back().kind); ++tag) {
    const auto kind = static_cast<Kind>(tag);
    const std::string_view name = kindName(kind);
    const bool isValue = kind > Kind::String && kind <= Kind::Digits;
    kinds.push_back({name, isValue                                          ? "value"
                           : kind == Kind::Tuple || kind == Kind::Chunk     ? "tuple"
                           : kind == Kind::String || kind == Kind::Distinct ? name
                                                                            : "debug info"});
  }
  return kinds;
}

constexpr std::array<inspect::Switch, 2> kSwitches = {{
    {"delaying", "Delay distinct nodes",
     "A distinct node under a uniqued one waits until the uniqued nodes are done. Without this, "
     "the walk is a plain post-order."},
    {"grouping", "Sort by kind",
     "Each block has its strings, then constants, distinct nodes and uniqued nodes. Without this, "
     "ids follow the walk."},
}};
constexpr std::array<std::string_view, 1> kCommentStarts = {";"};

} // namespace

const inspect::Language &language() {
  static const std::vector<inspect::KeyKind> kinds = keyKinds();
  static const inspect::Language metadata{
      .name = "metadata",
      .extension = ".ll",
      .switches = kSwitches,
      .words = words(),
      .keyKinds = kinds,
      .commentStarts = kCommentStarts,
      .nameBytes = "!#.",
      .start = [](const inspect::RunInput &input) -> std::unique_ptr<inspect::Run> {
        return std::make_unique<MetadataRun>(input);
      },
      .complete = complete,
      .usage = usage};
  return metadata;
}

} // namespace dagfold::metadata
