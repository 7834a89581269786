#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inspect/run.h"
#include "seldag/changer.h"
#include "seldag/evaluator.h"

namespace dagfold::seldag {

/// What a `find` found.
struct Answer {
  Range statement;
  NodeId node;
  /// The node's name at that time.
  std::string name;
};

/// Runs a script, a statement at a time.
class Interpreter {
public:
  Interpreter(inspect::Run &run, Script &script);

  /// False when the script is over.
  bool runStatement();

  [[nodiscard]] uint64_t bytes() const;

  Graph graph;
  Printer printer;
  Tally tally;
  /// Since the last `clear`.
  std::vector<Answer> answers;
  /// Whether a `root` has chosen the root. Until then it is the last node that a line gave.
  bool hasRoot = false;
  std::optional<Narrator> narrator;

private:
  /// A definition that waits for those that it uses.
  struct Waiting {
    uint32_t statement = 0;
    uint32_t nextTerm = 0;
  };

  void reportProblemsBefore(uint32_t byteOffset);
  std::span<Term> termsOf(const Statement &statement);
  void defineWithOperands(uint32_t index);
  /// The first definition further on that a waiting one uses, counted from 1; else 0.
  uint32_t nextNeed(Waiting &waiting);
  Value define(const Statement &statement);
  void command(const Statement &statement);
  void replace(std::span<Term> terms);
  void update(std::span<Term> terms);
  void morph(std::span<Term> terms);
  void find(std::span<Term> terms, Range range);
  void clear(Range range);

  /// Infers types, unless all are known.
  void complete(std::span<Term> terms, const std::function<Types(uint32_t)> &wanted);
  NodeId subjectOf(const Term &term);
  void prepareToUse(NodeId user, std::span<const Value> operands);
  void checkResults(NodeId node, Types types, Range range);

  inspect::Run &run_;
  Script &script_;
  Names names_;
  Builder builder_;
  Changer changer_;
  Evaluator evaluator_;
  Store<Waiting> waiting_;
  uint32_t next_ = 0;
  size_t nextProblem_ = 0;
};

} // namespace dagfold::seldag
