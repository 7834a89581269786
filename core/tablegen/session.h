#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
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
  /// Keeps a checkpoint before each top-level statement, for `changeFile` and `replay` to go back
  /// to, and a transcript.
  bool keepsCheckpoints = false;
};

/// One main file and all that comes of it. Sessions share nothing.
class Session {
public:
  Session(SessionOptions options, std::string name, std::string text);

  /// Runs whole top-level statements until about `steps` of work are done. True once the run is
  /// over.
  bool advance(uint64_t steps = UINT64_MAX);
  /// Tells of a file's new text, and undoes the statements that may depend on the change. This
  /// needs checkpoints, as do all the other methods that go back.
  void changeFile(const std::string &name, std::string text);
  void setWorkLimit(uint64_t steps);

  /// The top-level statement during which the world first passed a test of its sizes.
  template <typename Test> [[nodiscard]] uint32_t statementWhere(Test hasPassed) const {
    const auto after = std::ranges::partition_point(
        checkpoints_, [&](const Checkpoint &checkpoint) { return !hasPassed(checkpoint.world); });
    return static_cast<uint32_t>(std::max<ptrdiff_t>(after - checkpoints_.begin() - 1, 0));
  }
  /// The work that was done from the start of a top-level statement on.
  [[nodiscard]] uint64_t workSince(uint32_t statement) const {
    return statement < checkpoints_.size()
               ? world_.budget.work() - checkpoints_[statement].world.work
               : 0;
  }
  /// Runs a finished session again from top-level statement `first`, with an observer up to and
  /// including `last`. It ends as it was before, with the same ids.
  void replay(uint32_t first, uint32_t last, Observer &observer);
  /// Lets `use` evaluate in a finished session, and then undoes all that it did. False if it
  /// ran into a limit.
  bool tryOut(const std::function<void(World &, Evaluator &)> &use);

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
