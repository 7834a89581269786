#pragma once

#include <span>
#include <string>
#include <string_view>

#include "block/dag.h"

namespace dagfold::block {

/// Puts the steps of a run into words, each with the value-number table beside it. Nothing is
/// spelt unless the step is shown.
class Narrator {
public:
  Narrator(inspect::Run &run, const Dag &dag) : run_(run), dag_(dag) {}

  /// The steps that follow belong to this statement. Without one, each stands alone.
  void enter(Span statement) { statement_ = statement; }

  void addedLeaf(Span span, ValueId leaf);
  void added(Span span, ValueId value, bool shares);
  /// `asked` is the operation as it was written here.
  void found(Span span, ValueId value, const Value &asked);
  void folded(Span span, ValueId result, const Value &asked);
  /// Without a `law`, a unary operator has undone itself.
  void simplified(Span span, ValueId result, Op op, const Identity *law);
  void forwarded(Span span, ValueId store);
  void stored(Span span, ValueId store, std::span<const ValueId> killed);
  void labelled(Span span, SymbolId symbol, ValueId before);
  void yielded(Span span, ValueId value);
  void removed(ValueId value);

  /// Adds the table, with `value`'s row in sight and marked.
  void addTable(inspect::StepSketch &step, ValueId value, std::string_view mark) const;

private:
  template <typename Describe>
  void tell(Span span, ValueId value, std::string_view kind, std::string_view mark,
            const Describe &describe);
  void frame(inspect::StepSketch &step, ValueId value) const;
  [[nodiscard]] std::string labelsOn(ValueId value) const;

  inspect::Run &run_;
  const Dag &dag_;
  Span statement_;
};

} // namespace dagfold::block
