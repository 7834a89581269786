#include "seldag/evaluator.h"

#include <algorithm>

#include <fmt/format.h>

#include "seldag/payloads.h"
#include "seldag/terms.h"

namespace dagfold::seldag {

void Evaluator::readConstant(Form &form, std::string_view digits, Range range) {
  const auto refuse = [&](std::string_view why) {
    run_.reporter.abandon("bad-constant", range.span(),
                          fmt::format("'{}' is no constant of type {}{}",
                                      inspect::clip(digits, kQuotedBytes),
                                      symbols_.text(form.types), why));
  };
  run_.budget.chargeBytes(digits.size());
  if (symbols_.row(form).op == Op::ConstantFP) {
    const std::optional<std::string> text = floatingPayload(digits, symbols_.text(form.types));
    if (!text)
      refuse("");
    form.payload = symbols_.payload(*text);
    return;
  }
  const uint32_t width = symbols_.width(form.types);
  if (width > Integer::kMostBits)
    run_.reporter.abandon(
        "limit-size", range.span(),
        fmt::format("this constant is past the limit of {} bits", withCommas(Integer::kMostBits)));
  bool wraps = false;
  const std::optional<Integer> value =
      width > 0 ? Integer::read(digits, width, wraps) : std::nullopt;
  if (!value)
    refuse(digits.find('.') != std::string_view::npos ? "; give it a floating type, as in 1.5:f64"
                                                      : "");
  if (wraps)
    run_.reporter.add({Severity::Warning, "constant-wraps", range.span(),
                       fmt::format("{} does not fit in {} bits, and wraps to {}",
                                   inspect::clip(digits, kQuotedBytes), width, value->text())});
  form.payload = symbols_.payload(*value);
}

Form Evaluator::formOf(const Term &term) {
  Form form = term.form;
  if (!form.types)
    run_.reporter.abandon("needs-type", term.range.span(),
                          fmt::format("nothing says what type this gives; write one, as in {}:i16",
                                      symbols_.name(form.opcode)));
  if (term.is == Term::Is::Number) {
    form = symbols_.isFloating(form.types) ? symbols_.form("ConstantFP") : builder_.forms.constant;
    form.types = term.form.types;
    readConstant(form, symbols_.text(term.form.payload), term.range);
    return form;
  }
  const Op op = symbols_.row(form).op;
  if ((isInteger(op) || op == Op::ConstantFP) &&
      !(form.payload && symbols_.isInteger(form.payload))) {
    const std::string_view text = form.payload ? symbols_.text(form.payload) : "";
    readConstant(form, text.starts_with('<') ? text.substr(1, text.size() - 2) : text, term.range);
    form.detail = {};
  }
  return form;
}

void Evaluator::check(const Form &form, std::span<const Value> operands, Range range) {
  if (const std::optional<Misfit> misfit = findMisfit(graph_, printer_, form, operands)) {
    const Range blamed =
        misfit->operand < operands.size() ? rangeOf(misfit->operand, operands.size()) : range;
    run_.reporter.abandon(misfit->code, blamed.span(), misfit->message);
  }
}

// A name that no line defines is a leaf with that name for its opcode, as `undef:i32` is.
Value Evaluator::valueOfName(const Term &term, bool makes) {
  const NameId name = term.name();
  const Value known = names_.find(term);
  const Types types = term.form.types;
  const Name &about = names_.about(name);
  const auto mention = [&](Value value, inspect::Role role) {
    const uint32_t length = about.range.end - about.range.begin;
    run_.mention(Range{term.range.begin, term.range.begin + length}.span(), value.node(), role);
    return value;
  };
  if (known && (!types || graph_.type(known) == types))
    return mention(known, inspect::Role::Use);
  Binding &binding = names_[name];
  const bool isFree =
      names_.isVariable(name)
          ? term.result == 0
          : about.definition == 0 && binding.state == Binding::State::Unbound && script_.isFragment;
  if (known && !isFree)
    run_.reporter.abandon("type-mismatch", term.range.span(),
                          fmt::format("'{}' has type {}, not {}", names_.quoted(name),
                                      symbols_.text(graph_.type(known)), symbols_.text(types)));
  if (!isFree || !types)
    names_.refuse(term);

  std::string opcode(names_.text(name));
  if (about.isNumbered) {
    opcode = "missing." + opcode + (term.result > 0 ? "." + std::to_string(term.result) : "");
    run_.reporter.add(
        {Severity::Warning, "missing-node", about.range.span(),
         fmt::format("the message leaves '{}' out, so a leaf stands for it", names_.quoted(name))});
  }
  Form form = symbols_.form(opcode);
  form.types = types;
  check(form, {}, term.range);
  const Value leaf = makes ? builder_.leaf(form) : Value(graph_.find(form, {}));
  if (known || !leaf || about.isNumbered)
    return mention(leaf, inspect::Role::Use);
  binding = {leaf, Binding::State::Bound, true, types};
  return mention(leaf, inspect::Role::Definition);
}

void Evaluator::replaceLast(uint32_t count, Value value, const Term &term) {
  values_.truncate(values_.size() - count);
  ranges_.truncate(values_.size());
  values_.push(value);
  ranges_.push(term.range);
}

Value Evaluator::buildLine(const Form &form, Label label) {
  Node &entry = graph_[graph_.entryToken];
  if (symbols_.row(form).op != Op::EntryToken)
    return builder_.get(form, {}, label);
  // Older dumps give it no glue.
  if (entry.range.end == 0 && !entry.latestUse) {
    entry.form.types = form.types;
    entry.label = label ? label : entry.label;
  }
  entry.range = entry.range.end == 0 ? builder_.range : entry.range;
  return Value(graph_.entryToken);
}

std::span<const Value> Evaluator::build(std::span<const Term> terms, bool isLine, Label label) {
  values_.truncate(0);
  ranges_.truncate(0);
  for (const Term &term : terms) {
    run_.budget.charge(1);
    builder_.range = term.range;
    if (term.is == Term::Is::Name) {
      replaceLast(0, valueOfName(term, true), term);
      continue;
    }
    const Form form = formOf(term);
    const std::span<const Value> operands = values_.from(values_.size() - term.operandCount());
    check(form, operands, term.range);
    const bool isOwn = isLine && &term == &terms.back();
    Value value;
    if (!operands.empty())
      value = builder_.get(form, operands, isOwn ? label : Label());
    else
      value = isOwn ? buildLine(form, label) : builder_.leaf(form);
    if (value.node() == graph_.entryToken && operands.empty()) {
      if (!graph_[graph_.entryToken].label)
        graph_[graph_.entryToken].label = names_.newLabel(graph_.entryToken);
      if (isOwn && builder_.narrator != nullptr)
        builder_.narrator->made(term.range, value.node());
    }
    run_.mention(term.range.span(), value.node());
    replaceLast(term.operandCount(), value, term);
  }
  return values_.from(0);
}

std::span<const Value> Evaluator::lookUp(std::span<const Term> terms) {
  values_.truncate(0);
  ranges_.truncate(0);
  for (const Term &term : terms) {
    run_.budget.charge(1);
    Value value;
    if (term.is == Term::Is::Name) {
      value = valueOfName(term, false);
    } else {
      const Form form = formOf(term);
      const std::span<const Value> operands = values_.from(values_.size() - term.operandCount());
      if (std::ranges::find(operands, Value()) == operands.end()) {
        check(form, operands, term.range);
        const bool isEntry = symbols_.row(form).op == Op::EntryToken && &term != &terms.back();
        value = Value(isEntry ? graph_.entryToken : graph_.find(form, operands));
      }
      if (value)
        run_.mention(term.range.span(), value.node());
    }
    replaceLast(term.operandCount(), value, term);
  }
  return values_.from(0);
}

} // namespace dagfold::seldag
