#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/run.h"
#include "metadata/speller.h"

namespace dagfold::metadata {

/// The lines of a finished numbering: each block under a heading, then the nodes that nothing
/// reaches.
class Result {
public:
  /// What stands on a line. A heading has no node, and the place of its block's first line.
  struct Row {
    NodeId node;
    /// As in `Fact`.
    uint32_t place;
  };

  explicit Result(const Speller &speller);

  [[nodiscard]] const std::vector<Row> &rows() const { return rows_; }
  /// The nodes with a name that are in no block and in no instruction.
  [[nodiscard]] const std::vector<NodeId> &unreached() const { return unreached_; }
  [[nodiscard]] inspect::Line line(uint32_t index) const;
  void writeLine(uint32_t index, std::string &text) const;
  /// What the text calls the node, and its forward references.
  [[nodiscard]] std::string remark(uint32_t index) const;
  [[nodiscard]] std::string headline() const;
  [[nodiscard]] std::vector<inspect::Figure> figures() const;
  void print(Output &out) const;
  void printJson(Output &out) const;

private:
  void writeHeading(uint32_t place, std::string &text) const;

  const Speller &speller_;
  const Graph &graph_;
  const Numbering &numbering_;
  std::vector<Row> rows_;
  std::vector<NodeId> unreached_;
  /// The nodes that have further names, with those, in the order of the nodes.
  std::vector<std::pair<NodeId, uint32_t>> aliases_;
};

} // namespace dagfold::metadata
