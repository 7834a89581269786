// Evaluates any text as the page does, and checks that reaching it by an edit changes nothing.
// What follows a form feed in the input is the file "lib.td", which the main file may include.
// With --lab=NAME it runs another lab, and checks that a run does not depend on the table's hash.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "../support/explaining.h"
#include "../support/held_lab.h"
#include "../support/lab_description.h"
#include "../support/lines_description.h"
#include "inspect/labs.h"
#include "inspect/table_replay.h"

namespace dagfold {
namespace {

constexpr uint64_t kWorkLimit = 50'000;
constexpr uint64_t kStepsPerAdvance = 500;

void evaluate(const HeldLab &lab, std::string_view input) {
  const size_t split = std::min(input.find('\f'), input.size());
  lab.setFile("main.td", std::string(input.substr(0, split)));
  lab.setFile("lib.td", std::string(input.substr(std::min(split + 1, input.size()))));
  while (!lab->advance(kStepsPerAdvance)) {
  }
}

/// The input with a stretch cut out, or cut off as if the rest were still to be typed.
std::string beforeEdit(std::string_view input) {
  const size_t choice = std::hash<std::string_view>()(input);
  const size_t length = choice % 3 == 0 ? input.size() : 1 + (choice >> 8) % 40;
  return std::string(input).erase((choice >> 16) % (input.size() + 1), length);
}

HeldLab makeLimitedLab() {
  HeldLab lab;
  lab->setWorkLimit(kWorkLimit);
  return lab;
}

void checkEdit(std::string_view input) {
  const HeldLab fresh = makeLimitedLab();
  evaluate(fresh, input);
  const std::string expected = describeLab(*fresh);

  const HeldLab edited = makeLimitedLab();
  const std::string earlier = beforeEdit(input);
  evaluate(edited, earlier);
  // Reading a result must leave no trace in the next one.
  describeLab(*edited);
  evaluate(edited, input);
  // Nor may explaining, which runs statements again.
  explainLab(*edited, 8);
  const std::string actual = describeLab(*edited);

  if (actual != expected) {
    fmt::print(stderr, "== The text before the edit\n{}\n== A fresh lab\n{}== The edited lab\n{}",
               earlier, expected, actual);
    std::abort();
  }
}

void require(bool holds, std::string_view what) {
  if (holds)
    return;
  fmt::print(stderr, "== {}\n", what);
  std::abort();
}

std::unique_ptr<inspect::Lab> runLines(const inspect::Language &language, std::string_view input,
                                       std::vector<std::string> switches) {
  std::unique_ptr<inspect::Lab> lab = inspect::makeLab(language);
  lab->setWorkLimit(kWorkLimit);
  lab->open({.main = "main", .switches = std::move(switches)},
            [input](const std::string &) { return std::string(input); });
  while (!lab->advance(kStepsPerAdvance)) {
  }
  return lab;
}

/// A rewritten block is read again, and must mean the same.
void checkRewriting(const inspect::Lab &lab) {
  std::string text;
  Output out([&text](std::string_view bytes) { text += bytes; });
  lab.run()->print(out);
  out.flush();
  const std::unique_ptr<inspect::Lab> again = runLines(*lab.language(), text, {});
  require(again->run() != nullptr && again->run()->reporter.errorCount() == 0, text);
  const std::optional<std::string> difference = again->run()->differenceFrom(*lab.run());
  require(!difference, text + difference.value_or(""));
}

void checkLines(const inspect::Language &language, std::string_view input) {
  const size_t choice = std::hash<std::string_view>()(input);
  std::vector<std::string> switches;
  for (size_t bits = choice >> 32; const inspect::Switch &one : language.switches)
    if (std::exchange(bits, bits / 4) % 4 == 0)
      switches.push_back(fmt::format("{}{}", one.isOnByDefault ? "no-" : "", one.name));
  const std::unique_ptr<inspect::Lab> lab = runLines(language, input, std::move(switches));
  const std::string before = describeLab(*lab);
  describeLines(*lab, choice);
  require(describeLab(*lab) == before, "Questions have changed the result");

  const inspect::LookupQuery lookups{.first = static_cast<double>(choice % 16), .count = 4};
  const auto report =
      inspect::TableReplay().advance(*lab, {.hash = "sum", .isTiny = true}, lookups, UINT64_MAX);
  require(report->verdict == "same", "Another hash has changed the result");
  if (language.name == "block" && choice % 8 == 0 && lab->run() != nullptr &&
      lab->run()->lineCount() > 0)
    checkRewriting(*lab);
}

/// Null for Records.
const inspect::Language *fuzzed = nullptr;

} // namespace
} // namespace dagfold

// libFuzzer leaves alone an argument with two dashes.
extern "C" int LLVMFuzzerInitialize(const int *count, char ***arguments) {
  for (const std::string_view argument : std::span(*arguments, static_cast<size_t>(*count)))
    if (argument.starts_with("--lab=") && argument != "--lab=records") {
      dagfold::fuzzed = dagfold::inspect::languageNamed(argument.substr(argument.find('=') + 1));
      dagfold::require(dagfold::fuzzed != nullptr, "There is no such lab");
    }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const std::string_view input(reinterpret_cast<const char *>(data), size);
  if (dagfold::fuzzed != nullptr)
    dagfold::checkLines(*dagfold::fuzzed, input);
  else
    dagfold::checkEdit(input);
  return 0;
}
