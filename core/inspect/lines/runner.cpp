#include "inspect/lines/runner.h"

namespace dagfold::inspect {

Runner::Runner(const RunInput &input, uint64_t workLimit)
    : input_(input), run_(input.language.start(input)) {
  run_->budget.setWorkLimit(workLimit);
}

Runner Runner::again(Watcher &watcher) const {
  return {{input_.language, input_.sources, input_.switches, &watcher}, run_->budget.workLimit()};
}

void Runner::checkFile() const {
  if (run_->source.size() > limits::kFileBytes)
    throw LimitReached{"limit-file", fileLimitMessage()};
  if (run_->source.starts_with("\xFF\xFE") || run_->source.starts_with("\xFE\xFF"))
    throw LimitReached{"encoding", "this file is UTF-16; save it as UTF-8"};
}

bool Runner::advance(uint64_t steps) {
  try {
    for (const uint64_t before = run_->budget.work(); !isOver_;) {
      checkFile();
      run_->budget.charge(1);
      isWhole_ = run_->advance();
      isOver_ = isWhole_ || run_->reporter.errorCount() > limits::kErrors;
      if (run_->budget.work() - before >= steps)
        break;
    }
  } catch (LimitReached &limit) {
    run_->reporter.error(limit.code, limit.span ? limit.span : run_->blamed,
                         std::move(limit.message));
    isOver_ = true;
  }
  return isOver_;
}

} // namespace dagfold::inspect
