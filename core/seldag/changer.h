#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "seldag/graph.h"
#include "seldag/narrator.h"
#include "seldag/tally.h"
#include "source/limits.h"

namespace dagfold::seldag {

/// Changes nodes in place, and keeps them unique. Types are the caller's to check.
class Changer {
public:
  Changer(Graph &graph, Budget &budget, Tally &tally)
      : graph_(graph), budget_(budget), tally_(tally) {}

  // Each change must be prepared for, which reorders nodes. These give a node that would come to
  // depend on itself, or none if the change may go ahead.
  NodeId prepareToReplace(Value from, Value to);
  NodeId prepareToUse(NodeId user, Value operand);

  /// As `ReplaceAllUsesOfValueWith`.
  void replace(Value from, Value to);
  /// As `UpdateNodeOperands`, and then a merge if that finds a twin.
  void update(NodeId node, std::span<const Value> operands);
  /// As `MorphNodeTo`, likewise.
  void morph(NodeId node, const Form &form, std::span<const Value> operands);
  /// As `RemoveDeadNodes`.
  void prune();

  [[nodiscard]] const Store<Move> &moves() const { return moves_; }
  [[nodiscard]] uint64_t bytes() const {
    return moves_.bytes() + visits_.bytes() + unused_.bytes();
  }

  Narrator *narrator = nullptr;
  /// The statement under way.
  Range statement;

private:
  /// What a node keeps only if the twin that is merged into it has it too. LLVM differs by command.
  enum class Blend : uint8_t { Nothing, Flags, FlagsAndRange };
  struct Visit {
    NodeId node;
    uint32_t nextOperand = 0;
  };

  NodeId putBefore(NodeId start, NodeId bound, Value forbidden);
  /// Takes a node out of the map. False if it was not in it.
  bool leave(NodeId node);
  /// Puts a changed node back, or starts to merge it. True if it has a twin.
  bool settle(NodeId node, bool mayEnter, Blend blend);
  void moveUses();
  void moveNextUser();
  void finishMove();
  [[nodiscard]] bool isUnused(NodeId node) const;
  void erase(NodeId node);

  Graph &graph_;
  Budget &budget_;
  Tally &tally_;
  Store<Move> moves_;
  Store<Visit> visits_;
  Store<NodeId> unused_;
};

} // namespace dagfold::seldag
