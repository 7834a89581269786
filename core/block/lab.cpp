#include "block/lab.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "block/equivalence.h"
#include "block/numbering.h"
#include "block/rewriting.h"
#include "block/spelling.h"
#include "inspect/clip.h"
#include "inspect/reach.h"

namespace dagfold::block {
namespace {

constexpr auto kSwitches = std::to_array<inspect::Switch>({
    {"sharing", "Sharing", "Reuse a value that has been computed, loaded or stored before."},
    {"folding", "Constant folding", "Compute operations on constants."},
    {"commutativity", "Commutativity", "Give a + b and b + a one number."},
    {"identities", "Identities", "Apply laws such as x + 0 = x and x - x = 0."},
    {"dead-code", "Dead-code removal", "Leave out what no live variable or store needs."},
});

constexpr auto kKeyKinds = std::to_array<inspect::KeyKind>({{"variable", "variable"},
                                                            {"constant", "constant"},
                                                            {"array", "memory"},
                                                            {"operation", "operation"},
                                                            {"load", "memory"},
                                                            {"store", "memory"}});

constexpr auto kCommentStarts = std::to_array<std::string_view>({"//", "#"});
constexpr size_t kLabelBytes = 200;

std::vector<inspect::Word> makeWords() {
  std::vector<inspect::Word> words = {
      {"live", "keyword", "live x, y",
       "Names the variables that are needed after the block. Without it, all are."}};
  for (const Operator &row : operators())
    if (&row != &rowOf(Op::Negate))
      words.push_back({row.text, "operator", row.form, row.help});
  return words;
}

class BlockRun final : public inspect::Run {
public:
  using Run::Run;

  bool advance() override {
    if (!parser_.isAtEnd()) {
      try {
        if (const std::vector<Action> &statement = parser_.next(); !statement.empty())
          numbering_.perform(statement);
      } catch (const Abandon &) {
        return false;
      }
      return false;
    }
    numbering_.finish();
    // Without one of its statements, a block would mean something else.
    if (reporter.errorCount() == 0)
      rewriting_.write();
    return true;
  }

  void appendRoots(std::vector<inspect::Root> &roots) const override {
    std::vector<bool> isReached(dag_.size() + 1);
    const auto add = [&](ValueId value, std::string label) {
      isReached[value.raw] = true;
      roots.push_back({value, std::move(label)});
    };
    for (const SymbolId id : dag_.assigned)
      if (const Symbol &symbol = dag_[id]; !numbering_.hasDroppedLabels() || dag_.isLive(symbol))
        add(symbol.current, inspect::clip(symbol.name, kLabelBytes));
    for (const auto &[value, span] : dag_.yielded)
      add(value, fmt::format("line {}", sources.line(kMainFile, span.byteBegin)));
    for (ValueId id(1); id.raw <= dag_.size(); ++id.raw)
      if (const Value &value = dag_[id]; !value.isDead)
        for (const ValueId operand : {value.left, value.right, value.memory})
          isReached[operand.raw] = true;
    // What has lost its labels, or has none yet.
    for (ValueId id(1); id.raw <= dag_.size(); ++id.raw)
      if (!isReached[id.raw] && !dag_[id].isLeaf() && !dag_[id].isDead)
        add(id, "");
    for (const ValueId operand : numbering_.operands())
      if (!isReached[operand.raw])
        add(operand, "");
  }

  [[nodiscard]] inspect::NodeLook look(ValueId node) const override {
    return {kKeyKinds[static_cast<size_t>(dag_[node].kind)].pool,
            inspect::clip(labelOf(dag_, node), kLabelBytes)};
  }
  void appendChildren(ValueId node, std::vector<ValueId> &children) const override {
    for (const ValueId operand : {dag_[node].memory, dag_[node].left, dag_[node].right})
      if (operand)
        children.push_back(operand);
  }
  [[nodiscard]] std::string edgeLabel(ValueId node, uint32_t childIndex) const override {
    constexpr auto kLabels = std::to_array({"array", "index", "value"});
    return dag_[node].memory ? kLabels[childIndex] : "";
  }
  [[nodiscard]] std::string text(ValueId node, size_t mostBytes) const override {
    return spellWhole(dag_, node, mostBytes);
  }

