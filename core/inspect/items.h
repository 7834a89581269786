#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/nodes.h"
#include "intern/id.h"
#include "source/span.h"

namespace dagfold::inspect {

/// One entry of the result. Ids hold until the next edit.
using ItemId = Id<struct ItemTag>;

enum class ItemKind : uint8_t { Expression, Record, Class };

struct Item {
  ItemKind kind = ItemKind::Expression;
  /// A record's or class's name; for an expression, its value, cut short with "…" when long.
  std::string title;
  /// A class's parameters, as in "<int size = 4>".
  std::string parameters;
  /// Every class that the item derives from, most basic first.
  std::vector<std::string> classes;
  /// The expression, or the name in the statement that made the item.
  Span span;
  uint32_t fieldCount = 0;
};

struct Field {
  std::string type;
  std::string name;
  /// Cut short with "…" when long.
  std::string value;
  NodeId node;
};

struct ItemFilter {
  /// Keeps items whose name or classes hold this text, ignoring case.
  std::string text;
  /// Also lists what included files made.
  bool withIncluded = false;
};

/// The results of a lab, as the listing reads them.
class ItemSource {
public:
  virtual ~ItemSource() = default;

  /// The sound items that pass the filter: expressions, then records, then classes, each in the
  /// order in which they were made.
  [[nodiscard]] virtual std::vector<ItemId> list(const ItemFilter &filter) const = 0;
  [[nodiscard]] virtual ItemKind kind(ItemId item) const = 0;
  [[nodiscard]] virtual uint32_t fieldCount(ItemId item) const = 0;
  [[nodiscard]] virtual Item item(ItemId item) const = 0;
  [[nodiscard]] virtual Field field(ItemId item, uint32_t index) const = 0;
  /// Appends an expression's value, or the value of each field of a record or class.
  virtual void appendRoots(ItemId item, std::vector<NodeId> &roots) const = 0;
};

} // namespace dagfold::inspect
