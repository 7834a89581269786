#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "seldag/builder.h"

namespace dagfold::seldag {

/// A node that is asked for. None that folds has more than three operands.
struct Call {
  Call(const Form &form, std::span<const Value> operands)
      : form(form), count(static_cast<uint32_t>(operands.size())) {
    copyFew(operands, this->operands.data());
  }
  [[nodiscard]] std::span<const Value> all() const { return {operands.data(), count}; }

  Form form;
  std::array<Value, 3> operands;
  uint32_t count;
};

/// With a value, the call has folded. With only a reason, it has been rewritten.
struct Outcome {
  Value value;
  /// A clause, for a step.
  std::string_view reason;
};

/// Whether a node is of those that `fold` takes.
bool mayFold(const Graph &graph, const Form &form, std::span<const Value> operands);

/// Applies the first rule that fits. tests/seldag compares each rule with libLLVM's `getNode`.
Outcome fold(Builder &builder, Call &call);

} // namespace dagfold::seldag
