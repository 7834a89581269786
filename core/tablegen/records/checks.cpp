#include "tablegen/records/checks.h"

#include <fmt/format.h>

#include "tablegen/print/text.h"

namespace dagfold::tablegen {
namespace {

ValueId refuse(World &world, const Check &check, ValueId value, std::string_view what,
               std::string_view wanted) {
  if (isFailed(value))
    return value;
  return world.fail({.code = isOpen(value) ? "unresolved" : "check-type",
                     .message = isOpen(value) ? fmt::format("{} has no final value", what)
                                              : fmt::format("{} expected {}, but found {}", what,
                                                            wanted, describe(world, value)),
                     .span = check.span,
                     .expression = value},
                    {});
}

} // namespace

ValueId runCheck(World &world, const Check &check) {
  const Values &values = world.values;
  if (!check.condition) {
    if (!values.isText(check.message))
      return refuse(world, check, check.message, "this dump", "a string (!repr makes one)");
    // Showing a note takes far longer than making it, and counts the columns before it.
    constexpr uint64_t kStepsPerDump = 500;
    const Span line = world.sources.lineAround(check.span.file, check.span.byteBegin);
    world.budget.charge(
        kStepsPerDump +
        (values.text(check.message).size() + check.span.byteBegin - line.byteBegin) / 4);
    world.reporter.add(
        {Severity::Note, "dump", check.span, std::string(values.text(check.message)), {}});
    return {};
  }
  const std::optional<int64_t> holds = values.number(check.condition);
  if (!holds)
    return refuse(world, check, check.condition, "this assertion", "a bit or int");
  if (*holds != 0)
    return {};
  constexpr size_t kMessageBytes = 4096;
  return world.fail(
      {.code = "assertion",
       .message = "assertion failed: " +
                  (values.isText(check.message)
                       ? std::string(values.text(check.message).substr(0, kMessageBytes))
                       : quote(world, check.message)),
       .span = check.span,
       .expression = check.condition},
      {});
}

} // namespace dagfold::tablegen
