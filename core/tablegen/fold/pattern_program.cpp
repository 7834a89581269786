#include "tablegen/fold/pattern_program.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <ranges>
#include <utility>

namespace dagfold::tablegen {
namespace {

using Op = PatternProgram::Op;
using Step = PatternProgram::Step;
using ByteSet = std::bitset<256>;

struct NamedClass {
  std::string_view name;
  int (*holds)(int);
};
constexpr auto kClasses = std::to_array<NamedClass>({
    {"alnum", std::isalnum},
    {"alpha", std::isalpha},
    {"blank", std::isblank},
    {"cntrl", std::iscntrl},
    {"digit", std::isdigit},
    {"graph", std::isgraph},
    {"lower", std::islower},
    {"print", std::isprint},
    {"punct", std::ispunct},
    {"space", std::isspace},
    {"upper", std::isupper},
    {"xdigit", std::isxdigit},
});

/// POSIX's names for characters, as in `[.space.]`. Each run names consecutive codes.
struct NamedRun {
  uint8_t first;
  std::string_view names;
};
constexpr auto kCharacterNames = std::to_array<NamedRun>({
    {0, "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB "
        "CAN EM SUB ESC FS GS RS US space exclamation-mark quotation-mark number-sign dollar-sign "
        "percent-sign ampersand apostrophe left-parenthesis right-parenthesis asterisk plus-sign "
        "comma hyphen period slash zero one two three four five six seven eight nine colon "
        "semicolon less-than-sign equals-sign greater-than-sign question-mark commercial-at"},
    {7, "alert backspace tab newline vertical-tab form-feed carriage-return"},
    {28, "IS4 IS3 IS2 IS1"},
    {'-', "hyphen-minus full-stop solidus"},
    {'[', "left-square-bracket backslash right-square-bracket circumflex underscore grave-accent"},
    {'\\', "reverse-solidus ] circumflex-accent low-line"},
    {'{', "left-brace vertical-line right-brace tilde DEL"},
    {'{', "left-curly-bracket | right-curly-bracket"},
});

std::optional<uint8_t> characterNamed(std::string_view name) {
  if (name.size() == 1)
    return name[0];
  for (auto [code, names] : kCharacterNames)
    for (const auto word : std::views::split(names, ' ')) {
      if (std::ranges::equal(word, name))
        return code;
      ++code;
    }
  return std::nullopt;
}

constexpr uint32_t kMostRepeats = 255;
constexpr uint32_t kEndless = UINT32_MAX;
constexpr size_t kNoAtom = SIZE_MAX;

class Compiler {
public:
  Compiler(std::string_view source, Budget &budget) : rest_(source), budget_(budget) {}

  PatternProgram compile() && {
    while (!rest_.empty() && program_.problem.empty() && !program_.isTooLarge) {
      readPiece();
      requireRoom(steps_.size());
    }
    if (groups_.size() > 1)
      refuse("a '(' is not closed");
    endAlternatives();
    return std::move(program_);
  }

private:
  struct Group {
    int32_t number = 0;
    size_t firstStep = 0;
    /// Where its current alternative starts.
    size_t branchStep = 0;
    bool isBranchEmpty = true;
    /// The jumps that end its earlier alternatives.
    std::vector<size_t> exits;
  };

  void refuse(std::string_view problem) {
    if (program_.problem.empty())
      program_.problem = problem;
  }
  bool requireRoom(uint64_t stepCount) {
    program_.isTooLarge = program_.isTooLarge || stepCount > limits::kPatternSize;
    return !program_.isTooLarge;
  }
  bool accept(std::string_view text) {
    const bool isThere = rest_.starts_with(text);
    rest_.remove_prefix(isThere ? text.size() : 0);
    return isThere;
  }
  uint8_t take() {
    const auto byte = static_cast<uint8_t>(rest_[0]);
    rest_.remove_prefix(1);
    return byte;
  }
  [[nodiscard]] bool hasDigitAt(size_t index) const {
    return index < rest_.size() && std::isdigit(static_cast<uint8_t>(rest_[index])) != 0;
  }
  [[nodiscard]] int32_t stepsSince(size_t first) const {
    return static_cast<int32_t>(steps_.size() - first);
  }

