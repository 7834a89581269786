#pragma once

#include <span>

#include "seldag/graph.h"
#include "seldag/narrator.h"
#include "seldag/tally.h"
#include "source/limits.h"

namespace dagfold::seldag {

/// What `getNode` is to LLVM: folds a node if it can, else finds it, else makes it.
class Builder {
public:
  /// `newLabel` names a node that the script does not.
  Builder(Graph &graph, Budget &budget, Tally &tally, bool folds,
          std::function<Label(NodeId)> newLabel);

  /// The operands suit the opcode. `label` is for the node, if one is made.
  Value get(const Form &form, std::span<const Value> operands, Label label = {});
  /// A leaf, which is found or made without a step.
  Value leaf(const Form &form);
  Value constant(Form form, const Integer &value) {
    form.payload = graph.symbols.payload(value);
    return leaf(form);
  }

  /// These have only their opcodes.
  struct Forms {
    Form constant, opaqueConstant, undef, poison, bitAnd, bitOr, bitXor, truncate, freeze;
  };

  Graph &graph;
  Budget &budget;
  const Forms forms;
  Narrator *narrator = nullptr;
  /// The term that is being built.
  Range range;

private:
  Value findOrMake(const Form &form, std::span<const Value> operands, Label label);
  NodeId make(const Form &form, std::span<const Value> operands, Label label, bool isMapped);
  void reconcile(Form &kept, const Form &asked);

  Tally &tally_;
  bool folds_;
  std::function<Label(NodeId)> newLabel_;
};

} // namespace dagfold::seldag
