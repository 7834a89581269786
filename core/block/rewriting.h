#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "block/narrator.h"

namespace dagfold::block {

/// Writes a DAG out as three-address code. Operations keep the order in which the block first did
/// them, so loads and stores do too. No name is assigned twice, so a value stays where it is put.
class Rewriting {
public:
  Rewriting(inspect::Run &run, const Dag &dag, const Narrator &narrator, bool keepsAllVariables)
      : run_(run), dag_(dag), narrator_(narrator), keepsAllVariables_(keepsAllVariables) {}

  void write();

  [[nodiscard]] uint32_t lineCount() const { return static_cast<uint32_t>(lines_.size()); }
  [[nodiscard]] inspect::Line line(uint32_t index) const;
  void writeLine(uint32_t index, std::string &text) const;
  [[nodiscard]] std::string remark(uint32_t index) const;
  [[nodiscard]] uint64_t operationCount() const { return operationCount_; }

private:
  /// A variable of the block, a temporary, or neither.
  struct Home {
    SymbolId symbol;
    uint32_t temporary = 0;
  };
  struct Statement {
    /// `Save` copies what a variable held before the block, just before that is overwritten.
    enum class Kind : uint8_t { Compute, Copy, Save, Yield, Live };

    Kind kind = Kind::Compute;
    ValueId value;
    Span span;
    Home target;
    Home left;
    Home right;
  };

  [[nodiscard]] bool isKept(const Symbol &symbol) const;
  void findUses();
  Home homeFor(ValueId value);
  Home newTemporary();
  void writeCopies();
  void add(const Statement &statement);
  [[nodiscard]] std::string nameOf(Home home, ValueId value) const;
  [[nodiscard]] std::string reasonFor(const Statement &statement) const;

  inspect::Run &run_;
  const Dag &dag_;
  const Narrator &narrator_;
  bool keepsAllVariables_;
  // By value number.
  std::vector<Home> homes_;
  /// The number of the last value that reads it; the most possible where the last lines do.
  std::vector<uint32_t> lastUses_;
  /// The first kept variable that ends with it and can take it as soon as it is computed.
  std::vector<SymbolId> takers_;
  /// By symbol.
  std::vector<bool> isWritten_;
  std::vector<Statement> lines_;
  uint32_t lastTemporary_ = 0;
  uint64_t operationCount_ = 0;
};

} // namespace dagfold::block
