// Evaluates any text as the page does, and checks that reaching it by an edit changes nothing.
// What follows a form feed in the input is the file "lib.td", which the main file may include.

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
#include "../support/lab_description.h"
#include "tablegen/lab.h"

namespace dagfold {
namespace {

constexpr uint64_t kWorkLimit = 50'000;
constexpr uint64_t kStepsPerAdvance = 500;

void evaluate(inspect::Lab &lab, std::string_view input) {
  const size_t split = std::min(input.find('\f'), input.size());
  lab.setFile("main.td", std::string(input.substr(0, split)));
  lab.setFile("lib.td", std::string(input.substr(std::min(split + 1, input.size()))));
  while (!lab.advance(kStepsPerAdvance)) {
  }
}

/// The input with a stretch cut out, or cut off as if the rest were still to be typed.
std::string beforeEdit(std::string_view input) {
  const size_t choice = std::hash<std::string_view>()(input);
  const size_t length = choice % 3 == 0 ? input.size() : 1 + (choice >> 8) % 40;
  return std::string(input).erase((choice >> 16) % (input.size() + 1), length);
}

std::unique_ptr<inspect::Lab> makeLimitedLab() {
  std::unique_ptr<inspect::Lab> lab = tablegen::makeLab();
  lab->setWorkLimit(kWorkLimit);
  return lab;
}

void checkEdit(std::string_view input) {
  const std::unique_ptr<inspect::Lab> fresh = makeLimitedLab();
  evaluate(*fresh, input);
  const std::string expected = describeLab(*fresh);

  const std::unique_ptr<inspect::Lab> edited = makeLimitedLab();
  const std::string earlier = beforeEdit(input);
  evaluate(*edited, earlier);
  // Reading a result must leave no trace in the next one.
  describeLab(*edited);
  evaluate(*edited, input);
  // Nor may explaining, which runs statements again.
  explainLab(*edited, 8);
  const std::string actual = describeLab(*edited);

  if (actual != expected) {
    fmt::print(stderr, "== The text before the edit\n{}\n== A fresh lab\n{}== The edited lab\n{}",
               earlier, expected, actual);
    std::abort();
  }
}

} // namespace
} // namespace dagfold

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  dagfold::checkEdit({reinterpret_cast<const char *>(data), size});
  return 0;
}
