#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/run.h"
#include "seldag/interpreter.h"
#include "seldag/parser.h"

namespace dagfold::seldag {

/// Reads a whole text, runs it, and shows the graph that is left.
class DagRun final : public inspect::Run {
public:
  explicit DagRun(const inspect::RunInput &input)
      : Run(input), script_(source.size()), parser_(*this, script_), interpreter_(*this, script_) {}

  bool advance() override;
  /// Whether the text is read, so that only building and changing are left.
  [[nodiscard]] bool hasRead() const { return hasRead_; }

  [[nodiscard]] uint32_t lineCount() const override;
  [[nodiscard]] inspect::Line line(uint32_t index) const override;
  void writeLine(uint32_t index, std::string &text) const override;
  [[nodiscard]] std::string remark(uint32_t index) const override;
  [[nodiscard]] std::string headline() const override;
  [[nodiscard]] std::vector<inspect::Figure> figures() const override;
  void describeEnd(inspect::StepSketch &step) const override;

  void appendRoots(std::vector<inspect::Root> &roots) const override;
  [[nodiscard]] inspect::NodeLook look(NodeId node) const override;
  void appendChildren(NodeId node, std::vector<NodeId> &children) const override;
  [[nodiscard]] std::string edgeLabel(NodeId node, uint32_t childIndex) const override;
  [[nodiscard]] std::string text(NodeId node, size_t mostBytes) const override;
  [[nodiscard]] uint32_t bytes(NodeId node) const override;
  [[nodiscard]] NodeId survivor(NodeId node) const override;

  [[nodiscard]] uint32_t entryOf(NodeId node) const override;
  [[nodiscard]] std::string entryText(uint32_t entry) const override;
  [[nodiscard]] std::string explainExtra(const Key &key) const override;
  [[nodiscard]] std::string explainWord(const Key &key, size_t index) const override;

  [[nodiscard]] uint64_t bytesHeld() const override {
    return script_.bytes() + interpreter_.bytes();
  }

private:
  /// The nodes that have lines. It is asked for only when the run is over, perhaps by a limit.
  [[nodiscard]] const std::vector<NodeId> &shown() const;

  Script script_;
  Parser parser_;
  Interpreter interpreter_;
  const Graph &graph_ = interpreter_.graph;
  const Printer &printer_ = interpreter_.printer;
  bool hasRead_ = false;
  mutable std::optional<std::vector<NodeId>> shown_;
};

} // namespace dagfold::seldag
