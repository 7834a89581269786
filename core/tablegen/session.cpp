#include "tablegen/session.h"

#include <algorithm>
#include <utility>

namespace dagfold::tablegen {

Session::Session(SessionOptions options, std::string name, std::string text)
    : options_(std::move(options)), empty_(world_.mark()), reader_(world_, options_.includes) {
  world_.sources.add(std::move(name), std::move(text));
  world_.transcript.isKept = options_.keepsCheckpoints;
}

void Session::start() {
  hasStarted_ = true;
  if (world_.sources.text(kMainFile).size() > limits::kFileBytes)
    throw LimitReached{"limit-file", fileLimitMessage(), {kMainFile, 0, 0}};
  for (const std::string &macro : options_.macros) {
    const ValueId name = world_.values.string(macro);
    world_.names.set(name, role::kMacro, name);
  }
  reader_.start(kMainFile);
}

bool Session::advance(uint64_t steps) {
  const uint64_t workBefore = world_.budget.work();
  if (!parser_)
    parser_.emplace(world_, reader_, evaluator_, options_.parser);
  try {
    if (!hasStarted_)
      start();
    while (!isOver_) {
      isOver_ = reader_.at(Tok::End) || world_.reporter.errorCount() > limits::kErrors;
      if (isOver_ || world_.budget.work() - workBefore > steps)
        break;
      if (options_.keepsCheckpoints)
        checkpoints_.push_back({world_.mark(), reader_.save(), world_.sources.size()});
      else
        world_.forgetHistory();
      // What the evaluator remembers would make a statement cheaper than it is after an edit.
      evaluator_.reset();
      parser_->readTopLevel();
    }
  } catch (LimitReached &limit) {
    stop(std::move(limit));
  }
  return isOver_;
}

void Session::stop(LimitReached limit) {
  std::vector<Note> notes;
  if (!limit.span) {
    limit.span = parser_ && parser_->currentSpan() ? parser_->currentSpan() : Span{kMainFile, 0, 0};
    if (const SiteId site = evaluator_.busySite())
      notes.push_back({world_.origins.sites[site].span, "it was busy with this"});
  }
  evaluator_.reset();
  // A class that was cut off halfway is no part of the result.
  if (Class *unfinished = parser_ ? parser_->unfinishedClass() : nullptr)
    unfinished->body.isBroken = true;
  world_.reporter.error(limit.code, limit.span, std::move(limit.message), std::move(notes));
  isOver_ = true;
}

template <typename Condition> void Session::rollBack(Condition isGood) {
  checkpoints_.erase(std::ranges::partition_point(checkpoints_, isGood), checkpoints_.end());
  parser_.reset();
  reader_.takeOpenBraces();
  isOver_ = false;
  hasStarted_ = !checkpoints_.empty();
  world_.rollBack(hasStarted_ ? checkpoints_.back().world : empty_);
  world_.sources.truncate(hasStarted_ ? checkpoints_.back().fileCount : 1);
  if (hasStarted_) {
    reader_.restore(checkpoints_.back().lexer);
    checkpoints_.pop_back();
  }
}

void Session::changeFile(const std::string &name, std::string text) {
  const FileId file = world_.sources.find(name);
  if (!file) {
    if (hasStarted_ && reader_.missedCount() > 0)
      rollBack([](const Checkpoint &checkpoint) { return checkpoint.lexer.missedCount == 0; });
    return;
  }
  const std::string &before = world_.sources.text(file);
  if (before == text)
    return;
  const auto firstChange =
      static_cast<uint32_t>(std::ranges::mismatch(before, text).in1 - before.begin());
  const bool isTooLarge = text.size() > limits::kFileBytes;
  world_.sources.replace(file, std::move(text));
  rollBack([&](const Checkpoint &checkpoint) {
    return !isTooLarge && !reader_.hasRead(checkpoint.lexer, file, firstChange);
  });
}

void Session::replay(uint32_t first, uint32_t last, Observer &observer) {
  if (first >= checkpoints_.size())
    return;
  const Checkpoint *from = &checkpoints_[first];
  rollBack([&](const Checkpoint &checkpoint) { return &checkpoint <= from; });
  world_.observer = &observer;
  while (checkpoints_.size() <= last && !advance(0)) {
  }
  world_.observer = nullptr;
  advance();
}

bool Session::tryOut(const std::function<void(World &, Evaluator &)> &use) {
  constexpr uint64_t kMostSteps = 5'000'000;
  const World::Mark before = world_.mark();
  const uint64_t workLimit = world_.budget.workLimit();
  world_.budget.setWorkLimit(before.work + kMostSteps);
  evaluator_.reset();
  bool isDone = true;
  try {
    use(world_, evaluator_);
  } catch (const LimitReached &) {
    isDone = false;
  }
  evaluator_.reset();
  world_.budget.setWorkLimit(workLimit);
  world_.rollBack(before);
  return isDone;
}

void Session::setWorkLimit(uint64_t steps) {
  const uint64_t reachable = std::min(steps, world_.budget.workLimit());
  world_.budget.setWorkLimit(steps);
  if (world_.budget.work() > reachable)
    rollBack([&](const Checkpoint &checkpoint) { return checkpoint.world.work <= reachable; });
}

} // namespace dagfold::tablegen
