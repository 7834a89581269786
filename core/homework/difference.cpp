#include "homework/difference.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "inspect/clip.h"
#include "inspect/digests.h"
#include "inspect/item_keys.h"
#include "inspect/run.h"

namespace dagfold::homework {
namespace {

using inspect::ItemId;
using inspect::ItemKind;
using inspect::NodeId;

constexpr size_t kQuotedBytes = 120;
constexpr uint64_t kDigestSteps = 30'000'000;

/// One of the two runs that are compared.
struct Compared {
  explicit Compared(const inspect::Lab &lab)
      : items(lab.items()), keys(lab), digests(items.values(), kDigestSteps) {}

  [[nodiscard]] std::vector<ItemId> all(ItemKind kind) const {
    std::vector<ItemId> found = keys.own();
    std::erase_if(found, [&](ItemId item) { return items.kind(item) != kind; });
    return found;
  }
  std::optional<uint64_t> hash(NodeId node) {
    const std::optional<uint32_t> position = digests.add(node);
    return position ? std::optional(digests.all()[*position].hash) : std::nullopt;
  }
  [[nodiscard]] std::string show(NodeId node) const {
    return quoted(items.values().text(node, kQuotedBytes));
  }

  const inspect::ItemSource &items;
  inspect::ItemKeys keys;
  inspect::Digests digests;
};

/// Compares records and expressions. Classes are only a way to make those, so they may differ.
class ResultComparer {
public:
  ResultComparer(const inspect::Lab &answer, const inspect::Lab &original)
      : answer_(answer), original_(original) {}

  std::string difference() {
    const std::vector<ItemId> given = answer_.all(ItemKind::Expression);
    const std::vector<ItemId> wanted = original_.all(ItemKind::Expression);
    if (given.size() != wanted.size())
      return fmt::format("The number of bare expressions is {}, not {}.", given.size(),
                         wanted.size());
    for (size_t index = 0; index < wanted.size(); ++index)
      if (std::string fault = ofValues(fmt::format("Expression {}", index + 1),
                                       answer_.items.fieldNode(given[index], 0),
                                       original_.items.fieldNode(wanted[index], 0));
          !fault.empty())
        return fault;
    for (const ItemId record : original_.all(ItemKind::Record))
      if (std::string fault = ofRecord(record); !fault.empty())
        return fault;
    for (const ItemId record : answer_.all(ItemKind::Record))
      // Using a class as a function leaves anonymous records behind.
      if (const std::string_view name = answer_.items.name(record);
          !name.starts_with("anonymous_") && !original_.items.find(ItemKind::Record, name))
        return fmt::format("The original has no record {}.", quoted(name));
    return {};
  }

private:
  std::string ofValues(std::string_view name, NodeId given, NodeId wanted) {
    const std::optional<uint64_t> left = answer_.hash(given);
    const std::optional<uint64_t> right = original_.hash(wanted);
    if (!left || !right)
      return "The results are too large to compare.";
    return left == right ? ""
                         : fmt::format("{} is {}, not {}.", name, answer_.show(given),
                                       original_.show(wanted));
  }

  std::string ofRecord(ItemId wanted) {
    const std::string_view name = original_.items.name(wanted);
    const ItemId given = answer_.items.find(ItemKind::Record, name);
    if (!given)
      return fmt::format("The record {} is missing.", quoted(name));
    const std::vector<std::string> classes = answer_.items.item(given).classes;
    for (const std::string &parent : original_.items.item(wanted).classes)
      if (std::ranges::find(classes, parent) == classes.end())
        return fmt::format("{} does not derive from {}.", quoted(name), quoted(parent));
    const uint32_t count = original_.items.fieldCount(wanted);
    for (uint32_t index = 0; index < count; ++index) {
      const std::string_view field = original_.items.fieldName(wanted, index);
      const std::string path = quoted(fmt::format("{}.{}", name, field));
      const std::optional<uint32_t> twin = answer_.keys.findField(given, field);
      if (!twin)
        return fmt::format("{} is missing.", path);
      if (const std::string type = original_.items.fieldType(wanted, index);
          type != answer_.items.fieldType(given, *twin))
        return fmt::format("{} does not have the type {}.", path, quoted(type));
      if (std::string fault = ofValues(path, answer_.items.fieldNode(given, *twin),
                                       original_.items.fieldNode(wanted, index));
          !fault.empty())
        return fault;
    }
    return answer_.items.fieldCount(given) == count
               ? ""
               : fmt::format("{} has a field that the original lacks.", quoted(name));
  }

  Compared answer_;
  Compared original_;
};

} // namespace

std::string quoted(std::string_view code) { return "`" + inspect::clip(code, kQuotedBytes) + "`"; }

std::string differenceBetween(const inspect::Lab &answer, const inspect::Lab &original) {
  if (const inspect::Run *run = answer.run())
    return run->differenceFrom(*original.run()).value_or("");
  return ResultComparer(answer, original).difference();
}

} // namespace dagfold::homework
