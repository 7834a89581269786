#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tablegen/print/walk.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// The sound records, sorted bytewise by name.
std::vector<const Record *> sortedRecords(const World &world);
std::vector<const Class *> sortedClasses(const World &world);
/// Sorted records lie all over memory. This starts to fetch some that are about to be printed.
void fetchAhead(const World &world, std::span<const Record *const> toCome);

/// Every record is printed with all its ancestors, a list that a long chain of classes makes
/// quadratic and that diamonds double. Gives the error if those lists are past their limit.
std::optional<Diagnostic> refuseAncestors(const World &world);

/// Lists that `refuseAncestors` has let through are whole. Any other is cut at the limit.
std::vector<ClassId> listedAncestors(const World &world, AncestryId ancestry);

/// The error for output that has grown past the limit with what stands at `span`.
std::optional<Diagnostic> refusePrinting(const Counter &counter, Span span);

} // namespace dagfold::tablegen
