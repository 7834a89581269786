#include "metadata/speller.h"

#include <array>
#include <charconv>

#include <fmt/format.h>

#include "inspect/clip.h"
#include "metadata/lexer.h"

namespace dagfold::metadata {
namespace {

/// A longer leaf goes by its id, so that a listing grows no faster than its module.
constexpr size_t kInlineLeafBytes = 120;
constexpr size_t kNameOfNodeBytes = 36;
constexpr size_t kAroundBytes = 300;

void appendNumber(std::string &text, uint64_t number) {
  std::array<char, 20> digits{};
  text.append(digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

/// How many of an expression's elements after this operation are its arguments.
uint32_t argumentCount(std::string_view operation) {
  const std::string_view word = operation.substr(std::min<size_t>(operation.size(), 6));
  if (word == "LLVM_fragment" || word == "LLVM_convert" || word == "bregx" || word == "bit_piece" ||
      word.starts_with("LLVM_extract_bits"))
    return 2;
  const bool hasOne = word.starts_with("const") || word.starts_with("breg") ||
                      word.ends_with("deref_size") || word == "plus_uconst" || word == "regx" ||
                      word == "pick" || word == "LLVM_arg" || word == "LLVM_tag_offset" ||
                      word == "LLVM_entry_value";
  return hasOne ? 1 : 0;
}

} // namespace

class Speller::Writer {
public:
  void write(NodeId node) {
    const Node &written = graph[node];
    if (written.kind == Kind::Placeholder) {
      text += spellName(written.name);
      return;
    }
    if (written.isLeaf()) {
      writeLeaf(node, "!");
      return;
    }
    text += written.isDistinct ? "distinct " : "";
    if (written.kind == Kind::Tuple) {
      text += "!{";
      writeList(node, 0);
      text += '}';
      return;
    }
    text.append(schemaOf(written.kind).word) += '(';
    if (written.kind == Kind::ArgList)
      writeList(node, 0);
    else if (written.kind == Kind::Expression)
      writeElements(node);
    else
      writeFields(node);
    text += ')';
  }

  const Graph &graph;
  std::string &text;
  /// With this, operands go by their ids.
  const Numbering *numbering = nullptr;
  size_t mostBytes = SIZE_MAX;
  /// An operand of the outermost node, and where it was written.
  uint32_t focus = UINT32_MAX;
  size_t focusBegin = 0;
  size_t focusEnd = 0;
  uint32_t depth = 0;

private:
  [[nodiscard]] bool isFull() const { return text.size() > mostBytes; }

  void writeLeaf(NodeId leaf, std::string_view stringMark) {
    const std::string_view bytes = graph.text(leaf).substr(0, mostBytes);
    if (graph[leaf].kind == Kind::String)
      appendQuoted(text.append(stringMark), bytes);
    else
      text += bytes;
  }

  void writeReference(NodeId node, FieldType type) {
    const Node &used = graph[node];
    const bool isSigned = type == FieldType::NodeOrBound;
    if (!node) {
      text += "null";
    } else if (used.isLeaf() &&
               (numbering == nullptr || graph.text(node).size() <= kInlineLeafBytes)) {
      const std::string_view bytes = graph.text(node);
      if (used.kind == Kind::Constant && (isSigned || type == FieldType::NodeOrSize) &&
          bytes.starts_with("i64 ") && (isDigit(bytes[4]) || (isSigned && bytes[4] == '-')))
        text += bytes.substr(4);
      else
        writeLeaf(node, type >= FieldType::String && type <= FieldType::StringEvenEmpty ? "" : "!");
    } else if (numbering != nullptr && numbering->factOf(node).hasId()) {
      appendNumber(text += '#', numbering->factOf(node).id);
    } else if (used.name != 0) {
      appendNumber(text += '!', used.name - 1);
    } else if (depth == 2) {
      text += "…";
    } else {
      ++depth;
      write(node);
      --depth;
    }
  }

  void writeOperand(NodeId node, uint32_t index, FieldType type) {
    const size_t begin = text.size();
    writeReference(NodeId(graph.operands(node)[index]), type);
    if (depth == 0 && index == focus) {
      focusBegin = begin;
      focusEnd = text.size();
      mostBytes = focusEnd + kAroundBytes;
    }
  }

  void writeList(NodeId node, uint32_t first) {
    constexpr uint32_t kBeforeFocus = 6;
    uint32_t index = first;
    if (depth == 0 && focus != UINT32_MAX && focus > first + kBeforeFocus) {
      text += "…";
      index = focus - kBeforeFocus;
    }
    for (; index < graph[node].operandCount && !isFull(); ++index) {
      text += index > first ? ", " : "";
      writeOperand(node, index, FieldType::Node);
    }
  }

  void writeElements(NodeId node) {
    constexpr Field kElement{.width = 64};
    const std::span<const uint32_t> words = graph.numbers(node);
    uint32_t argumentsLeft = 0;
    bool converts = false;
    for (size_t index = 0; index < words.size() && !isFull(); index += 2) {
      text += index > 0 ? ", " : "";
      const uint64_t element = kElement.read(words.subspan(index));
      if (argumentsLeft == 0) {
        const std::string operation = vocabularyOf(Topic::Operation).wordFor(element);
        text += operation;
        argumentsLeft = argumentCount(operation);
        converts = operation == "DW_OP_LLVM_convert";
      } else if (--argumentsLeft == 0 && converts) {
        text += vocabularyOf(Topic::Encoding).wordFor(element);
      } else {
        appendNumber(text, element);
      }
    }
  }

  void writeNumber(const Field &field, uint64_t value) {
    if (field.type == FieldType::Boolean)
      text += value != 0 ? "true" : "false";
    else if (field.type == FieldType::Integer && value != 0)
      text += graph.textOf(static_cast<uint32_t>(value)).substr(0, mostBytes);
    else if (field.type == FieldType::Signed)
      text += std::to_string(field.width == 32 ? static_cast<int32_t>(value)
                                               : static_cast<int64_t>(value));
    else if (field.type == FieldType::Flags)
      text += vocabularyOf(field.topic).wordsForFlags(value);
    else if (field.topic != Topic::None)
      text += vocabularyOf(field.topic).wordFor(value);
    else
      appendNumber(text, value);
  }

  void writeFields(NodeId node) {
    const std::span<const uint32_t> operands = graph.operands(node);
    std::string_view separator;
    for (const Field &field : schemaOf(graph[node].kind).fields) {
      const bool isList = field.type == FieldType::Operands;
      const uint64_t value = isList              ? operands.size() - field.position
                             : field.isOperand() ? operands[field.position]
                                                 : field.read(graph.numbers(node));
      if ((value == field.initial && !field.isRequired) || isFull())
        continue;
      text.append(std::exchange(separator, ", ")).append(field.name) += ": ";
      if (isList) {
        text += '{';
        writeList(node, field.position);
        text += '}';
      } else if (field.type == FieldType::String && value == 0) {
        text += "\"\"";
      } else if (field.isOperand()) {
        writeOperand(node, field.position, field.type);
      } else {
        writeNumber(field, value);
      }
    }
  }
};

std::string spellName(uint32_t name) { return '!' + std::to_string(name - 1); }

std::string counted(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", withCommas(count), noun, count == 1 ? "" : "s");
}

std::string_view groupName(Group group) {
  constexpr std::array<std::string_view, 6> kNames = {
      "string", "constant", "distinct node", "uniqued node", "local value", "argument list"};
  return kNames[static_cast<size_t>(group)];
}

std::string explainKeyWord(const Speller &speller, const Key &key, size_t index) {
  const auto kind = static_cast<Kind>(key.tag);
  const uint32_t word = key.words[index];
  const auto operand = [&] { return word != 0 ? speller.name(NodeId(word)) : "null"; };
  if (kind <= Kind::Digits) {
    std::string text = index == 0 ? counted(word, "byte") : "";
    if (index > 0)
      appendQuoted(text, readString(key.words.data()).substr(4 * (index - 1), 4));
    return text;
  }
  if (kind == Kind::Chunk || key.extra != 0)
    return "an operand, or a part of a long tuple";
  if (kind == Kind::Expression)
    return fmt::format("the {} half of element {}", index % 2 == 0 ? "low" : "high", index / 2);
  if (kind < Kind::Tuple)
    return operand();
  const Schema &schema = schemaOf(kind);
  const size_t operandCount = key.words.size() - schema.initialNumbers.size();
  if (index < operandCount) {
    const std::string_view name = index < schema.operands.size() ? schema.operands[index] : "";
    return fmt::format("{}{}{}", name, name.empty() ? "" : ": ", operand());
  }
  for (const Field &field : schema.fields)
    if (!field.isOperand() && operandCount + field.position == index)
      return fmt::format("{}: {}", field.name, word);
  return "the high half of the number before";
}

void Speller::writeWithIds(NodeId node, std::string &text) const {
  Writer{graph, text, &numbering}.write(node);
}

std::string Speller::text(NodeId node, size_t mostBytes) const {
  std::string text;
  Writer{graph, text, nullptr, mostBytes}.write(node);
  return inspect::clip(text, mostBytes);
}

Pieces Speller::around(NodeId node, uint32_t operand) const {
  std::string text = graph[node].name != 0 ? spellName(graph[node].name) + " = " : "";
  Writer writer{graph, text, nullptr, 4 * kAroundBytes, operand};
  writer.write(node);
  const std::string_view whole = text;
  return {text.substr(0, writer.focusBegin),
          text.substr(writer.focusBegin, writer.focusEnd - writer.focusBegin),
          inspect::clip(whole.substr(writer.focusEnd), kAroundBytes)};
}

std::string Speller::name(NodeId node) const {
  return graph[node].name != 0 ? spellName(graph[node].name) : text(node, kNameOfNodeBytes);
}

std::string_view Speller::field(NodeId node, uint32_t operand) const {
  const std::vector<std::string_view> &names = schemaOf(graph[node].kind).operands;
  return operand < names.size() ? names[operand] : "";
}

std::string Speller::operandName(NodeId node, uint32_t operand) const {
  const std::string_view name = field(node, operand);
  return name.empty() ? fmt::format("operand {}", operand) : fmt::format("the `{}`", name);
}

std::string Speller::label(const Root &root) const {
  const std::string word = inspect::clip(sources_.text(root.word), kNameOfNodeBytes);
  return root.holder ? inspect::clip(sources_.text(root.holder), kNameOfNodeBytes) + ' ' + word
                     : word;
}

std::string Speller::phrase(const Root &root) const {
  // By `Root::Type`.
  constexpr std::array<std::string_view, 8> kForms = {"the named metadata `{0}`",
                                                      "the `{0}` of `{1}`",
                                                      "the `{0}` of `{1}`",
                                                      "the `{0}` of an instruction in `{1}`",
                                                      "the `{0}` of an instruction in `{1}`",
                                                      "a `{0}` argument in `{1}`",
                                                      "a `{0}` in `{1}`",
                                                      "the `{0}` of `{1}`"};
  return fmt::format(fmt::runtime(kForms[static_cast<size_t>(root.type)]),
                     inspect::clip(sources_.text(root.word), kNameOfNodeBytes),
                     root.holder ? inspect::clip(sources_.text(root.holder), kNameOfNodeBytes)
                                 : "");
}

std::string Speller::owner(uint32_t function) const {
  return function == 0
             ? "module"
             : inspect::clip(sources_.text(module.functions[function - 1].span), kInlineLeafBytes);
}

} // namespace dagfold::metadata