  void readPiece() {
    budget_.charge(2);
    if (accept("*"))
      repeat(0, kEndless);
    else if (accept("+"))
      repeat(1, kEndless);
    else if (accept("?"))
      repeat(0, 1);
    else if (hasDigitAt(1) && accept("{"))
      readCount();
    else if (accept("|"))
      startAlternative();
    else if (accept(")"))
      closeGroup();
    else
      readAtom();
  }

  void readAtom() {
    groups_.back().isBranchEmpty = false;
    atom_ = rest_[0] == '(' || rest_[0] == '^' ? kNoAtom : steps_.size();
    if (accept("(")) {
      groups_.push_back({++groupCount_, steps_.size(), steps_.size() + 1, true, {}});
      steps_.push_back({Op::GroupStart, groupCount_});
    } else if (accept("^")) {
      steps_.push_back({Op::TextStart});
    } else if (accept("$")) {
      steps_.push_back({Op::TextEnd});
    } else if (accept("[[:<:]]")) {
      steps_.push_back({Op::WordStart});
    } else if (accept("[[:>:]]")) {
      steps_.push_back({Op::WordEnd});
    } else if (accept(".")) {
      addSet(~ByteSet());
    } else if (accept("[")) {
      readBracket();
    } else if (accept("\\")) {
      readEscape();
    } else {
      steps_.push_back({Op::Byte, take()});
    }
  }

  // In LLVM, `\w` is just the letter w.
  void readEscape() {
    if (rest_.empty())
      return refuse("it ends in a backslash");
    if (!hasDigitAt(0) || rest_[0] == '0')
      return steps_.push_back({Op::Byte, take()});
    const int32_t number = take() - '0';
    if (!closedGroups_[static_cast<size_t>(number)])
      refuse("a back-reference comes before its group");
    program_.refersBack = true;
    steps_.push_back({Op::BackReference, number});
  }

  void endBranch() {
    if (std::exchange(groups_.back().isBranchEmpty, true))
      refuse("an alternative is empty");
  }

  void startAlternative() {
    endBranch();
    Group &group = groups_.back();
    const int32_t length = stepsSince(group.branchStep);
    budget_.chargeBytes(static_cast<uint64_t>(length) * sizeof(Step));
    steps_.insert(steps_.end() - length, {Op::Fork, length + 2});
    group.exits.push_back(steps_.size());
    steps_.push_back({Op::Jump});
    group.branchStep = steps_.size();
    atom_ = kNoAtom;
  }

  void endAlternatives() {
    const Group &group = groups_.back();
    if (group.number == 0 || !group.exits.empty())
      endBranch();
    for (const size_t exit : group.exits)
      steps_[exit].argument = stepsSince(exit);
  }

  void closeGroup() {
    if (groups_.size() == 1)
      return refuse("a ')' has no '('");
    endAlternatives();
    const int32_t number = groups_.back().number;
    steps_.push_back({Op::GroupEnd, number});
    if (number <= PatternProgram::kLastGroup)
      closedGroups_.set(static_cast<size_t>(number));
    atom_ = groups_.back().firstStep;
    groups_.pop_back();
  }

  uint32_t readNumber() {
    uint32_t number = 0;
    while (hasDigitAt(0))
      number = std::min(number * 10 + take() - '0', kMostRepeats + 1);
    if (number > kMostRepeats)
      refuse("a repeat count is above 255");
    return number;
  }

  void readCount() {
    const uint32_t least = readNumber();
    uint32_t most = least;
    if (accept(","))
      most = hasDigitAt(0) ? readNumber() : kEndless;
    if (!accept("}") || most < least)
      return refuse("a repeat count is not {n}, {n,} or {least,most}");
    repeat(least, most);
  }

