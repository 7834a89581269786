#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tablegen/syntax/statements.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

struct SessionOptions {
  ParserOptions parser;
  IncludeSearch includes;
  std::vector<std::string> macros;
  /// Keeps a checkpoint before each top-level statement, for `changeFile` to go back to.
  bool keepsCheckpoints = false;
};

/// One main file and all that comes of it. Sessions share nothing.
class Session {
public:
  Session(SessionOptions options, std::string name, std::string text);

  /// Runs whole top-level statements until about `steps` of work are done. True once the run is
  /// over.
  bool advance(uint64_t steps = UINT64_MAX);
  /// Tells of a file's new text, and undoes the statements that may depend on the change.
  void changeFile(const std::string &name, std::string text);
  void setWorkLimit(uint64_t steps);

  [[nodiscard]] const World &world() const { return world_; }
  Interner &interner() { return world_.interner; }
  /// Whether the session should be replaced by a new one before its next edit.
  [[nodiscard]] bool isWornOut() const { return evaluator_.isWornOut(); }

private:
  struct Checkpoint {
    World::Mark world;
    Lexer::State lexer;
    uint32_t fileCount = 0;
  };

  void start();
  void stop(LimitReached limit);
  /// Goes back to the last checkpoint that `isGood`, or else to the very start.
  template <typename Condition> void rollBack(Condition isGood);

  SessionOptions options_;
  World world_;
  World::Mark empty_;
  Evaluator evaluator_{world_};
  Reader reader_;
  std::optional<StatementParser> parser_;
  std::vector<Checkpoint> checkpoints_;
  bool hasStarted_ = false;
  bool isOver_ = false;
};

} // namespace dagfold::tablegen
