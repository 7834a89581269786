#include "source/suggest.h"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>

namespace dagfold {
namespace {

constexpr size_t kLongestName = 63;

size_t replacementCost(char left, char right) {
  const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  if (left == right)
    return 0;
  return lower(left) == lower(right) ? 1 : 2;
}

/// Edit distance with swaps of neighbours; gives up with `bound` once it cannot beat that.
size_t distance(std::string_view left, std::string_view right, size_t bound) {
  std::array<std::array<size_t, kLongestName + 1>, 3> rows; // NOLINT(*-member-init)
  for (size_t column = 0; column <= right.size(); ++column)
    rows[0][column] = 2 * column;
  for (size_t row = 1; row <= left.size(); ++row) {
    auto &current = rows[row % 3];
    const auto &above = rows[(row - 1) % 3];
    size_t least = current[0] = 2 * row;
    for (size_t column = 1; column <= right.size(); ++column) {
      size_t cost =
          std::min({above[column] + 2, current[column - 1] + 2,
                    above[column - 1] + replacementCost(left[row - 1], right[column - 1])});
      if (row > 1 && column > 1 && left[row - 1] == right[column - 2] &&
          left[row - 2] == right[column - 1])
        cost = std::min(cost, rows[(row - 2) % 3][column - 2] + 2);
      current[column] = cost;
      least = std::min(least, cost);
    }
    if (least > bound)
      return bound;
  }
  return rows[left.size() % 3][right.size()];
}

} // namespace

Suggestion::Suggestion(std::string_view typed)
    : typed_(typed), bestDistance_(typed.size() < 2 ? 2 : 2 * (1 + (typed.size() - 2) / 4) + 1) {}

void Suggestion::consider(std::string_view candidate) {
  const auto [shorter, longer] = std::minmax({candidate.size(), typed_.size()});
  if (longer > kLongestName || 2 * (longer - shorter) > bestDistance_ || candidate == typed_)
    return;
  // Of two that are as close, the one that starts more like what was typed is the likelier.
  const auto sharedStart = [&](std::string_view name) {
    return std::ranges::mismatch(typed_, name).in1 - typed_.begin();
  };
  const size_t found = distance(typed_, candidate, bestDistance_ + 1);
  if (found < bestDistance_ ||
      (found == bestDistance_ && !best_.empty() && sharedStart(candidate) > sharedStart(best_))) {
    bestDistance_ = found;
    best_ = candidate;
  }
}

std::string Suggestion::text(std::string_view prefix) const {
  return best_.empty() ? "" : fmt::format("; did you mean '{}{}'?", prefix, best_);
}

} // namespace dagfold
