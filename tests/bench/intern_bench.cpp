// Times the intern table and llvm::FoldingSet on the same keys, and prints nanoseconds as JSON.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <random>
#include <stdexcept>
#include <vector>

#include <llvm/ADT/FoldingSet.h>
#include <llvm/Support/Allocator.h>
#include <nlohmann/json.hpp>

#include "intern/interner.h"
#include "median.h"

namespace dagfold {
namespace {

/// The key of an operation with one to four operands.
struct Sample {
  uint8_t tag = 0;
  uint8_t operandCount = 0;
  uint32_t type = 0;
  std::array<uint32_t, 4> operands{};

  [[nodiscard]] Key key() const { return {tag, type, {operands.data(), operandCount}}; }
};

/// Distinct keys: each names the node before it, and earlier ones at random.
std::vector<Sample> makeSamples(uint32_t count, std::mt19937 &random) {
  std::vector<Sample> samples(count);
  for (uint32_t index = 0; index < count; ++index) {
    const auto below = [&](uint32_t limit) { return static_cast<uint32_t>(random() % limit); };
    samples[index] = {static_cast<uint8_t>(below(16)),
                      static_cast<uint8_t>(1 + below(4)),
                      below(8),
                      {index, below(index + 1), below(index + 1), below(index + 1)}};
  }
  return samples;
}

class OurTable {
public:
  using Handle = uint32_t;

  Handle getOrInsert(const Sample &sample) { return interner_.getOrInsert(sample.key()); }
  bool remove(Handle node) { return interner_.remove(node); }

private:
  Interner interner_;
};

class LlvmTable {
public:
  struct Node : llvm::FoldingSetNode {
    Sample sample;

    explicit Node(const Sample &key) : sample(key) {}
    void Profile(llvm::FoldingSetNodeID &id) const { profile(sample, id); }
  };
  using Handle = Node *;

  Handle getOrInsert(const Sample &sample) {
    llvm::FoldingSetNodeID id;
    profile(sample, id);
    void *place = nullptr;
    if (Node *found = set_.FindNodeOrInsertPos(id, place))
      return found;
    Node *node = new (arena_) Node(sample);
    set_.InsertNode(node, place);
    return node;
  }
  bool remove(Handle node) { return set_.RemoveNode(node); }

private:
  static void profile(const Sample &sample, llvm::FoldingSetNodeID &id) {
    id.AddInteger(uint32_t{sample.tag});
    id.AddInteger(sample.type);
    for (const uint32_t operand : sample.key().words)
      id.AddInteger(operand);
  }

  llvm::BumpPtrAllocator arena_;
  llvm::FoldingSet<Node> set_;
};

/// For each operation, the nanoseconds that one took on average, in each round.
struct Timings {
  std::vector<double> misses;
  std::vector<double> hits;
  std::vector<double> removal;
};

/// Calls `step` with each index, and checks that it reports success.
template <typename Step> double timeEach(size_t count, Step step) {
  const auto start = std::chrono::steady_clock::now();
  for (size_t index = 0; index < count; ++index)
    if (!step(index))
      throw std::logic_error("a table gave a wrong answer");
  const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
  return taken.count() / static_cast<double>(count);
}

/// Fills an empty table, looks every key up in the given order, then removes the nodes likewise.
template <typename Subject>
void timeRound(const std::vector<Sample> &samples, const std::vector<uint32_t> &order,
               Timings &timings) {
  const size_t count = samples.size();
  Subject table;
  std::vector<typename Subject::Handle> nodes(count);
  timings.misses.push_back(timeEach(count, [&](size_t index) {
    nodes[index] = table.getOrInsert(samples[index]);
    return static_cast<bool>(nodes[index]);
  }));

  // Gathered first, so that the cache misses that get timed are the table's own.
  std::vector<std::pair<Sample, typename Subject::Handle>> probes;
  probes.reserve(count);
  for (const uint32_t index : order)
    probes.emplace_back(samples[index], nodes[index]);
  timings.hits.push_back(timeEach(count, [&](size_t index) {
    return table.getOrInsert(probes[index].first) == probes[index].second;
  }));
  timings.removal.push_back(
      timeEach(count, [&](size_t index) { return table.remove(probes[index].second); }));
}

nlohmann::json medians(const Timings &timings) {
  return {{"misses", median(timings.misses)},
          {"hits", median(timings.hits)},
          {"removal", median(timings.removal)}};
}

nlohmann::json measure(uint32_t count) {
  std::mt19937 random(count);
  const std::vector<Sample> samples = makeSamples(count, random);
  std::vector<uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);

  Timings ours;
  Timings theirs;
  for (uint32_t round = 0; round < std::max(3U, 2'000'000 / count); ++round) {
    std::ranges::shuffle(order, random);
    timeRound<OurTable>(samples, order, ours);
    timeRound<LlvmTable>(samples, order, theirs);
  }
  return {{"nodes", count}, {"dagfold", medians(ours)}, {"llvm", medians(theirs)}};
}

} // namespace
} // namespace dagfold

int main() {
  nlohmann::json results;
  for (uint32_t count = 1'000; count <= 10'000'000; count *= 10)
    results.push_back(dagfold::measure(count));
  std::puts(results.dump().c_str());
}
