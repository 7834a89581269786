#pragma once

#include <cstdint>
#include <span>

#include "intern/interner.h"
#include "seldag/order.h"
#include "seldag/script.h"
#include "seldag/symbols.h"

namespace dagfold::seldag {

/// One result of a node.
struct Value {
  /// The limit on memory comes long before this does.
  static constexpr uint32_t kMostNodes = (1U << 24) - 1;

  uint32_t raw = 0;

  Value() = default;
  explicit Value(NodeId node, uint32_t result = 0) : raw(node.raw << 8 | result) {}
  [[nodiscard]] NodeId node() const { return NodeId(raw >> 8); }
  [[nodiscard]] uint32_t result() const { return raw & 0xFF; }
  explicit operator bool() const { return raw != 0; }
  friend bool operator==(Value, Value) = default;
};

using UseId = Id<struct UseTag>;

/// An operand. The uses of one node are linked, the latest first.
struct Use {
  Value value;
  /// None once it is no operand any more. `next` then still leads on, for a walk that was here.
  NodeId user;
  UseId previous;
  UseId next;
};

/// What a node is called: a name from the script, or `tN` with a number that the script leaves
/// free.
struct Label {
  static constexpr uint32_t kIsNumber = 1U << 31;

  uint32_t raw = 0;

  static Label of(NameId name) { return {name.raw}; }
  static Label ofNumber(uint32_t number) { return {number | kIsNumber}; }
  explicit operator bool() const { return raw != 0; }
};

struct Node {
  enum class State : uint8_t {
    InMap,
    /// Lookups never find it.
    Apart,
    /// It has left the map to be changed.
    Changing,
    Merged,
    Deleted
  };

  Form form;
  State state = State::Apart;
  UseId firstOperand;
  uint32_t operandCount = 0;
  UseId latestUse;
  /// The interner's id for its key, which is current only while it is in the map.
  uint32_t entry = 0;
  Label label;
  /// The source that made it or, once it is gone, the statement that ended it.
  Range range;
  /// The node that it was merged into.
  NodeId twin;

  [[nodiscard]] bool isLive() const { return state < State::Merged; }
};

/// Nodes that can be changed, with their uses and the CSE map. A node's operands always come before
/// it in `order`. The map is the run's interner, whose keys are
///
///     tag: kind │ extra: opcode │ types │ payload │ operands…
///
/// and whose one note is the node.
class Graph {
public:
  static constexpr uint32_t kWordsBeforeOperands = 2;

  Graph(Interner &map, Symbols &symbols, bool merges);

  Node &operator[](NodeId node) { return nodes_[node.raw]; }
  const Node &operator[](NodeId node) const { return nodes_[node.raw]; }
  const Use &operator[](UseId use) const { return uses_[use.raw]; }
  [[nodiscard]] uint32_t endId() const { return nodes_.size(); }
  [[nodiscard]] std::span<const Use> operands(NodeId node) const {
    return {&uses_[nodes_[node.raw].firstOperand.raw], nodes_[node.raw].operandCount};
  }
  [[nodiscard]] Value operand(NodeId node, uint32_t index) const {
    return operands(node)[index].value;
  }
  [[nodiscard]] const Form &form(Value value) const { return nodes_[value.node().raw].form; }
  [[nodiscard]] Op op(Value value) const { return symbols.row(form(value)).op; }
  [[nodiscard]] Types type(Value value) const {
    return symbols.at(form(value).types, value.result());
  }
  /// The node that this one is by now, which may have been deleted.
  [[nodiscard]] NodeId survivor(NodeId node) const;
  /// As `survivor`, and makes the next time quick.
  NodeId shortenTo(NodeId node);

  /// Whether such a node belongs in the map.
  [[nodiscard]] bool isMapped(const Form &form, size_t operandCount) const {
    const Op op = symbols.row(form).op;
    return op != Op::EntryToken && op != Op::Label && !symbols.hasGlue(form.types) &&
           (merges || operandCount == 0);
  }
  /// Looks a node up, counted as a request. On a miss, `add` or `enter` may follow.
  NodeId request(const Form &form, std::span<const Value> operands) {
    setKey(form, operands);
    return requestKey();
  }
  /// As `request`, for the key that a node has now.
  NodeId requestTwin(NodeId node);
  /// Looks a node up, and counts nothing.
  NodeId find(const Form &form, std::span<const Value> operands);
  [[nodiscard]] NodeId nodeOfEntry(uint32_t entry) const { return NodeId(map_.note(entry, 0)); }

  /// Makes a node that is apart from the map.
  NodeId add(const Form &form, std::span<const Value> operands, Range range);
  /// Puts a node in the map, under the key that the last request missed.
  void enter(NodeId node);
  /// Takes a node out of the map. False if it was not in it.
  bool leave(NodeId node);

  /// Points an operand of a node that is out of the map at another value.
  void setOperand(UseId use, Value value) {
    unlink(use);
    link(use, value);
  }
  void setOperands(NodeId node, std::span<const Value> operands);
  /// Ends a node that is out of the map, and has no uses. It was merged if it has a twin.
  void destroy(NodeId node, Range by, NodeId twin = {});
  /// Deletes every node but the entry token.
  void clear(Range by);

  [[nodiscard]] uint64_t bytes() const { return nodes_.bytes() + uses_.bytes() + order.bytes(); }

  Symbols &symbols;
  const bool merges;
  Order order;
  NodeId entryToken;
  Value root;

private:
  void setKey(const Form &form, std::span<const Value> operands) {
    uint32_t *word = beginKey(form, operands.size());
    for (const Value operand : operands)
      *word++ = operand.raw;
  }
  /// Gives the room for the operands.
  uint32_t *beginKey(const Form &form, size_t operandCount) {
    words_.truncate(0);
    uint32_t *const words = words_.extend(kWordsBeforeOperands + operandCount);
    words[0] = form.types.raw;
    words[1] = form.payload.raw;
    key_ = {static_cast<uint8_t>(form.kind), form.opcode.raw, words_.from(0)};
    return words + kWordsBeforeOperands;
  }
  NodeId requestKey();
  void link(UseId use, Value value);
  void unlink(UseId use);
  void dropOperands(NodeId node);

  Interner &map_;
  Store<Node> nodes_;
  Store<Use> uses_;
  Store<uint32_t> words_;
  Key key_;
  Table::Place place_;
};

} // namespace dagfold::seldag
