#pragma once

#include <cstdint>
#include <span>

#include "inspect/run.h"
#include "seldag/builder.h"
#include "seldag/names.h"
#include "seldag/printer.h"
#include "seldag/typing.h"

namespace dagfold::seldag {

/// Turns the terms of a statement into values.
class Evaluator {
public:
  Evaluator(inspect::Run &run, Script &script, Names &names, Builder &builder,
            const Printer &printer)
      : inference(script, builder.graph, names), run_(run), script_(script),
        symbols_(script.symbols), graph_(builder.graph), names_(names), builder_(builder),
        printer_(printer) {}

  /// Builds whole terms, whose types are known, and gives the values of those at the top. They hold
  /// until the next call. With `isLine` the last term is a line's own, which `label` names.
  std::span<const Value> build(std::span<const Term> terms, bool isLine = false, Label label = {});
  /// As `build`, but makes nothing. A node that the map lacks gives none, as do its users.
  std::span<const Value> lookUp(std::span<const Term> terms);

  /// The form of a term that is no name, with its constant read.
  Form formOf(const Term &term);
  /// Abandons the statement unless the operands, which are the last values, suit the form.
  void check(const Form &form, std::span<const Value> operands, Range range);
  /// Where the last values were written.
  [[nodiscard]] Range rangeOf(size_t index, size_t count) const {
    return ranges_[static_cast<uint32_t>(ranges_.size() - count + index)];
  }

  [[nodiscard]] uint64_t bytes() const {
    return values_.bytes() + ranges_.bytes() + inference.bytes();
  }

  Inference inference;

private:
  Value valueOfName(const Term &term, bool makes);
  Value buildLine(const Form &form, Label label);
  void readConstant(Form &form, std::string_view digits, Range range);
  void replaceLast(uint32_t count, Value value, const Term &term);

  inspect::Run &run_;
  Script &script_;
  Symbols &symbols_;
  Graph &graph_;
  Names &names_;
  Builder &builder_;
  const Printer &printer_;
  Store<Value> values_;
  /// Where each value is written.
  Store<Range> ranges_;
};

} // namespace dagfold::seldag
