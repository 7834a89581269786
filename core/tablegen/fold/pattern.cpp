#include "tablegen/fold/pattern.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "tablegen/print/text.h"

namespace dagfold::tablegen {
namespace {

/// Rewrites an expression so that every C library reads it as LLVM does (there `\w` is the letter
/// w, and `a|` is an error), and measures it with its repeats written out.
class Rewriter {
public:
  explicit Rewriter(std::string_view source) : rest_(source) {
    while (!rest_.empty() && problem.empty() && size() <= limits::kPatternSize)
      readPiece();
    if (problem.empty() && (groups_.size() > 1 || groups_.back().isEmptyBranch))
      problem = groups_.size() > 1 ? "a '(' is not closed" : "an alternative is empty";
  }

  [[nodiscard]] uint64_t size() const { return size_; }

  std::string text;
  std::string_view problem;
  bool refersBack = false;

private:
  struct Group {
    uint64_t sizeBefore = 0;
    bool isEmptyBranch = true;
  };

  void take(size_t count) {
    text += rest_.substr(0, count);
    rest_.remove_prefix(std::min(count, rest_.size()));
  }
  void replace(size_t count, std::string_view with) {
    text += with;
    rest_.remove_prefix(count);
  }
  [[nodiscard]] bool atBound() const {
    return rest_.size() > 1 && rest_[0] == '{' && std::isdigit(static_cast<uint8_t>(rest_[1])) != 0;
  }

  void readPiece() {
    const char next = rest_[0];
    if (next == '*' || next == '+' || next == '?' || atBound()) {
      readRepeat();
      return;
    }
    ++size_;
    if (next == '|' || next == ')') {
      closeBranch(next == ')');
      return;
    }
    groups_.back().isEmptyBranch = false;
    atomSize_ = next == '(' || next == '^' ? 0 : 1;
    if (next == '(')
      groups_.push_back({size_ - 1, true});
    if (next == '[')
      readBracket();
    else if (next == '\\')
      readEscape();
    else if (next == '{')
      replace(1, "\\{");
    else
      take(1);
  }

  void closeBranch(bool endsGroup) {
    if (endsGroup && groups_.size() == 1)
      problem = "a ')' has no '('";
    else if (groups_.back().isEmptyBranch && !(endsGroup && text.ends_with('(')))
      problem = "an alternative is empty";
    atomSize_ = endsGroup ? size_ - groups_.back().sizeBefore : 0;
    groups_.back().isEmptyBranch = true;
    if (endsGroup && groups_.size() > 1)
      groups_.pop_back();
    take(1);
  }

  void readRepeat() {
    if (atomSize_ == 0)
      problem = "a repeat has nothing to repeat";
    uint64_t times = rest_[0] == '+' ? 2 : 1;
    const size_t length = atBound() ? std::min(rest_.find('}'), rest_.size() - 1) + 1 : 1;
    for (const char *digit = rest_.data() + 1; digit < rest_.data() + length; ++digit) {
      uint64_t bound = 0;
      digit = std::from_chars(digit, rest_.data() + length, bound).ptr;
      times = std::max(times, std::min<uint64_t>(bound, 256));
    }
    if (times > 255)
      problem = "a repeat count is above 255";
    size_ += atomSize_ * (times - 1) + 1;
    atomSize_ = 0;
    take(length);
  }

  void readEscape() {
    if (rest_.size() == 1) {
      problem = "it ends in a backslash";
      return;
    }
    const bool isBackReference = rest_[1] >= '1' && rest_[1] <= '9';
    refersBack = refersBack || isBackReference;
    if (isBackReference || std::string_view("^.[$()|*+?{\\").find(rest_[1]) != std::string::npos)
      take(2);
    else
      replace(2, rest_.substr(1, 1));
  }

  void readBracket() {
    if (rest_.starts_with("[[:<:]]") || rest_.starts_with("[[:>:]]")) {
      replace(7, rest_[3] == '<' ? "\\<" : "\\>");
      return;
    }
    size_t end = rest_.starts_with("[^") ? 2 : 1;
    for (bool isFirst = true; end < rest_.size() && (isFirst || rest_[end] != ']');
         isFirst = false) {
      const bool opensClass =
          rest_[end] == '[' && rest_.substr(end + 1, 1).find_first_of(":.=") == 0;
      end = opensClass ? std::min(rest_.find(']', end + 3), rest_.size()) + 1 : end + 1;
    }
    take(end + 1);
  }

  std::string_view rest_;
  std::vector<Group> groups_{1};
  uint64_t size_ = 0;
  /// The size of what a repeat would apply to; 0 where none may follow.
  uint64_t atomSize_ = 0;
};

} // namespace

Pattern::Pattern(const Call &call, ValueId source) : budget_(call.world.budget) {
  budget_.chargeBytes(call.values.text(source).size());
  Rewriter rewritten(call.values.text(source));
  size_ = rewritten.size();
  refersBack_ = rewritten.refersBack;
  if (size_ > limits::kPatternSize) {
    failure_ = call.fail("limit-pattern",
                         fmt::format("this regular expression, with its repeats written out, is "
                                     "past the size limit of {} characters",
                                     withCommas(limits::kPatternSize)));
    return;
  }
  budget_.charge(200 + size_ * (size_ + 30));
  if (rewritten.problem.empty() && regcomp(&compiled_, rewritten.text.c_str(),
                                           REG_EXTENDED | (refersBack_ ? 0 : REG_NOSUB)) != 0)
    rewritten.problem = "a bracket, range or count is malformed";
  if (!rewritten.problem.empty())
    failure_ = call.fail("bad-pattern", fmt::format("{} is not a regular expression: {}",
                                                    quote(call.world, source), rewritten.problem));
}

Pattern::~Pattern() {
  if (!failure_)
    regfree(&compiled_);
}

// The library cannot be interrupted, so its worst case is charged first: a scan from each start,
// and with back-references, for each way of splitting the text.
bool Pattern::matches(std::string_view text) const {
  const uint64_t length = std::min<uint64_t>(text.size(), 1U << 20);
  const uint64_t scans =
      refersBack_ ? std::min<uint64_t>(length * length * length, 1U << 30) : length / 16;
  budget_.charge(10 + length * (size_ + scans));
  return regexec(&compiled_, std::string(text).c_str(), 0, nullptr, 0) == 0;
}

} // namespace dagfold::tablegen
