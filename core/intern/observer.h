#pragma once

#include <cstdint>

#include "intern/key.h"
#include "intern/table.h"

namespace dagfold {

/// Chooses an interner's hash, and hears of each of its lookups.
class LookupObserver {
public:
  virtual ~LookupObserver() = default;

  [[nodiscard]] virtual Table::Shape shape() const = 0;
  [[nodiscard]] virtual uint32_t hash(const Key &key) const = 0;
  /// The lookup probed every slot from the home of `place.hash` to `place.slot`. It is not yet
  /// counted, and nothing is yet inserted. Unless `isRequest`, it never will be.
  virtual void lookedUp(const Key &key, Table::Place place, bool isRequest) = 0;
};

} // namespace dagfold
