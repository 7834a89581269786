#include "tablegen/explain/origin.h"

#include <utility>

#include <fmt/format.h>

#include "tablegen/explain/plain.h"
#include "tablegen/explain/scoped_values.h"

namespace dagfold::tablegen {

std::vector<inspect::Reason> originOf(World &world, Evaluator &evaluator, const Lineage &lineage) {
  // A name that stands in its statement as it is need not be repeated.
  const auto nameBeside = [&](const std::string &statement, ValueId name) {
    std::string text =
        world.values.isText(name) ? plainSource(world.values.text(name)) : plainText(world, name);
    return statement.ends_with(" " + text) ? "" : text;
  };
  const Made &made = lineage.made();
  const Definition &definition = world.origins.definitions[made.origin.definition];
  const Span start = definition.start ? world.transcript[definition.start].span : definition.name;
  std::vector<inspect::Reason> origin = {{.text = sourceAt(world, start),
                                          .value = nameBeside(sourceAt(world, start), made.name),
                                          .owner = lineage.ownerOf(lineage.innermost()),
                                          .span = start}};
  for (Lineage::ScopeId id = lineage.innermost(); id; id = lineage[id].outer) {
    const Expansion &expansion = *lineage[id].expansion;
    const Lineage::ScopeId outer = lineage[id].outer;
    inspect::Reason reason{.text = sourceAt(world, expansion.span),
                           .owner = lineage.ownerOf(outer),
                           .span = expansion.span};
    const ValueId value =
        expansion.name && expansion.value
            ? ScopedValues(world, evaluator, lineage).evaluate(expansion.value, outer)
            : ValueId();
    if (expansion.cause == Expansion::Cause::Defm) {
      const Span defm = statementOf(world.transcript, expansion.clause)[0].span;
      reason.text = fmt::format("{} : {}", sourceAt(world, defm), reason.text);
      reason.value = value ? nameBeside(sourceAt(world, defm), value) : "";
      reason.span = defm.through(expansion.span);
    } else if (expansion.cause == Expansion::Cause::ParentMulticlass) {
      reason.text = fmt::format("{} : {}", std::exchange(reason.owner, {}), reason.text);
    } else if (expansion.value) {
      reason.text = (expansion.name ? "foreach " : "if ") + reason.text;
      reason.value = value ? plainText(world, value) : "";
    } else {
      // The loop was only copied here, and ran further out.
      continue;
    }
    origin.push_back(std::move(reason));
  }
  return origin;
}

} // namespace dagfold::tablegen
