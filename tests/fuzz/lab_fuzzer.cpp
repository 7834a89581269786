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
#include <vector>

#include <fmt/format.h>

#include "tablegen/lab.h"

namespace dagfold {
namespace {

constexpr uint64_t kWorkLimit = 50'000;
constexpr uint64_t kStepsPerAdvance = 500;
constexpr size_t kItemsRead = 40;
constexpr uint32_t kFieldsRead = 20;
constexpr size_t kNodesRead = 100;

void evaluate(inspect::Lab &lab, std::string_view input) {
  const size_t split = std::min(input.find('\f'), input.size());
  lab.setFile("main.td", std::string(input.substr(0, split)));
  lab.setFile("lib.td", std::string(input.substr(std::min(split + 1, input.size()))));
  while (!lab.advance(kStepsPerAdvance)) {
  }
}

std::string describeItem(const inspect::Lab &lab, inspect::ItemId id) {
  const inspect::Item item = lab.item(id);
  std::string text = fmt::format("{}{} at {}:", item.title, item.parameters, item.span.byteBegin);
  for (const std::string &name : item.classes)
    text += " " + name;
  for (uint32_t index = 0; index < std::min(item.fieldCount, kFieldsRead); ++index) {
    const inspect::Field field = lab.field(id, index);
    text += fmt::format("\n  {} {} = {}", field.type, field.name, field.value);
  }
  return text + "\n";
}

/// The first nodes that a breadth-first walk from `queue` meets.
std::string describeNodes(const inspect::Lab &lab, std::vector<inspect::NodeId> queue) {
  std::string text;
  for (size_t index = 0; index < std::min(queue.size(), kNodesRead); ++index) {
    const inspect::NodeId node = queue[index];
    const inspect::NodeLook look = lab.look(node);
    const size_t sizeBefore = queue.size();
    lab.appendChildren(node, queue);
    const std::string edge = queue.size() > sizeBefore ? lab.edgeLabel(node, 0) : "";
    text += fmt::format("{} {} {} {}\n", look.kind, look.label, look.pending, edge);
  }
  return text;
}

std::string describe(const inspect::Lab &lab) {
  std::string text = fmt::format("{} steps, {} records\n", lab.work(), lab.recordCount());
  for (const inspect::PoolFigures &pool : lab.pools())
    text += fmt::format("{}: {} {} {} {}\n", pool.name, pool.requests, pool.hits, pool.unique,
                        pool.bytes);
  for (const Diagnostic &diagnostic : lab.diagnostics())
    text += render(diagnostic, lab.sources());

  std::vector<inspect::ItemId> items = lab.items({.withIncluded = true});
  items.resize(std::min(items.size(), kItemsRead));
  std::vector<inspect::NodeId> roots;
  for (const inspect::ItemId item : items) {
    text += describeItem(lab, item);
    lab.appendRoots(item, roots);
  }
  return text + describeNodes(lab, std::move(roots));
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
  const std::string expected = describe(*fresh);

  const std::unique_ptr<inspect::Lab> edited = makeLimitedLab();
  const std::string earlier = beforeEdit(input);
  evaluate(*edited, earlier);
  // Reading a result must leave no trace in the next one.
  describe(*edited);
  evaluate(*edited, input);
  const std::string actual = describe(*edited);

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
