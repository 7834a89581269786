#include "seldag/printer.h"

#include <vector>

#include <fmt/format.h>

#include "inspect/clip.h"

namespace dagfold::seldag {
namespace {

constexpr size_t kShortBytes = 240;
constexpr size_t kAddressDigits = 4;

/// A symbol's opcode is long, and would crowd out the name that tells it from the others.
std::string captionOfSymbol(std::string_view opcode, std::string_view payload) {
  if (payload.starts_with('\''))
    return std::string(payload);
  const size_t name = payload.find('@');
  if (!opcode.ends_with("Address") || name == std::string_view::npos)
    return std::string(opcode).append(payload);
  const size_t close = std::min(payload.find('>', name), payload.size() - 1);
  const std::string_view rest = payload.substr(close + 1);
  return std::string(payload.substr(name, close - name))
      .append(rest.substr(rest.starts_with(" 0") ? 2 : 0));
}

} // namespace

bool Printer::isInline(Value value) const {
  const Node &node = graph_[value.node()];
  return node.operandCount == 0 && value.result() == 0 && graph_.isMapped(node.form, 0);
}

bool Printer::hasLine(NodeId node) const {
  const Node &shown = graph_[node];
  if (node == graph_.entryToken)
    return shown.latestUse || shown.range.end != 0;
  if (!isInline(Value(node)))
    return true;
  if (symbols_.count(shown.form.types) > 1) {
    for (UseId use = shown.latestUse; use; use = graph_[use].next) {
      if (graph_[use].value.result() != 0)
        return true;
    }
  }
  return shown.label && !shown.latestUse;
}

void Printer::writeName(NodeId node, std::string &text) const {
  const Label label = graph_[node].label;
  if ((label.raw & Label::kIsNumber) != 0) {
    (text += 't') += fmt::format_int(label.raw & ~Label::kIsNumber).c_str();
  } else {
    const Range range = script_.names[label.raw].range;
    text += source_.substr(range.begin, range.end - range.begin);
  }
}

void Printer::writeFlags(uint16_t flags, std::string &text) {
  for (uint32_t bit = 0; flags >> bit != 0; ++bit) {
    if ((flags >> bit & 1) != 0)
      (text += ' ') += kFlagNames[bit];
  }
}

void Printer::writePayload(Payload payload, std::string &text) const {
  if (payload && symbols_.isInteger(payload))
    ((text += '<') += symbols_.integer(payload).text()) += '>';
  else if (payload)
    text += symbols_.text(payload);
}

void Printer::writeDetails(const Form &form, std::string &text) const {
  writeFlags(form.flags, text);
  writePayload(form.detail ? form.detail : form.payload, text);
}

void Printer::writeForm(const Form &form, std::string &text) const {
  symbols_.write(form.types, text);
  (text += " = ") += symbols_.name(form.opcode);
  writeDetails(form, text);
}

void Printer::writeOperand(Value value, std::string &text) const {
  if (isInline(value)) {
    const Form &form = graph_.form(value);
    (text += symbols_.name(form.opcode)) += ':';
    symbols_.write(form.types, text);
    writeDetails(form, text);
    return;
  }
  writeName(value.node(), text);
  if (value.result() != 0)
    (text += ':') += fmt::format_int(value.result()).c_str();
}

void Printer::writeHead(NodeId node, std::string &text) const {
  if (graph_[node].label) {
    writeName(node, text);
    text += ": ";
  }
  writeForm(graph_[node].form, text);
}

void Printer::writeLine(NodeId node, std::string &text, size_t mostBytes) const {
  writeHead(node, text);
  std::string_view separator = " ";
  for (const Use &use : graph_.operands(node)) {
    if (text.size() > mostBytes)
      return;
    text += separator;
    separator = ", ";
    writeOperand(use.value, text);
  }
}

std::string Printer::name(NodeId node) const {
  std::string text;
  if (graph_[node].label)
    writeName(node, text);
  else
    writeOperand(Value(node), text);
  return inspect::clip(text, kShortBytes);
}

std::string Printer::operand(Value value) const {
  std::string text;
  writeOperand(value, text);
  return inspect::clip(text, kShortBytes);
}

std::string Printer::line(NodeId node) const {
  if (!graph_[node].label)
    return operand(Value(node));
  std::string text;
  writeLine(node, text, kShortBytes);
  return inspect::clip(text, kShortBytes);
}

std::string Printer::request(const Form &form, std::span<const Value> operands) const {
  std::string text;
  writeForm(form, text);
  for (size_t index = 0; index < operands.size() && text.size() <= kShortBytes; ++index)
    writeOperand(operands[index], text += index == 0 ? " " : ", ");
  return inspect::clip(text, kShortBytes);
}

std::string Printer::key(const Form &form, std::span<const Value> operands) const {
  return request({.opcode = form.opcode, .types = form.types, .payload = form.payload}, operands);
}

std::string Printer::key(NodeId node) const {
  std::vector<Value> operands;
  for (const Use &use :
       graph_.operands(node).first(std::min<size_t>(graph_[node].operandCount, kShortBytes)))
    operands.push_back(use.value);
  return key(graph_[node].form, operands);
}

std::string Printer::caption(NodeId node) const {
  const Form &form = graph_[node].form;
  const Op op = symbols_.row(form).op;
  std::string text;
  if (!isInline(Value(node))) {
    writeName(node, text);
    // The addresses of one dump differ at their ends, and a whole one would crowd the opcode out.
    if (text.starts_with("0x") && text.size() > kAddressDigits + 2)
      text.replace(0, text.size() - kAddressDigits, "…");
    (text += ": ") += symbols_.name(form.opcode);
    writeFlags(form.flags, text);
  } else if (op == Op::Constant) {
    text = symbols_.integer(form.payload).text();
  } else if (op == Op::Register || op == Op::ValueType) {
    text = symbols_.text(form.payload).substr(1);
  } else if (form.kind == Kind::Symbol && form.payload) {
    text = captionOfSymbol(symbols_.name(form.opcode), symbols_.text(form.payload));
  } else {
    text = symbols_.name(form.opcode);
    writePayload(form.payload, text);
  }
  return inspect::clip(text, kShortBytes / 4);
}

} // namespace dagfold::seldag
