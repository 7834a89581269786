#include "tablegen/fold/pattern.h"

#include <cctype>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "tablegen/print/text.h"

namespace dagfold::tablegen {
namespace {

using Op = PatternProgram::Op;
using Step = PatternProgram::Step;

constexpr uint32_t kNowhere = UINT32_MAX;

bool takesByte(Step step) { return step.op == Op::Byte || step.op == Op::OneOf; }

/// Whether a step that only looks at the text can be passed at `position`.
bool passes(const PatternProgram &program, Step step, std::string_view text, size_t position) {
  const auto isWordAt = [&](size_t index) {
    return index < text.size() &&
           (text[index] == '_' || std::isalnum(static_cast<uint8_t>(text[index])) != 0);
  };
  switch (step.op) {
  case Op::Byte:
    return position < text.size() && static_cast<uint8_t>(text[position]) == step.argument;
  case Op::OneOf:
    return position < text.size() &&
           program.sets[step.argument][static_cast<uint8_t>(text[position])];
  case Op::TextStart:
    return position == 0;
  case Op::TextEnd:
    return position == text.size();
  case Op::WordStart:
    return !isWordAt(position - 1) && isWordAt(position);
  case Op::WordEnd:
    return isWordAt(position - 1) && !isWordAt(position);
  default:
    return true;
  }
}

/// Follows all ways at once, so each byte visits each step twice at most.
bool matchesInOnePass(const PatternProgram &program, std::string_view text, Budget &budget) {
  struct Way {
    uint32_t index;
    /// In LLVM, no other anchor holds straight after the edge of a word.
    bool isAfterEdge;
  };
  std::vector<uint32_t> visitedAt(2 * program.steps.size(), kNowhere);
  std::vector<Way> here;
  std::vector<Way> next;
  for (uint32_t position = 0; position <= text.size(); ++position, std::swap(here, next)) {
    for (here.push_back({0, false}); !here.empty();) {
      budget.charge(1);
      const auto [index, isAfterEdge] = here.back();
      here.pop_back();
      if (index == program.steps.size())
        return true;
      const Step step = program.steps[index];
      const bool isEdge = step.op == Op::WordStart || step.op == Op::WordEnd;
      if (std::exchange(visitedAt[2 * index + (isAfterEdge ? 1 : 0)], position) == position ||
          (isAfterEdge && (isEdge || step.op == Op::TextStart || step.op == Op::TextEnd)) ||
          !passes(program, step, text, position))
        continue;
      const bool jumps = step.op == Op::Jump || step.op == Op::Again;
      if (jumps || step.op == Op::Fork || step.op == Op::Loop)
        here.push_back({index + step.argument, isAfterEdge});
      if (takesByte(step))
        next.push_back({index + 1, false});
      else if (!jumps)
        here.push_back({index + 1, isAfterEdge || isEdge});
    }
  }
  return false;
}

/// Tries one way after another, as back-references demand. Only the budget bounds this.
class Backtracker {
public:
  Backtracker(const PatternProgram &program, std::string_view text, Budget &budget)
      : program_(program), text_(text), budget_(budget),
        marks_(kGroupMarks + program.steps.size(), kNowhere) {}

  bool matchesFrom(uint32_t start) {
    for (trail_.push_back({false, 0, start}); !trail_.empty();) {
      const Entry entry = trail_.back();
      trail_.pop_back();
      if (entry.isMark)
        marks_[entry.index] = entry.position;
      else if (follow(entry.index, entry.position))
        return true;
    }
    return false;
  }

private:
  /// A way that is still to be tried, or a mark to put back.
  struct Entry {
    bool isMark;
    uint32_t index;
    uint32_t position;
  };
  static constexpr uint32_t kGroupMarks = 2 * (PatternProgram::kLastGroup + 1);

  void remember(Entry entry) {
    // Enough for the work limit to bound the trail's memory too.
    budget_.charge(sizeof(Entry));
    trail_.push_back(entry);
  }
  void mark(uint32_t index, uint32_t position) {
    remember({true, index, std::exchange(marks_[index], position)});
  }

  bool takeGroup(int32_t number, uint32_t &position) {
    const uint32_t start = marks_[2 * number];
    const uint32_t end = marks_[2 * number + 1];
    if (end == kNowhere)
      return false;
    budget_.chargeBytes(end - start);
    const bool isThere = text_.substr(position).starts_with(text_.substr(start, end - start));
    position += end - start;
    return isThere;
  }

  bool follow(uint32_t index, uint32_t position) {
    for (; index < program_.steps.size(); ++index) {
      budget_.charge(1);
      const Step step = program_.steps[index];
      const uint32_t target = index + step.argument;
      if (!passes(program_, step, text_, position) ||
          (step.op == Op::BackReference && !takeGroup(step.argument, position)))
        return false;
      position += takesByte(step) ? 1 : 0;
      if (step.op == Op::Fork || step.op == Op::Loop)
        remember({false, target, position});
      if (step.op == Op::Loop)
        mark(kGroupMarks + index, position);
      if ((step.op == Op::GroupStart || step.op == Op::GroupEnd) &&
          step.argument <= PatternProgram::kLastGroup)
        mark(2 * step.argument + (step.op == Op::GroupEnd ? 1 : 0), position);
      // A round that took nothing is a loop's last.
      if (step.op == Op::Jump || (step.op == Op::Again && marks_[kGroupMarks + target] != position))
        index = target - 1;
    }
    return true;
  }

  const PatternProgram &program_;
  std::string_view text_;
  Budget &budget_;
  /// Where each group starts and ends; then, for each step that starts a loop, its latest round.
  std::vector<uint32_t> marks_;
  std::vector<Entry> trail_;
};

} // namespace

Pattern::Pattern(const Call &call, ValueId source)
    : budget_(call.world.budget), program_(compilePattern(call.values.text(source), budget_)) {
  if (program_.isTooLarge)
    failure_ = call.fail("limit-pattern",
                         fmt::format("this regular expression, with its repeats written out, is "
                                     "past the size limit of {} parts",
                                     withCommas(limits::kPatternSize)));
  else if (!program_.problem.empty())
    failure_ = call.fail("bad-pattern", fmt::format("{} is not a regular expression: {}",
                                                    quote(call.world, source), program_.problem));
}

bool Pattern::matches(std::string_view text) const {
  budget_.charge(10 + program_.steps.size() / 8);
  if (!program_.refersBack)
    return matchesInOnePass(program_, text, budget_);
  Backtracker backtracker(program_, text, budget_);
  for (uint32_t start = 0; start <= text.size(); ++start)
    if (backtracker.matchesFrom(start))
      return true;
  return false;
}

} // namespace dagfold::tablegen
