#include "seldag/typing.h"

#include <fmt/format.h>

#include "seldag/terms.h"

namespace dagfold::seldag {

Inference::Inference(Script &script, Graph &graph, Names &names)
    : script_(script), symbols_(script.symbols), graph_(graph), names_(names),
      bit_(symbols_.type("i1")), word_(symbols_.type("i32")) {}

Shape Inference::shapeOf(const Term &term) const {
  return term.is == Term::Is::Node ? symbols_.row(term.form).shape : Shape::Leaf;
}

Types Inference::ownType(const Term &term) {
  if (term.is != Term::Is::Name)
    return term.form.types;
  Types &presumed = names_[term.name()].presumed;
  if (term.form.types) {
    presumed = presumed ? presumed : term.form.types;
    return term.form.types;
  }
  const Value value = names_.find(term);
  if (value)
    return graph_.type(value);
  if (names_.about(term.name()).isNumbered)
    return {};
  return term.result > 0 ? symbols_.chain : presumed;
}

void Inference::gather(std::span<Term> terms) {
  slots_.truncate(0);
  stack_.truncate(0);
  for (const Term &term : terms) {
    const Shape shape = shapeOf(term);
    Slot slot{.own = ownType(term)};
    const uint32_t first = stack_.size() - term.operandCount();
    for (uint32_t position = 0; position < term.operandCount(); ++position) {
      Slot &operand = slots_[stack_[first + position]];
      operand.parent = slots_.size();
      operand.position = position;
      // An opcode that is not known is taken to give the type of its first value.
      const Types type = operand.own ? symbols_.at(operand.own, 0) : Types();
      const bool isValue = shape == Shape::Any && type != symbols_.chain && type != symbols_.glue;
      if (!slot.tied && (isValue || isTied(shape, position)))
        slot.tied = type;
    }
    slot.own = slot.own || shape == Shape::Compare ? slot.own : slot.tied;
    stack_.truncate(first);
    stack_.push(slots_.push(slot));
  }
  for (uint32_t position = 0; position < stack_.size(); ++position) {
    slots_[stack_[position]].parent = kTop;
    slots_[stack_[position]].position = position;
  }
}

Types Inference::typeOfOperand(std::span<const Term> terms, const Slot &slot, bool isLast) {
  const Slot &parent = slots_[slot.parent];
  const Shape shape = shapeOf(terms[slot.parent]);
  const Types result = parent.own ? symbols_.at(parent.own, 0) : Types();
  if (shape == Shape::Compare)
    return parent.tied;
  if (isTied(shape, slot.position))
    return result;
  if (!isLast)
    return {};
  if (shape == Shape::Select)
    return bit_;
  if (shape == Shape::Extend || shape == Shape::Truncate) {
    const uint32_t width = result ? symbols_.width(result) : 0;
    if (width == 0)
      return result ? result : word_;
    if (shape == Shape::Extend)
      return width > 32 ? word_ : width > 8 ? symbols_.type("i8") : bit_;
    return width < 32 ? word_ : symbols_.type(fmt::format("i{}", 2 * width));
  }
  const bool hasChain =
      parent.own &&
      symbols_.at(parent.own, symbols_.count(parent.own) > 1 && result != symbols_.chain ? 1 : 0) ==
          symbols_.chain;
  if (script_.isFragment && hasChain && slot.position == 0)
    return symbols_.chain;
  return result == symbols_.chain || result == symbols_.glue ? Types() : result;
}

void Inference::spread(std::span<Term> terms, const std::function<Types(uint32_t)> &wanted,
                       bool isLast) {
  for (auto index = static_cast<uint32_t>(terms.size()); index-- > 0;) {
    Term &term = terms[index];
    Slot &slot = slots_[index];
    const Shape shape = shapeOf(term);
    // A node that a message leaves out has a type that can only be guessed. Each use guesses for
    // itself, so that a wrong guess is no error at the next.
    const bool isUnknown = term.is == Term::Is::Name && !slot.own;
    const bool isVariable = isUnknown && !names_.about(term.name()).isNumbered;
    if (isUnknown && !isVariable && term.result > 0 && isLast && slot.parent != kTop &&
        shapeOf(terms[slot.parent]) == Shape::Any)
      slot.own = symbols_.chain;
    if (isVariable)
      slot.own = names_[term.name()].presumed;
    if (!slot.own)
      slot.own = slot.parent == kTop ? wanted(slot.position) : typeOfOperand(terms, slot, isLast);
    if (!slot.own && isLast && shape != Shape::Extend && shape != Shape::Truncate)
      slot.own = shape == Shape::Compare ? bit_ : word_;
    if (isVariable)
      names_[term.name()].presumed = slot.own;
    if (isLast && shape == Shape::Compare && !slot.tied)
      slot.tied = word_;
    if (isLast && (term.is != Term::Is::Name || !names_.find(term)))
      term.form.types = slot.own;
  }
}

// The first round guesses nothing. It lets a variable's type reach its other uses.
void Inference::infer(std::span<Term> terms, const std::function<Types(uint32_t)> &wanted) {
  for (const bool isLast : {false, true}) {
    gather(terms);
    spread(terms, wanted, isLast);
  }
}

std::optional<Misfit> findMisfit(const Graph &graph, const Printer &printer, const Form &form,
                                 std::span<const Value> operands) {
  const Symbols &symbols = graph.symbols;
  const Opcode &row = symbols.row(form);
  const Shape shape = row.shape;
  const size_t count = operands.size();
  if (shape == Shape::Any)
    return std::nullopt;
  if (shape != Shape::Chains && count != arityOf(shape))
    return Misfit{"operand-count",
                  fmt::format("'{}' takes {} operand{}, not {}, as in: {}", row.name,
                              arityOf(shape), arityOf(shape) == 1 ? "" : "s", count, row.form),
                  count};
  if (row.op != Op::EntryToken && symbols.count(form.types) > 1)
    return Misfit{"type-mismatch",
                  fmt::format("'{}' has one result, not {}", row.name, symbols.count(form.types)),
                  count};
  const auto misfit = [&](size_t index, std::string_view need) {
    return Misfit{"type-mismatch",
                  fmt::format("'{}' has type {}, but {}",
                              inspect::clip(printer.operand(operands[index]), kQuotedBytes),
                              symbols.text(graph.type(operands[index])), need),
                  index};
  };
  const Types tied = shape == Shape::Compare ? graph.type(operands[0]) : form.types;
  for (uint32_t index = 0; index < count; ++index) {
    if (isTied(shape, index) && graph.type(operands[index]) != tied)
      return misfit(index, fmt::format("this '{}' needs {}", row.name, symbols.text(tied)));
  }
  if (shape == Shape::Extend || shape == Shape::Truncate) {
    const uint32_t from = symbols.width(graph.type(operands[0]));
    const uint32_t to = symbols.width(form.types);
    if ((from == 0) != (to == 0) || (shape == Shape::Extend ? from > to : from < to))
      return misfit(0,
                    fmt::format("'{}' cannot make {} of that", row.name, symbols.text(form.types)));
  }
  if (shape == Shape::Compare && graph.op(operands[2]) != Op::Condition)
    return misfit(2, "a condition code such as 'setlt' belongs here");
  if (shape == Shape::InRegister && graph.op(operands[1]) != Op::ValueType)
    return misfit(1, "a type such as 'i8' belongs here");
  return std::nullopt;
}

} // namespace dagfold::seldag
