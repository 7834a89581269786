#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dagfold::inspect {

/// A count of any size that can only grow. It allocates nothing below 10^18.
class BigCount {
public:
  BigCount() = default;
  explicit BigCount(uint32_t value) : low_(value) {}

  BigCount &operator+=(const BigCount &other);
  [[nodiscard]] BigCount times(uint32_t factor) const;
  [[nodiscard]] std::string decimal() const;

private:
  /// Limbs are decimal, so that printing needs no division of the whole number.
  uint64_t low_ = 0;
  std::vector<uint64_t> high_;
};

} // namespace dagfold::inspect
