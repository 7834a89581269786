#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "metadata/vocabulary.h"

namespace dagfold::metadata {

/// What a node is, which is also the tag of its key.
enum class Kind : uint8_t {
  String,
  Constant,
  Local,
  /// Stands for a `!N` that has been used but not yet defined.
  Placeholder,

  // Keys that are not nodes, or not all of one.
  Digits,
  Chunk,
  OdrMember,
  OdrMethod,
  Distinct,

  Tuple,
  ArgList,
  Expression,
  Generic,
  AssignId,
  BasicType,
  CommonBlock,
  CompileUnit,
  CompositeType,
  DerivedType,
  Enumerator,
  File,
  FixedPointType,
  GenericSubrange,
  GlobalVariable,
  GlobalVariableExpression,
  ImportedEntity,
  Label,
  LexicalBlock,
  LexicalBlockFile,
  LocalVariable,
  Location,
  Macro,
  MacroFile,
  Module,
  Namespace,
  ObjCProperty,
  StringType,
  Subprogram,
  Subrange,
  SubrangeType,
  SubroutineType,
  TemplateTypeParameter,
  TemplateValueParameter
};

enum class FieldType : uint8_t {
  // Operands.
  Node,
  NodeNotNull,
  /// An empty one is null.
  String,
  StringNotEmpty,
  StringEvenEmpty,
  /// An unsigned number becomes an `i64` constant.
  NodeOrSize,
  /// A signed number becomes an `i64` constant.
  NodeOrBound,
  /// A signed number becomes a `DIExpression`.
  NodeOrExpression,
  /// The further operands of a `GenericDINode`.
  Operands,

  // Held in the node itself.
  Unsigned,
  Signed,
  Boolean,
  Flags,
  /// Of any size, kept as the interner's id for its digits, or as 0.
  Integer
};

struct Field {
  std::string_view name;
  std::string_view help;
  FieldType type = FieldType::Node;
  /// The bits that a number may take.
  uint8_t width = 32;
  Topic topic = Topic::None;
  uint64_t initial = 0;

  bool isRequired = false;
  /// Among the node's operands, or among the words that follow them.
  uint8_t position = 0;

  [[nodiscard]] bool isOperand() const { return type <= FieldType::Operands; }
  /// The number that this field has among a node's words.
  [[nodiscard]] uint64_t read(std::span<const uint32_t> numbers) const {
    return numbers[position] | (width > 32 ? uint64_t{numbers[position + 1]} << 32 : 0);
  }
  void write(uint32_t *numbers, uint64_t value) const {
    numbers[position] = static_cast<uint32_t>(value);
    if (width > 32)
      numbers[position + 1] = static_cast<uint32_t>(value >> 32);
  }
};

/// How a kind of node is written and stored: its operands, then the words of its numbers.
struct Schema {
  Kind kind;
  /// As in "!DIFile".
  std::string_view word;
  std::string_view help;
  /// In the order in which they are printed.
  std::vector<Field> fields;
  /// The field of each operand, in the order of the walk. Empty for one that is always null.
  std::vector<std::string_view> operands;
  std::vector<uint32_t> initialNumbers;
  /// The numbers that LLVM 22 leaves out when it compares two nodes.
  std::vector<uint8_t> uncompared;

  /// Null if there is none. The search starts at `from`, where the next field usually is.
  [[nodiscard]] const Field *find(std::string_view name, size_t from = 0) const;
};

/// Those of `Kind::Tuple` and all later kinds.
std::span<const Schema> schemas();
const Schema &schemaOf(Kind kind);
/// Null if no kind of node is written like this.
const Schema *schemaNamed(std::string_view word);

/// As in "string", "tuple" or "DIFile".
std::string_view kindName(Kind kind);

} // namespace dagfold::metadata
