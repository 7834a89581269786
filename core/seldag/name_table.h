#pragma once

#include <cstdint>
#include <string_view>

#include "intern/interner.h"

namespace dagfold::seldag {

using NameId = Id<struct NameTag>;

/// Finds a script's names by their text. Each `clear` starts a scope, whose names are its own.
class NameTable {
public:
  /// The room for `tN` is in proportion to the size of the text.
  explicit NameTable(size_t sourceBytes);

  /// Starts the next scope. The first is 0.
  void beginScope() { scopeStarts_.push(numbered_.size()); }
  /// The id of a name in the latest scope; `fresh` is given to one that has none.
  NameId intern(std::string_view name, NameId fresh);
  /// The id of `tN`, or none.
  NameId findNumbered(uint32_t scope, uint32_t number);

  [[nodiscard]] uint64_t bytes() const {
    return numbered_.bytes() + scopeStarts_.bytes() + others_.bytes();
  }

private:
  [[nodiscard]] bool isIndexed(uint32_t scope, uint32_t number) const {
    return uint64_t{scopeStarts_[scope]} + number < mostNumbered_;
  }
  Key keyOf(uint32_t scope, std::string_view name) {
    return key_.clear().addString(name).key(0, scope);
  }

  /// Nearly all names of a dump are `tN`, and near each other, so N is an index from the scope's
  /// start. That spares a hash and a cache miss for each.
  Store<NameId> numbered_;
  Store<uint32_t> scopeStarts_;
  size_t mostNumbered_;
  /// Each entry's one note is its id.
  Interner others_;
  KeyBuilder key_;
};

} // namespace dagfold::seldag
