#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "inspect/run.h"

namespace dagfold::inspect {

/// Takes a run to its end, or to a limit.
class Runner {
public:
  Runner(const RunInput &input, uint64_t workLimit);

  /// Goes on until about `steps` of work are done. True when the run is over.
  bool advance(uint64_t steps);
  /// A run of the same input that has not begun.
  [[nodiscard]] Runner again(Watcher &watcher) const;

  [[nodiscard]] Run &run() const { return *run_; }
  /// Null while the run is under way, and after a limit has cut it short.
  [[nodiscard]] const Run *finished() const { return isWhole_ ? run_.get() : nullptr; }
  std::unique_ptr<Run> release() { return std::move(run_); }

private:
  void checkFile() const;

  RunInput input_;
  std::unique_ptr<Run> run_;
  bool isOver_ = false;
  bool isWhole_ = false;
};

} // namespace dagfold::inspect
