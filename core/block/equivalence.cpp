#include "block/equivalence.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace dagfold::block {
namespace {

/// What the variables and arrays hold before a block. It depends on names only, so two blocks get
/// the same.
class Inputs {
public:
  Inputs(uint32_t seed, const std::vector<int64_t> &constants)
      : seed_(seed), constants_(constants) {}

  [[nodiscard]] int64_t of(std::string_view name, int64_t index = 0) const {
    KeyBuilder words;
    words.addString(name).addInteger(index).addWord(seed_);
    const uint32_t low = words.key(0).hash();
    const uint32_t high = words.key(1).hash();
    // Small numbers come first: they read well, and they make indices meet.
    switch (seed_ < 32 ? 0 : seed_ % 4) {
    case 0:
      return low % 4;
    case 1:
      return int64_t{low % 41} - 20;
    case 2:
      return static_cast<int64_t>(static_cast<uint64_t>(constants_[low % constants_.size()]) +
                                  (high % 3) - 1);
    default:
      return static_cast<int64_t>(uint64_t{high} << 32 | low);
    }
  }

private:
  uint32_t seed_;
  const std::vector<int64_t> &constants_;
};

using Cell = std::pair<std::string_view, int64_t>;

/// One run of a block. A division by zero gives 0.
class Trial {
public:
  Trial(const Dag &dag, const Inputs &inputs) : dag_(dag), inputs_(inputs), values_(1) {
    for (ValueId id(1); id.raw <= dag.size(); ++id.raw)
      values_.push_back(evaluate(dag[id]));
  }

  [[nodiscard]] int64_t of(ValueId id) const { return values_[id.raw]; }
  [[nodiscard]] int64_t of(std::string_view variable) const {
    const SymbolId symbol = dag_.find(variable);
    return symbol && !dag_[symbol].isArray ? of(dag_[symbol].current) : inputs_.of(variable);
  }
  [[nodiscard]] int64_t of(const Cell &cell) const {
    const auto found = written.find(cell);
    return found != written.end() ? found->second : inputs_.of(cell.first, cell.second);
  }

  std::map<Cell, int64_t> written;
  /// What was read of the inputs, the first few only.
  std::vector<std::string> readings;

private:
  int64_t read(const std::string &what, int64_t value) {
    constexpr size_t kMostReadings = 8;
    if (readings.size() < kMostReadings)
      readings.push_back(fmt::format("`{} = {}`", what, value));
    return value;
  }

  int64_t evaluate(const Value &value) {
    const std::string_view name = value.symbol ? dag_[value.symbol].name : "";
    const Cell cell(name, of(value.left));
    switch (value.kind) {
    case Kind::Input:
      return read(std::string(name), inputs_.of(name));
    case Kind::Operation:
      return apply(value.op, of(value.left), of(value.right)).value_or(0);
    case Kind::Load:
      return written.contains(cell) ? of(cell)
                                    : read(fmt::format("{}[{}]", name, cell.second), of(cell));
    case Kind::Store:
      return written[cell] = of(value.right);
    default:
      return value.constant;
    }
  }

  const Dag &dag_;
  const Inputs &inputs_;
  std::vector<int64_t> values_;
};

std::optional<std::string> compareTrials(const Dag &answer, const Dag &original,
                                         const Inputs &inputs) {
  const Trial given(answer, inputs);
  const Trial wanted(original, inputs);
  const auto tell = [&](const std::string &what, int64_t is, int64_t was) {
    std::vector<std::string> readings = wanted.readings;
    for (const std::string &reading : given.readings)
      readings.push_back(reading);
    std::string start;
    for (const std::string &reading : readings)
      if (start.find(reading) == std::string::npos)
        start.append(start.empty() ? "with " : ", ") += reading;
    return fmt::format("{}{}{} is {}, where the original gives {}", start,
                       start.empty() ? "" : ", ", what, is, was);
  };
  for (const Symbol &symbol : original.symbols())
    if (!symbol.isArray && original.isLive(symbol) &&
        given.of(symbol.name) != wanted.of(symbol.name))
      return tell(fmt::format("the final `{}`", symbol.name), given.of(symbol.name),
                  wanted.of(symbol.name));
  for (const Trial *trial : {&wanted, &given})
    for (const auto &[cell, value] : trial->written)
      if (given.of(cell) != wanted.of(cell))
        return tell(fmt::format("the final `{}[{}]`", cell.first, cell.second), given.of(cell),
                    wanted.of(cell));
  for (size_t index = 0; index < original.yielded.size(); ++index) {
    const int64_t is = given.of(answer.yielded[index].value);
    if (const int64_t was = wanted.of(original.yielded[index].value); is != was)
      return tell(fmt::format("bare expression {}", index + 1), is, was);
  }
  return std::nullopt;
}

} // namespace

std::optional<std::string> findDifference(const Dag &answer, const Dag &original) {
  constexpr uint32_t kMostTrials = 1000;
  constexpr uint32_t kFewestTrials = 40;
  constexpr uint32_t kValuesInAllTrials = 4'000'000;
  if (answer.yielded.size() != original.yielded.size())
    return fmt::format("the number of bare expressions is {}, where the original has {}",
                       answer.yielded.size(), original.yielded.size());
  for (const SymbolId id : answer.assigned)
    if (const SymbolId same = original.find(answer[id].name);
        same && original.isLive(original[same]) && !answer.isLive(answer[id]))
      return fmt::format("`{}` is needed afterwards, but `live` leaves it out", answer[id].name);

  std::vector<int64_t> constants = {0, INT64_MIN};
  for (const Dag *dag : {&original, &answer})
    for (ValueId id(1); id.raw <= dag->size(); ++id.raw)
      if (const std::optional<int64_t> constant = dag->constantOf(id))
        constants.push_back(*constant);
  const uint32_t trials = std::clamp(kValuesInAllTrials / (1 + answer.size() + original.size()),
                                     kFewestTrials, kMostTrials);
  for (uint32_t seed = 0; seed < trials; ++seed)
    if (std::optional<std::string> found = compareTrials(answer, original, Inputs(seed, constants)))
      return found;
  return std::nullopt;
}

} // namespace dagfold::block
