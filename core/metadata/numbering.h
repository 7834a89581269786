#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "metadata/module.h"

namespace dagfold::metadata {

/// Within a block, in this order.
enum class Group : uint8_t { String, Constant, Distinct, Uniqued, Local, ArgList };

Group groupOf(const Node &node);

/// What the numbering has found out about a node.
struct Fact {
  static constexpr uint32_t kNone = UINT32_MAX;

  /// The root from which the walk first came to it, and the last edge on that way.
  uint32_t root = kNone;
  NodeId parent;
  uint32_t operand = 0;
  /// How many were finished before it.
  uint32_t walkNumber = kNone;
  /// The only function that has reached it, as in `Root`; else 0.
  uint32_t owner = 0;
  /// The root that took it from its function, if one did.
  uint32_t sharedBy = kNone;
  /// Its place in `order()`, and its bitcode id. A list of constants has one in each function that
  /// uses it: these are the first.
  uint32_t place = kNone;
  uint32_t id = kNone;
  bool wasDelayed = false;

  [[nodiscard]] bool isReached() const { return root != kNone; }
  [[nodiscard]] bool hasId() const { return id != kNone; }
};

/// The metadata that is written together: the module's, or one function's.
struct Block {
  uint32_t function;
  /// Its part of `order()`.
  uint32_t first;
  uint32_t count;
  uint32_t firstId;
};

/// Gives a finished graph its bitcode ids.
class Numbering {
public:
  struct Options {
    bool delays = true;
    bool groups = true;
  };
  /// A node on the worklist, and the next of its operands to look at.
  struct Visit {
    NodeId node;
    uint32_t nextOperand = 0;
  };

  Numbering(const Graph &graph, const Module &module, Options options, Budget &budget,
            const Events &events)
      : options(options), graph_(graph), module_(module), budget_(budget), events_(events) {}

  /// Walks from one root, or after the last gives out the ids and says true.
  bool advance();

  /// May be asked of any node at any time.
  [[nodiscard]] Fact factOf(NodeId node) const {
    return node.raw < facts_.size() ? facts_[node.raw] : Fact();
  }
  /// Whether a reader comes to this use before it has read the operand.
  [[nodiscard]] bool isForward(NodeId user, NodeId operand) const;
  [[nodiscard]] uint32_t rootIndex() const { return root_; }
  [[nodiscard]] const std::vector<Visit> &worklist() const { return worklist_; }
  [[nodiscard]] const std::vector<NodeId> &delayed() const { return delayed_; }
  /// By walk number.
  [[nodiscard]] const std::vector<NodeId> &walked() const { return walked_; }
  /// Block after block, by id. The module's block is the first, and a function's is never empty.
  [[nodiscard]] const std::vector<NodeId> &order() const { return order_; }
  [[nodiscard]] const std::vector<Block> &blocks() const { return blocks_; }
  [[nodiscard]] const Block &blockAt(uint32_t place) const;
  [[nodiscard]] uint32_t idAt(uint32_t place) const {
    return blockAt(place).firstId + place - blockAt(place).first;
  }
  /// How many operands are forward references, and how many of those belong to uniqued nodes.
  [[nodiscard]] uint32_t forwardCount() const { return forwardCount_; }
  [[nodiscard]] uint32_t uniquedForwardCount() const { return uniquedForwardCount_; }
  [[nodiscard]] uint64_t bytes() const { return facts_.size() * uint64_t{sizeof(Fact) + 16}; }

  const Options options;

private:
  void walkFrom(NodeId start, NodeId parent, uint32_t operand);
  /// True for a node that is new to the walk and has yet to be visited.
  bool arrive(NodeId node, NodeId parent, uint32_t operand);
  void disown(NodeId node, NodeId parent, uint32_t operand);
  void number(NodeId node);
  void arrange();
  void place(NodeId node, uint32_t function);
  void placeLocals(uint32_t function);
  void countForward();

  const Graph &graph_;
  const Module &module_;
  Budget &budget_;
  const Events &events_;
  std::vector<Fact> facts_;
  uint32_t root_ = 0;
  std::vector<Visit> worklist_;
  std::vector<NodeId> delayed_;
  std::vector<NodeId> walked_;
  std::vector<NodeId> order_;
  std::vector<Block> blocks_;
  uint32_t forwardCount_ = 0;
  uint32_t uniquedForwardCount_ = 0;
};

} // namespace dagfold::metadata
