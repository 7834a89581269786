#include "block/rewriting.h"

#include <fmt/format.h>

#include "block/spelling.h"
#include "inspect/clip.h"

namespace dagfold::block {

bool Rewriting::isKept(const Symbol &symbol) const {
  return !symbol.isArray && (keepsAllVariables_ || dag_.isLive(symbol));
}

void Rewriting::findUses() {
  homes_.resize(dag_.size() + 1);
  lastUses_.resize(dag_.size() + 1);
  takers_.resize(dag_.size() + 1);
  isWritten_.resize(dag_.symbols().size() + 1);
  for (ValueId id(1); id.raw <= dag_.size(); ++id.raw) {
    const Value &value = dag_[id];
    if (value.kind == Kind::Input)
      homes_[id.raw].symbol = value.symbol;
    if (!value.isDead)
      lastUses_[value.left.raw] = lastUses_[value.right.raw] = id.raw;
  }
  for (const Yielded &expression : dag_.yielded)
    lastUses_[expression.value.raw] = UINT32_MAX;
  for (const SymbolId symbol : dag_.assigned)
    if (isKept(dag_[symbol]))
      lastUses_[dag_[symbol].current.raw] = UINT32_MAX;
  // Number 0 stands for a variable whose old value is never read.
  lastUses_[0] = 0;
  for (const SymbolId symbol : dag_.assigned)
    if (const ValueId last = dag_[symbol].current; isKept(dag_[symbol]) && !takers_[last.raw] &&
                                                   lastUses_[dag_[symbol].initial.raw] <= last.raw)
      takers_[last.raw] = symbol;
}

Rewriting::Home Rewriting::newTemporary() {
  while (dag_.find(nameOf({.temporary = ++lastTemporary_}, {}))) {
  }
  return {.temporary = lastTemporary_};
}

/// A variable that ends with the value; else its first name, if that is free; else a temporary.
Rewriting::Home Rewriting::homeFor(ValueId value) {
  SymbolId symbol = takers_[value.raw];
  if (const SymbolId first = dag_[value].firstLabel;
      !symbol && first && !isKept(dag_[first]) && !isWritten_[first.raw] &&
      lastUses_[dag_[first].initial.raw] <= value.raw)
    symbol = first;
  if (!symbol)
    return newTemporary();
  isWritten_[symbol.raw] = true;
  return {symbol};
}

void Rewriting::write() {
  findUses();
  for (ValueId id(1); id.raw <= dag_.size(); ++id.raw) {
    const Value &value = dag_[id];
    if (value.isLeaf() || value.isDead)
      continue;
    ++operationCount_;
    if (value.kind != Kind::Store)
      homes_[id.raw] = homeFor(id);
    add({Statement::Kind::Compute, id, value.span, homes_[id.raw], homes_[value.left.raw],
         homes_[value.right.raw]});
  }
  for (const auto &[value, span] : dag_.yielded)
    add({.kind = Statement::Kind::Yield, .value = value, .span = span, .left = homes_[value.raw]});
  writeCopies();
  if (dag_.liveStatement)
    lines_.push_back({.kind = Statement::Kind::Live, .span = dag_.liveStatement});
}

// The copies stand for one simultaneous assignment. A variable is written once no other copy still
// reads its old value. What is then left are cycles, as in a swap, and a temporary opens each.
void Rewriting::writeCopies() {
  const auto isWaiting = [&](SymbolId symbol) {
    return isKept(dag_[symbol]) && !isWritten_[symbol.raw] &&
           dag_[symbol].current != dag_[symbol].initial;
  };
  std::vector<uint32_t> readers(dag_.size() + 1);
  for (const SymbolId symbol : dag_.assigned)
    readers[dag_[symbol].current.raw] += isWaiting(symbol) ? 1 : 0;
  // Writes a copy, then each that it was the last to hold up.
  const auto copyFrom = [&](SymbolId symbol) {
    do {
      const ValueId value = dag_[symbol].current;
      isWritten_[symbol.raw] = true;
      add({Statement::Kind::Copy, value, dag_[symbol].assignment, {symbol}, homes_[value.raw]});
      const bool isFreed = --readers[value.raw] == 0 && dag_[value].kind == Kind::Input;
      symbol = isFreed ? dag_[value].symbol : SymbolId();
    } while (symbol && isWaiting(symbol));
  };
  for (const SymbolId symbol : dag_.assigned)
    if (isWaiting(symbol) && readers[dag_[symbol].initial.raw] == 0)
      copyFrom(symbol);
  for (const SymbolId symbol : dag_.assigned) {
    if (!isWaiting(symbol))
      continue;
    const ValueId old = dag_[symbol].initial;
    homes_[old.raw] = newTemporary();
    add({Statement::Kind::Save, old, dag_[old].span, homes_[old.raw], {symbol}});
    copyFrom(symbol);
  }
}

void Rewriting::add(const Statement &statement) {
  run_.budget.charge(1);
  lines_.push_back(statement);
  run_.step(statement.span, statement.value, [&](inspect::StepSketch &step) {
    step.kind = "substitute";
    step.context = "writing the block out";
    writeLine(lineCount() - 1, step.part);
    step.sentence = reasonFor(statement);
    narrator_.addTable(step, statement.value, "rewritten");
    step.addTable("Rewritten block", {"Statement"}, lineCount(), lineCount() - 1,
                  [&](uint32_t row) {
                    inspect::StepRow shown{{""}, row + 1 == lineCount() ? "new" : ""};
                    writeLine(row, shown.cells[0]);
                    return shown;
                  });
  });
}

std::string Rewriting::reasonFor(const Statement &statement) const {
  constexpr size_t kTargetBytes = 60;
  const std::string number = numberOf(statement.value);
  if (statement.kind == Statement::Kind::Yield)
    return fmt::format("The expression's value, `{}`, is read off.", number);
  if (dag_[statement.value].kind == Kind::Store)
    return fmt::format("The store `{}` keeps its place among the loads and stores.", number);
  const std::string target = inspect::clip(nameOf(statement.target, {}), kTargetBytes);
  if (statement.kind == Statement::Kind::Copy)
    return fmt::format("`{}` must end with `{}`, which takes only a copy.", target, number);
  if (statement.kind == Statement::Kind::Save)
    return fmt::format("Variables swap their values, so `{}` first keeps `{}`.", target, number);
  if (!statement.target.symbol)
    return fmt::format("No variable is free to hold `{}`, so the temporary `{}` does.", number,
                       target);
  return fmt::format("`{}` is computed into its label, `{}`.", number, target);
}

/// A constant has no home, and stands for itself.
std::string Rewriting::nameOf(Home home, ValueId value) const {
  if (home.symbol)
    return std::string(dag_[home.symbol].name);
  if (home.temporary != 0)
    return std::string("t") += std::to_string(home.temporary);
  return value ? labelOf(dag_, value) : "";
}

inspect::Line Rewriting::line(uint32_t index) const {
  const Statement &statement = lines_[index];
  std::string name = nameOf(statement.target, {});
  if (statement.kind == Statement::Kind::Live)
    name = "live";
  else if (statement.kind == Statement::Kind::Yield)
    name = "value";
  else if (name.empty())
    name = dag_[dag_[statement.value].symbol].name;
  return {std::move(name), statement.value, statement.span};
}

void Rewriting::writeLine(uint32_t index, std::string &text) const {
  const Statement &statement = lines_[index];
  if (statement.kind == Statement::Kind::Live) {
    text += "live";
    std::string_view separator = " ";
    for (const Symbol &symbol : dag_.symbols())
      if (symbol.isListedLive)
        text.append(std::exchange(separator, ", ")) += symbol.name;
    return;
  }
  if (const std::string target = nameOf(statement.target, {}); !target.empty())
    text.append(target) += " = ";
  const Value &value = dag_[statement.value];
  text += statement.kind == Statement::Kind::Compute
              ? spellOperation(dag_, value, nameOf(statement.left, value.left),
                               nameOf(statement.right, value.right))
              : nameOf(statement.left, statement.value);
}

std::string Rewriting::remark(uint32_t index) const {
  const Statement &statement = lines_[index];
  if (statement.kind != Statement::Kind::Compute || dag_[statement.value].repeats == 0)
    return "";
  const uint32_t times = dag_[statement.value].repeats + 1;
  return fmt::format("written {}", times == 2 ? "twice" : withCommas(times) + " times");
}

} // namespace dagfold::block
