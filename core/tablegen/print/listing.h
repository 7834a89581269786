#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tablegen/print/walk.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// The sound records, sorted bytewise by name.
std::vector<const Record *> sortedRecords(const World &world);
std::vector<const Class *> sortedClasses(const World &world);

/// A record's classes as LLVM lists them. If diamonds make the list too long to hold, it is cut,
/// and a counter is pushed past the limit on printed size.
template <typename Sink>
std::vector<ClassId> listedAncestors(const World &world, AncestryId ancestry, Sink &out) {
  constexpr size_t kMostAncestors = 1U << 20;
  std::vector<ClassId> ancestors = world.types.ancestors(ancestry, kMostAncestors);
  if constexpr (std::is_same_v<Sink, Counter>)
    out.add(ancestors.size() == kMostAncestors ? Counter::kMost : 0);
  return ancestors;
}

/// The error for output that has grown past the limit with what stands at `span`.
std::optional<Diagnostic> refusePrinting(const Counter &counter, Span span);

} // namespace dagfold::tablegen
