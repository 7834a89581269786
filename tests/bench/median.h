#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace dagfold {

/// The median of one part of each sample.
template <typename Sample, typename Part = std::identity>
double median(std::vector<Sample> samples, Part part = {}) {
  std::ranges::sort(samples, {}, part);
  return std::invoke(part, samples[samples.size() / 2]);
}

} // namespace dagfold
