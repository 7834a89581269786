#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "intern/interner.h"
#include "intern/store.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

struct FieldInfo {
  ValueId name;
  TypeId type;
  /// Declared with `field`, so it may stay unresolved.
  bool hasFieldKeyword = false;

  friend bool operator==(FieldInfo, FieldInfo) = default;
};

/// The names and types of a record's fields, in order: the first `size` entries of a shared list.
struct Layout {
  uint32_t list = 0;
  uint32_t size = 0;
};

/// All layouts. Records that gain the same fields in the same order share one, and a layout shares
/// its list with those that only add to it.
class Layouts {
public:
  struct Mark {
    uint32_t lists = 0;
    uint32_t appended = 0;
  };
  /// The fields of two layouts together.
  struct Merge {
    Layout layout;
    uint32_t node;
  };

  explicit Layouts(Interner &interner) : interner_(interner), lists_(1) {}

  [[nodiscard]] std::span<const FieldInfo> fields(Layout layout) const {
    return {lists_[layout.list].fields.data(), layout.size};
  }
  [[nodiscard]] DAGFOLD_HOT std::optional<uint32_t> find(Layout layout, ValueId name) const {
    const List &list = lists_[layout.list];
    if (layout.size == 0)
      return std::nullopt;
    const uint32_t entry = list.index[list.probe(name)];
    return entry != 0 && entry <= layout.size ? std::optional(entry - 1) : std::nullopt;
  }

  /// `layout` and then a field that it lacks.
  Layout with(Layout layout, FieldInfo field);
  /// `base` and then the fields of `added` that it lacks.
  Merge merge(Layout base, Layout added);
  /// Where the merge put field `index` of `added`.
  [[nodiscard]] uint32_t slotAfter(Merge merge, uint32_t index) const {
    return interner_.note(merge.node, 2 + index);
  }

  [[nodiscard]] Mark mark() const {
    return {static_cast<uint32_t>(lists_.size()), appended_.size()};
  }
  void rollBack(Mark mark);
  [[nodiscard]] size_t bytes() const { return size_t{fieldCount_} * (2 * sizeof(FieldInfo) + 16); }

private:
  struct List {
    std::vector<FieldInfo> fields;
    /// From a name to its slot plus one. The newest field can be cleared without moving any other.
    std::vector<uint32_t> index;

    [[nodiscard]] DAGFOLD_HOT size_t probe(ValueId name) const {
      const size_t mask = index.size() - 1;
      size_t place = (name.raw * 0x9E3779B1U >> 8) & mask;
      while (index[place] != 0 && fields[index[place] - 1].name != name)
        place = (place + 1) & mask;
      return place;
    }
    void append(FieldInfo field);
  };

  Interner &interner_;
  std::vector<List> lists_;
  /// The list that each append went to.
  Store<uint32_t> appended_;
  uint32_t fieldCount_ = 0;
};

} // namespace dagfold::tablegen
