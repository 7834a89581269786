#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/explainer.h"

namespace dagfold::inspect {

/// A step of a run, as its lab describes it. `span` is already set. `result` may stay empty.
struct StepSketch : Step {
  /// What became of the step's node: "new", "hit" or "rewritten".
  std::string_view mark = "rewritten";
  /// Further nodes to mark in the graph.
  std::vector<NodeMark> otherMarks;
  bool wantsTables = false;

  /// Adds a table of `rowCount` rows. Only the few around `focus` are asked for, and only where
  /// tables are shown, so a step costs the same however long they are.
  void addTable(std::string title, std::vector<std::string> columns, uint32_t rowCount,
                uint32_t focus, const std::function<StepRow(uint32_t row)> &rowAt);
};

} // namespace dagfold::inspect
