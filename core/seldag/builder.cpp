#include "seldag/builder.h"

#include <utility>

#include "seldag/folds.h"
#include "seldag/memory.h"

namespace dagfold::seldag {
namespace {

Builder::Forms formsIn(Symbols &symbols) {
  return {symbols.form("Constant"), symbols.form("OpaqueConstant"),
          symbols.form("undef"),    symbols.form("poison"),
          symbols.form("and"),      symbols.form("or"),
          symbols.form("xor"),      symbols.form("truncate"),
          symbols.form("freeze")};
}

} // namespace

Builder::Builder(Graph &graph, Budget &budget, Tally &tally, bool folds,
                 std::function<Label(NodeId)> newLabel)
    : graph(graph), budget(budget), forms(formsIn(graph.symbols)), tally_(tally), folds_(folds),
      newLabel_(std::move(newLabel)) {}

Value Builder::get(const Form &form, std::span<const Value> operands, Label label) {
  if (!folds_ || !mayFold(graph, form, operands))
    return findOrMake(form, operands, label);
  // A rewritten node is folded in turn. After a `replace` that can go on through any depth.
  for (Call call(form, operands);;) {
    const Call asked = call;
    const Outcome outcome = fold(*this, call);
    if (outcome.reason.empty())
      return findOrMake(call.form, call.all(), label);
    budget.charge(1);
    if (outcome.value) {
      ++tally_.folds;
      if (narrator != nullptr)
        narrator->folded(range, asked.form, asked.all(), outcome.value, outcome.reason);
      return outcome.value;
    }
    if (narrator != nullptr)
      narrator->rewritten(range, asked.form, asked.all(), call.form, call.all(), outcome.reason);
  }
}

NodeId Builder::make(const Form &form, std::span<const Value> operands, Label label,
                     bool isMapped) {
  const NodeId node = graph.add(form, operands, range);
  if (isMapped)
    graph.enter(node);
  const bool needsLabel = !operands.empty() || !isMapped || graph.symbols.count(form.types) > 1;
  graph[node].label = !label && needsLabel ? newLabel_(node) : label;
  return node;
}

Value Builder::leaf(const Form &form) {
  if (graph.symbols.row(form).op == Op::EntryToken)
    return Value(graph.entryToken);
  const bool isMapped = graph.isMapped(form, 0);
  const NodeId known = isMapped ? graph.request(form, {}) : NodeId();
  if (known)
    reconcile(graph[known].form, form);
  return Value(known ? known : make(form, {}, {}, isMapped));
}

Value Builder::findOrMake(const Form &form, std::span<const Value> operands, Label label) {
  const bool isMapped = graph.isMapped(form, operands.size());
  if (const NodeId known = isMapped ? graph.request(form, operands) : NodeId()) {
    tally_.hits += operands.empty() ? 0 : 1;
    const Form before = graph[known].form;
    reconcile(graph[known].form, form);
    if (narrator != nullptr)
      narrator->found(range, form, operands, known, before);
    return Value(known);
  }
  const NodeId node = make(form, operands, label, isMapped);
  if (narrator != nullptr)
    narrator->made(range, node);
  return Value(node);
}

void Builder::reconcile(Form &kept, const Form &asked) {
  kept.flags &= asked.flags;
  if (kept.detail == asked.detail || kept.kind != Kind::Memory)
    return;
  Symbols &symbols = graph.symbols;
  const std::string_view twin = symbols.text(asked.detail);
  budget.chargeBytes(4 * (twin.size() + symbols.text(kept.detail).size()));
  kept.detail =
      symbols.payload(withBetterAlignment(withCommonRange(symbols.text(kept.detail), twin), twin));
}

} // namespace dagfold::seldag
