#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "metadata/graph.h"

namespace dagfold::metadata {

/// A place outside metadata that refers to some.
struct Root {
  enum class Type : uint8_t {
    // In the order in which the walk takes them; those of functions go by the text.
    Named,
    OnVariable,
    OnFunction,
    OnInstruction,
    /// An instruction's `!dbg`, of which only the operands are numbered.
    Location,
    /// Of an instruction.
    Operand,
    Record,
    OnIfunc
  };

  Type type;
  NodeId node;
  /// The function with a body that it is in or on, counted from 1; else 0.
  uint32_t function = 0;
  /// The word that introduces it: `!named`, `!dbg`, `metadata` or `#dbg_value`.
  Span word;
  /// The name of the global that it is in or on.
  Span holder;
  /// Of named metadata or of a kind of attachment: those that LLVM knows, then by first use.
  uint32_t rank = 0;
  /// Whether it is passed to a call, which may be one that stands for a record.
  bool isArgument = false;
};

/// A function with a body.
struct Function {
  /// Without its `@` or quotes.
  std::string name;
  Span span;
  /// Its local values and argument lists, as its instructions use them, repeats included.
  std::vector<NodeId> locals;
};

/// `!N = …`
struct Definition {
  /// As `Node::name`.
  uint32_t name;
  NodeId node;
  /// Starts with the name.
  Span span;
};

/// What a module holds besides its graph. Ids are current once reading is over.
struct Module {
  std::vector<Root> roots;
  std::vector<Function> functions;
  std::vector<Definition> definitions;
};

} // namespace dagfold::metadata