  [[nodiscard]] uint32_t lineCount() const override { return rewriting_.lineCount(); }
  [[nodiscard]] inspect::Line line(uint32_t index) const override { return rewriting_.line(index); }
  void writeLine(uint32_t index, std::string &text) const override {
    rewriting_.writeLine(index, text);
  }
  [[nodiscard]] std::string remark(uint32_t index) const override {
    return rewriting_.remark(index);
  }
  [[nodiscard]] std::string headline() const override {
    if (reporter.errorCount() > 0)
      return "not rewritten, because of the errors";
    const uint64_t before = numbering_.operationCount();
    return fmt::format("{} operation{} before, {} after", withCommas(before),
                       before == 1 ? "" : "s", withCommas(rewriting_.operationCount()));
  }
  [[nodiscard]] std::vector<inspect::Figure> figures() const override {
    std::vector<inspect::Root> roots;
    appendRoots(roots);
    std::vector<ValueId> nodes(roots.size());
    std::ranges::transform(roots, nodes.begin(), &inspect::Root::node);
    return {{"operationsBefore", numbering_.operationCount()},
            {"operationsAfter", rewriting_.operationCount()},
            {"nodes", inspect::Reach(*this, nodes).size()}};
  }
  [[nodiscard]] std::optional<std::string> differenceFrom(const Run &original) const override {
    return findDifference(dag_, static_cast<const BlockRun &>(original).dag_);
  }
  void describeEnd(inspect::StepSketch &step) const override { narrator_.addTable(step, {}, ""); }

  [[nodiscard]] uint32_t entryOf(ValueId node) const override { return dag_[node].entry; }
  [[nodiscard]] std::string entryText(uint32_t entry) const override {
    return inspect::clip(spellKey(dag_, ValueId(interner.note(entry, 0))), kLabelBytes);
  }
  [[nodiscard]] std::string explainExtra(const Key &key) const override {
    return static_cast<Kind>(key.tag) == Kind::Operation
               ? fmt::format("the operator {}", rowOf(static_cast<Op>(key.extra)).text)
               : "unused";
  }
  [[nodiscard]] std::string explainWord(const Key &key, size_t index) const override {
    const auto kind = static_cast<Kind>(key.tag);
    if (kind == Kind::Constant)
      return fmt::format("{} half of {}", index == 0 ? "low" : "high",
                         readInteger(key.words.data()));
    if (kind != Kind::Operation && index == 0)
      return "number of the name " + inspect::clip(dag_[SymbolId(key.words[0])].name, kLabelBytes);
    return "value number of " + text(ValueId(key.words[index]), 60);
  }
  [[nodiscard]] uint64_t bytesHeld() const override { return dag_.bytes() + parser_.bytes(); }

private:
  const Switches switches_{isOn("sharing"), isOn("folding"), isOn("commutativity"),
                           isOn("identities"), isOn("dead-code")};
  Dag dag_;
  Parser parser_{*this};
  Narrator narrator_{*this, dag_};
  Numbering numbering_{*this, dag_, narrator_, switches_};
  Rewriting rewriting_{*this, dag_, narrator_, !switches_.removesDeadCode};
};

} // namespace

const inspect::Language &language() {
  static const std::vector<inspect::Word> words = makeWords();
  static const inspect::Language block{
      .name = "block",
      .extension = ".tac",
      .switches = kSwitches,
      .words = words,
      .keyKinds = kKeyKinds,
      .commentStarts = kCommentStarts,
      .start = [](const inspect::RunInput &input) -> std::unique_ptr<inspect::Run> {
        return std::make_unique<BlockRun>(input);
      }};
  return block;
}

} // namespace dagfold::block
