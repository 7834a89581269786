#include "seldag/names.h"

#include <utility>

#include <fmt/format.h>

#include "seldag/terms.h"

namespace dagfold::seldag {

void Names::beginScope() {
  while (bindings_.size() < script_.names.size())
    bindings_.push({});
  ++scopeCount_;
  lastNumber_ = 0;
  if (!bindNumber(0, graph_.entryToken))
    graph_[graph_.entryToken].label = {};
}

std::string Names::quoted(NameId name) const { return inspect::clip(text(name), kQuotedBytes); }

bool Names::bindNumber(uint32_t number, NodeId node) {
  const NameId name = script_.nameTable.findNumbered(scopeCount_ - 1, number);
  if (name && about(name).definition != 0)
    return false;
  if (name)
    (*this)[name] = {Value(node), Binding::State::Bound};
  return true;
}

Label Names::newLabel(NodeId node) {
  while (!bindNumber(++lastNumber_, node)) {
  }
  return Label::ofNumber(lastNumber_);
}

bool Names::follow(Binding &binding) {
  const NodeId survivor = graph_.shortenTo(binding.value.node());
  binding.value = Value(survivor, binding.value.result());
  return graph_[survivor].isLive();
}

void Names::refuse(const Term &term) {
  const Binding &binding = bindings_[term.number];
  const Span span = term.range.span();
  const std::string name = quoted(term.name());
  if (binding.state == Binding::State::Failed)
    throw Abandon();
  if (binding.state != Binding::State::Bound) {
    if (const uint32_t definition = about(term.name()).definition)
      run_.reporter.abandon(
          "used-early", span,
          fmt::format(
              "'{}' is used before its line, which only nodes with no command between them may do",
              name),
          {{script_.statements[definition - 1].range.span(), "it is defined here"}});
    run_.reporter.abandon("unknown-name", span, fmt::format("no node is named '{}'", name));
  }
  const Node &node = graph_[binding.value.node()];
  if (!node.isLive())
    run_.reporter.abandon("deleted-node", span, fmt::format("'{}' has been deleted", name),
                          {{node.range.span(), "nothing used it after this"}});
  const Types types = binding.isWhole ? node.form.types : graph_.type(binding.value);
  run_.reporter.abandon("no-result", span,
                        fmt::format("'{}' has no result {}: its results, counted from 0, are {}",
                                    name, std::max<uint32_t>(term.result, binding.value.result()),
                                    graph_.symbols.text(types)));
}

} // namespace dagfold::seldag
