#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "intern/interner.h"
#include "metadata/event.h"
#include "metadata/schema.h"
#include "source/limits.h"

namespace dagfold::metadata {

struct Node {
  Kind kind = Kind::Placeholder;
  bool isDistinct = false;
  /// False while it waits for a placeholder, however far below, and so might yet be replaced.
  bool isSettled = true;
  /// One more than the N of its first `!N`, or 0.
  uint32_t name = 0;
  /// Its operands, then its numbers.
  uint32_t firstWord = 0;
  uint32_t operandCount = 0;
  uint32_t wordCount = 0;
  /// The interner's id for its present key. 0 for a node that is not in the table.
  uint32_t entry = 0;
  /// What has taken its place.
  mutable NodeId replacement;
  /// The ends of the list of its uses, kept only while it is not settled.
  uint32_t firstUse = 0;
  uint32_t lastUse = 0;
  /// Where it was first written.
  Span span;

  [[nodiscard]] bool isLeaf() const { return kind < Kind::Placeholder; }
};

/// A node to be made.
struct Draft {
  Kind kind;
  std::span<const uint32_t> words;
  uint32_t operandCount = 0;
  Span span;
  bool isDistinct = false;
  uint32_t name = 0;
};

/// The metadata of a module, kept unique as it is built. Which of two equal nodes survives, and
/// whether a node ever refers to itself, depends on the order of definitions, so operands change
/// one at a time in the order in which they were written, as they are seen to do in LLVM.
class Graph {
public:
  Graph(Interner &interner, Budget &budget, const Events &events);

  /// A string, constant or local value. Only a local value has a function.
  NodeId leaf(Kind kind, std::string_view text, Span span, uint32_t function = 0);
  /// A word that is the same for equal digits.
  uint32_t digits(std::string_view text);
  NodeId placeholder(uint32_t name, Span span);
  /// The node that is equal to the draft, or else a new one. Its operands must be current.
  NodeId make(const Draft &draft);
  /// Gives each user of a placeholder the real node, and merges those that become equal.
  void replace(NodeId placeholder, NodeId definition);

  /// What a node has become, through any number of merges.
  [[nodiscard]] NodeId current(NodeId node) const;
  /// Ids run from 1 to below this.
  [[nodiscard]] uint32_t size() const { return nodes_.size(); }
  const Node &operator[](NodeId node) const { return nodes_[node.raw]; }
  /// Raw ids; 0 is null.
  [[nodiscard]] std::span<const uint32_t> operands(NodeId node) const {
    return words(node).first((*this)[node].operandCount);
  }
  [[nodiscard]] std::span<const uint32_t> numbers(NodeId node) const {
    return words(node).subspan((*this)[node].operandCount);
  }
  [[nodiscard]] std::string_view text(NodeId leaf) const { return textOf((*this)[leaf].entry); }
  /// The text in an entry for a leaf or for digits.
  [[nodiscard]] std::string_view textOf(uint32_t entry) const {
    return readString(interner_.words(entry).data());
  }
  /// The node that an entry was made for.
  [[nodiscard]] NodeId nodeOf(uint32_t entry) const { return NodeId(interner_.note(entry, 0)); }
  /// Whether only its scope and name decide what a node is equal to.
  [[nodiscard]] bool isUniquedByName(NodeId node) const;
  /// How many nodes, as they were written, turned out equal to another.
  [[nodiscard]] uint32_t mergeCount() const { return mergeCount_; }
  [[nodiscard]] uint64_t bytes() const { return nodes_.bytes() + words_.bytes() + uses_.bytes(); }

private:
  struct Use {
    NodeId user;
    uint32_t operand;
    uint32_t next;
  };
  /// A node whose uses, from `nextUse` on, have yet to go to its replacement.
  struct Move {
    NodeId from;
    uint32_t nextUse;
  };

  [[nodiscard]] std::span<const uint32_t> words(NodeId node) const {
    return words_.from((*this)[node].firstWord).first((*this)[node].wordCount);
  }
  uint32_t enter(Table::Place place, const Key &key, NodeId node);
  void addUse(NodeId node, NodeId user, uint32_t operand);
  void retire(NodeId node, NodeId replacement);
  void change(NodeId user, uint32_t operand, NodeId to);

  // A key holds until the next one is made.
  Key keyOf(Kind kind, std::span<const uint32_t> words, uint32_t operandCount);
  Key changedKey(NodeId node, uint32_t operand);
  [[nodiscard]] bool isOdrScope(uint32_t scope) const;
  uint32_t chunk(std::span<const uint32_t> words);
  uint32_t changedChunk(uint32_t entry, uint32_t reach, uint32_t operand, uint32_t to);

  Interner &interner_;
  Budget &budget_;
  const Events &events_;
  Store<Node> nodes_;
  Store<uint32_t> words_;
  Store<Use> uses_;
  Store<Move> moves_;
  KeyBuilder builder_;
  Store<uint32_t> keyWords_;
  uint32_t mergeCount_ = 0;
};

} // namespace dagfold::metadata
