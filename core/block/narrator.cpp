#include "block/narrator.h"

#include <algorithm>

#include <fmt/format.h>

#include "block/spelling.h"
#include "inspect/clip.h"

namespace dagfold::block {
namespace {

constexpr size_t kNameBytes = 60;
constexpr size_t kNearBytes = 160;
constexpr size_t kMostNamedKills = 4;

std::string code(std::string_view text) {
  return fmt::format("`{}`", inspect::clip(text, kNameBytes));
}

std::string spellLaw(Op op, const Identity *law) {
  const std::string_view sign = rowOf(op).text;
  if (law == nullptr)
    return fmt::format("`{0}({0}x)` is `x`", sign);
  const std::string constant = std::to_string(law->constant);
  return fmt::format("`{} {} {}` is `{}`",
                     law->shape == Identity::Shape::ConstantLeft ? constant : "x", sign,
                     law->shape == Identity::Shape::ConstantRight ? constant : "x",
                     law->result ? std::to_string(*law->result) : "x");
}

} // namespace

template <typename Describe>
void Narrator::tell(Span span, ValueId value, std::string_view kind, std::string_view mark,
                    const Describe &describe) {
  run_.step(span, value, [&](inspect::StepSketch &step) {
    step.kind = kind;
    step.mark = mark;
    frame(step, value);
    step.sentence = describe(step);
    addTable(step, value, mark);
  });
}

void Narrator::frame(inspect::StepSketch &step, ValueId value) const {
  const Span span = step.span;
  const Span whole = statement_ ? statement_ : span;
  const std::string_view before = run_.sources.text({kMainFile, whole.byteBegin, span.byteBegin});
  const size_t cut = characterStart(before, before.size() - std::min(before.size(), kNearBytes));
  step.before = std::string(cut > 0 ? "…" : "").append(before.substr(cut));
  step.part = inspect::clip(run_.sources.text(span), kNearBytes);
  step.after =
      inspect::clip(run_.sources.text({kMainFile, span.byteEnd, whole.byteEnd}), kNearBytes);
  step.context = statement_ ? "numbering" : "removing dead code";
  step.result = numberOf(value);
}

std::string Narrator::labelsOn(ValueId value) const {
  std::string labels;
  for (const Symbol &symbol : dag_.symbols())
    if (symbol.current == value && labels.size() < kNearBytes)
      labels.append(labels.empty() ? "" : ", ") += symbol.name;
  return labels;
}

void Narrator::addTable(inspect::StepSketch &step, ValueId value, std::string_view mark) const {
  step.addTable("Value numbers", {"Number", "Value", "Labels"}, dag_.size(),
                value ? value.raw - 1 : 0, [&](uint32_t row) {
                  const ValueId id(row + 1);
                  const bool isGone = dag_[id].isKilled || dag_[id].isDead;
                  const std::string_view own = id == value ? mark : "";
                  return inspect::StepRow{{numberOf(id), spellKey(dag_, id), labelsOn(id)},
                                          std::string(isGone ? "removed" : own)};
                });
}

void Narrator::addedLeaf(Span span, ValueId leaf) {
  tell(span, leaf, "store", "new", [&](inspect::StepSketch &step) {
    if (dag_[leaf].kind == Kind::Constant)
      return fmt::format("The constant {} is new, so it becomes a leaf.",
                         code(labelOf(dag_, leaf)));
    return fmt::format(
        "{} has not been assigned yet. A leaf stands for what it held before the block.",
        code(step.part));
  });
}

void Narrator::added(Span span, ValueId value, bool shares) {
  tell(span, value, "store", "new", [&](inspect::StepSketch &) {
    const std::string key = code(spellKey(dag_, value));
    return shares ? fmt::format("The table has no {}, so it gets a new number and a node.", key)
                  : fmt::format("Sharing is off, so {} gets a new node without a lookup.", key);
  });
}

void Narrator::found(Span span, ValueId value, const Value &asked) {
  tell(span, value, "reuse", "hit", [&](inspect::StepSketch &) {
    const std::string key = spellKey(dag_, value);
    const std::string written =
        spellOperation(dag_, asked, numberOf(asked.left), numberOf(asked.right));
    if (written != key)
      return fmt::format("{} is {} with its operands swapped, and the table has that already.",
                         code(written), code(key));
    return fmt::format("The table has {} already, so it is not {} again.", code(key),
                       asked.kind == Kind::Load ? "loaded" : "computed");
  });
}

void Narrator::folded(Span span, ValueId result, const Value &asked) {
  tell(span, result, "fold", "rewritten", [&](inspect::StepSketch &step) {
    step.result = labelOf(dag_, result);
    const std::string right = asked.right ? labelOf(dag_, asked.right) : "";
    return fmt::format("{} has only constants, so it folds to {}.",
                       code(spellOperation(dag_, asked, labelOf(dag_, asked.left), right)),
                       code(step.result));
  });
}

void Narrator::simplified(Span span, ValueId result, Op op, const Identity *law) {
  tell(span, result, "fold", "rewritten", [&](inspect::StepSketch &step) {
    if (dag_[result].isLeaf())
      step.result = labelOf(dag_, result);
    return fmt::format("{} for every `x`, so this needs no operation.", spellLaw(op, law));
  });
}

void Narrator::forwarded(Span span, ValueId store) {
  tell(span, dag_[store].right, "reuse", "hit", [&](inspect::StepSketch &) {
    return fmt::format(
        "The store {} wrote this very element, so its value is known without a load.",
        code(numberOf(store)));
  });
}

void Narrator::stored(Span span, ValueId store, std::span<const ValueId> killed) {
  tell(span, store, "store", "new", [&](inspect::StepSketch &step) {
    if (killed.empty())
      return std::string(
          "A store is never shared. No load in the table can have read its element.");
    std::string loads;
    for (const ValueId load : killed.first(std::min(killed.size(), kMostNamedKills))) {
      loads.append(loads.empty() ? "" : ", ") += code(spellWhole(dag_, load, kNameBytes));
      step.otherMarks.push_back({load, "left"});
    }
    if (killed.size() > kMostNamedKills)
      loads += fmt::format(" and {} more", killed.size() - kMostNamedKills);
    return fmt::format("This store may change {}, so it kills {}: no later lookup finds {}.", loads,
                       killed.size() > 1 ? "those loads" : "that load",
                       killed.size() > 1 ? "them" : "it");
  });
}

void Narrator::labelled(Span span, SymbolId symbol, ValueId before) {
  const ValueId value = dag_[symbol].current;
  tell(span, value, "substitute", "rewritten", [&](inspect::StepSketch &step) {
    step.result.clear();
    const std::string name = code(dag_[symbol].name);
    const std::string number = code(numberOf(value));
    if (before == value)
      return fmt::format("{} labels {} already, so nothing changes.", name, number);
    if (before)
      return fmt::format("The label {} moves from {} to {}.", name, code(numberOf(before)), number);
    return fmt::format("{} becomes a label on {}.", name, number);
  });
}

void Narrator::yielded(Span span, ValueId value) {
  tell(span, value, "substitute", "rewritten", [&](inspect::StepSketch &) {
    return fmt::format("The value of this expression is {}.", code(numberOf(value)));
  });
}

void Narrator::removed(ValueId value) {
  tell(dag_[value].span, value, "delete", "removed", [&](inspect::StepSketch &step) {
    step.result.clear();
    return fmt::format("No live variable or store needs {}, so it is dead code.",
                       code(numberOf(value)));
  });
}

} // namespace dagfold::block