  void repeat(uint32_t least, uint32_t most) {
    if (atom_ == kNoAtom)
      return refuse("a repeat has nothing to repeat");
    const int32_t length = stepsSince(std::exchange(atom_, kNoAtom));
    const std::vector<Step> atom(steps_.end() - length, steps_.end());
    steps_.resize(steps_.size() - atom.size());
    const uint32_t copies = most == kEndless ? least + 1 : most;
    budget_.chargeBytes((copies + 1) * atom.size() * sizeof(Step));
    for (uint32_t copy = 0; copy < copies && requireRoom(steps_.size()); ++copy) {
      if (copy >= least)
        steps_.push_back(most == kEndless ? Step{Op::Loop, length + 2}
                                          : Step{Op::Fork, length + 1});
      steps_.insert(steps_.end(), atom.begin(), atom.end());
    }
    if (most == kEndless)
      steps_.push_back({Op::Again, -length - 1});
  }

  void addSet(const ByteSet &set) {
    steps_.push_back({Op::OneOf, static_cast<int32_t>(program_.sets.size())});
    program_.sets.push_back(set);
    requireRoom(program_.sets.size());
  }

  void readBracket() {
    const bool isNegated = accept("^");
    ByteSet set;
    // A ']' or '-' in first place, and a '-' in last place, stand for themselves.
    if (rest_.starts_with(']') || rest_.starts_with('-'))
      set.set(take());
    while (!rest_.empty() && !rest_.starts_with(']') && !rest_.starts_with("-]"))
      readBracketItem(set);
    if (accept("-"))
      set.set('-');
    if (!accept("]"))
      refuse("a '[' is not closed");
    addSet(isNegated ? ~set : set);
  }

  void readBracketItem(ByteSet &set) {
    budget_.charge(16);
    if (accept("[:")) {
      const auto named = std::ranges::find(kClasses, readUpTo(":]"), &NamedClass::name);
      if (named == kClasses.end())
        return refuse("it names an unknown class of characters");
      for (int byte = 0; byte < 128; ++byte)
        set[byte] = set[byte] || named->holds(byte) != 0;
    } else if (accept("[=")) {
      set.set(readOneByte("=]"));
    } else {
      if (rest_[0] == '-')
        refuse("a range has no start");
      const uint8_t first = readRangeEnd();
      const bool isRange = rest_.size() > 1 && rest_[1] != ']' && accept("-");
      const uint8_t last = isRange ? readRangeEnd() : first;
      if (last < first)
        refuse("a range runs backwards");
      for (size_t byte = first; byte <= last; ++byte)
        set.set(byte);
    }
  }

  uint8_t readRangeEnd() { return accept("[.") ? readOneByte(".]") : take(); }

  uint8_t readOneByte(std::string_view closer) {
    budget_.charge(100);
    const std::optional<uint8_t> byte = characterNamed(readUpTo(closer));
    if (!byte)
      refuse("[. .] and [= =] hold one character or its name");
    return byte.value_or(0);
  }

  std::string_view readUpTo(std::string_view closer) {
    const std::string_view text = rest_.substr(0, rest_.find(closer));
    rest_.remove_prefix(text.size());
    accept(closer);
    return text;
  }

  std::string_view rest_;
  Budget &budget_;
  PatternProgram program_;
  std::vector<Step> &steps_ = program_.steps;
  std::vector<Group> groups_{1};
  int32_t groupCount_ = 0;
  std::bitset<PatternProgram::kLastGroup + 1> closedGroups_;
  /// The first step of what a repeat would apply to.
  size_t atom_ = kNoAtom;
};

} // namespace

PatternProgram compilePattern(std::string_view source, Budget &budget) {
  budget.charge(20 + source.size());
  return Compiler(source, budget).compile();
}

} // namespace dagfold::tablegen
