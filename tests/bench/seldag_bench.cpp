// Times one script on libLLVM's SelectionDAG and on dagfold's, and prints milliseconds as JSON.
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <random>
#include <string>
#include <vector>

#include "../seldag/driver/real_dag.h"
#include "median.h"
#include "seldag/dag_run.h"
#include "seldag/lab.h"

namespace {

namespace ISD = llvm::ISD;
using dagfold::median;

struct Arithmetic {
  unsigned opcode;
  const char *name;
};
constexpr auto kArithmetic = std::to_array<Arithmetic>({{ISD::ADD, "add"},
                                                        {ISD::SUB, "sub"},
                                                        {ISD::MUL, "mul"},
                                                        {ISD::AND, "and"},
                                                        {ISD::OR, "or"},
                                                        {ISD::XOR, "xor"}});

/// Line N defines `tN`. With no operation it reads a register; with no right operand, a constant.
struct Line {
  const Arithmetic *operation = nullptr;
  uint32_t left = 0;
  uint32_t right = 0;
  uint32_t number = 0;
};

struct Workload {
  std::vector<Line> lines{Line()};
  /// The register of each second copy, and that of the first.
  std::vector<std::pair<uint32_t, uint32_t>> replacements;
};

/// Pairs of equal expressions on different registers. Each replacement merges a pair.
Workload makeWorkload(uint32_t nodeCount) {
  constexpr uint32_t kLength = 50;
  std::mt19937 random(nodeCount);
  const auto below = [&](size_t count) { return static_cast<uint32_t>(random() % count); };
  Workload workload;
  std::vector<Line> &lines = workload.lines;
  while (lines.size() < nodeCount) {
    const auto first = static_cast<uint32_t>(lines.size());
    lines.push_back({.number = first});
    for (uint32_t index = 1; index < kLength; ++index)
      lines.push_back({&kArithmetic[below(kArithmetic.size())], first + index - 1,
                       below(3) == 0 ? 0 : first + below(index), 1 + below(100)});
    lines.push_back({.number = first + 1});
    for (uint32_t index = 1; index < kLength; ++index) {
      const Line line = lines[first + index];
      lines.push_back({line.operation, line.left + kLength,
                       line.right == 0 ? 0 : line.right + kLength, line.number});
    }
    workload.replacements.emplace_back(first + kLength, first);
  }
  return workload;
}

std::string textOf(const Workload &workload) {
  const auto name = [](uint32_t line) { return std::string("t").append(std::to_string(line)); };
  std::string text;
  for (uint32_t index = 1; index < workload.lines.size(); ++index) {
    const Line &line = workload.lines[index];
    const std::string number = std::to_string(line.number);
    text += name(index);
    if (line.operation == nullptr)
      text += ": i64,ch = CopyFromReg t0, Register:i64 %" + number + "\n";
    else
      text += std::string(": i64 = ") + line.operation->name + " " + name(line.left) + ", " +
              (line.right != 0 ? name(line.right) : "Constant:i64<" + number + ">") + "\n";
  }
  for (const auto &[from, to] : workload.replacements)
    text += "replace " + name(from) + " with " + name(to) + "\n";
  return text;
}

struct Timing {
  double readMs = 0;
  double buildMs = 0;
  double replaceMs = 0;
  /// Those with operands that are left.
  size_t nodeCount = 0;
};

/// The processor time since `start`, which starts again. A busy machine disturbs it less.
double lap(std::clock_t &start) {
  const std::clock_t before = std::exchange(start, std::clock());
  return 1000.0 * static_cast<double>(start - before) / CLOCKS_PER_SEC;
}

Timing timeLlvm(const Workload &workload) {
  RealDag real;
  llvm::SelectionDAG &dag = real.dag;
  const llvm::SDLoc place;
  const llvm::EVT type = llvm::MVT::i64;
  std::vector<llvm::SDValue> values(workload.lines.size());
  Timing timing;
  std::clock_t start = std::clock();
  for (size_t index = 1; index < values.size(); ++index) {
    const Line &line = workload.lines[index];
    if (line.operation == nullptr)
      values[index] = dag.getCopyFromReg(dag.getEntryNode(), place,
                                         llvm::Register::index2VirtReg(line.number), type);
    else
      values[index] = dag.getNode(line.operation->opcode, place, type, values[line.left],
                                  line.right != 0 ? values[line.right]
                                                  : dag.getConstant(line.number, place, type));
  }
  timing.buildMs = lap(start);
  for (const auto &[from, to] : workload.replacements)
    dag.ReplaceAllUsesOfValueWith(values[from], values[to]);
  timing.replaceMs = lap(start);
  timing.nodeCount = llvm::count_if(
      dag.allnodes(), [](const llvm::SDNode &node) { return node.getNumOperands() > 0; });
  return timing;
}

Timing timeDagfold(const Workload &workload, const dagfold::Sources &sources) {
  dagfold::seldag::DagRun run({dagfold::seldag::language(), sources, {}});
  Timing timing;
  std::clock_t start = std::clock();
  while (!run.hasRead())
    run.advance();
  timing.readMs = lap(start);
  for (size_t line = 1; line < workload.lines.size(); ++line)
    run.advance();
  timing.buildMs = lap(start);
  while (!run.advance()) {
  }
  timing.replaceMs = lap(start);
  // One of its lines is the entry token's.
  timing.nodeCount = run.reporter.size() == 0 ? run.lineCount() - 1 : 0;
  return timing;
}

} // namespace

int main(int argc, char **argv) {
  const Workload workload = makeWorkload(argc > 1 ? std::stoul(argv[1]) : 100'000);
  dagfold::Sources sources;
  sources.add("bench.dag", textOf(workload));
  std::vector<Timing> theirs;
  std::vector<Timing> ours;
  for (int round = 0; round < 15; ++round) {
    theirs.push_back(timeLlvm(workload));
    ours.push_back(timeDagfold(workload, sources));
    if (theirs.back().nodeCount != ours.back().nodeCount) {
      std::fprintf(stderr, "LLVM has %zu nodes left, and dagfold %zu\n", theirs.back().nodeCount,
                   ours.back().nodeCount);
      return 1;
    }
  }
  std::printf(R"({"llvm":{"build":%f,"replace":%f},"dagfold":{"read":%f,"build":%f,"replace":%f}})"
              "\n",
              median(theirs, &Timing::buildMs), median(theirs, &Timing::replaceMs),
              median(ours, &Timing::readMs), median(ours, &Timing::buildMs),
              median(ours, &Timing::replaceMs));
}
