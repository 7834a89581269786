#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "inspect/run.h"
#include "seldag/graph.h"
#include "seldag/printer.h"

namespace dagfold::seldag {

/// Uses that are being moved from one node to another. Each merge starts one inside the last.
struct Move {
  Value from;
  Value to;
  /// The use to look at next.
  UseId next;
  /// Every result's uses are moved, and then the node is deleted.
  bool isMerge = false;
};

/// Puts what happens into words, as steps. A plain run has none.
class Narrator {
public:
  Narrator(inspect::Run &run, Graph &graph, const Printer &printer, const Store<Move> &moves)
      : run_(run), graph_(graph), printer_(printer), moves_(moves) {}

  // Building. `range` is the term's.
  void made(Range range, NodeId node);
  void found(Range range, const Form &asked, std::span<const Value> operands, NodeId node,
             const Form &before);
  void folded(Range range, const Form &asked, std::span<const Value> operands, Value result,
              std::string_view reason);
  void rewritten(Range range, const Form &asked, std::span<const Value> operands, const Form &form,
                 std::span<const Value> newOperands, std::string_view reason);
  void searched(Range asked, NodeId node);

  // Changing. These belong to the statement that the run blames.
  void replacing(Value from, Value to);
  /// `command` is "update" or "morph".
  void altering(std::string_view command, NodeId node, const Form &form,
                std::span<const Value> operands);
  void left(NodeId node, bool wasInMap);
  void moved(NodeId user, Value from, Value to);
  void altered(NodeId node);
  void entered(NodeId node);
  void metTwin(NodeId node, NodeId twin, uint16_t flagsBefore);
  void merged(NodeId node, NodeId twin);
  void deleted(NodeId node);
  /// A command that has one sentence to say.
  void did(NodeId node, std::string_view sentence);

  /// Adds the CSE map, and the cascade if there is one.
  void addTables(inspect::StepSketch &step, NodeId focus, std::string_view mark) const;

private:
  using Describe = std::function<void(inspect::StepSketch &)>;

  void tell(Span span, NodeId node, uint32_t depth, std::string_view kind, std::string_view mark,
            const Describe &describe);
  void tellChange(NodeId node, std::string_view kind, std::string_view mark,
                  const Describe &describe);
  [[nodiscard]] std::string whyApart(NodeId node) const;
  [[nodiscard]] std::string aboutNew(NodeId node) const;

  inspect::Run &run_;
  Graph &graph_;
  const Printer &printer_;
  const Store<Move> &moves_;
  /// 1 inside an `update` or a `morph`, whose steps lie under its first as those of a move do.
  uint32_t depth_ = 0;
  /// The line of the node that is being updated or morphed, as it was.
  std::string lineBefore_;
};

} // namespace dagfold::seldag
