#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/bit_layout.h"
#include "inspect/nodes.h"
#include "inspect/value_text.h"
#include "intern/id.h"
#include "source/diagnostic.h"
#include "source/output.h"
#include "source/span.h"

namespace dagfold::inspect {

/// One entry of the result. Ids hold until the next edit.
using ItemId = Id<struct ItemTag>;

/// Records has the first three kinds, and every other lab has only lines.
enum class ItemKind : uint8_t { Expression, Record, Class, Line };

inline ItemId itemOfLine(uint32_t index) { return ItemId(index + 1); }
inline uint32_t lineOfItem(ItemId item) { return item.raw - 1; }

struct Item {
  ItemKind kind = ItemKind::Expression;
  /// A record's or class's name; an expression's value or a line's text, cut with "…" when long.
  std::string title;
  /// A class's parameters, as in "<int size = 4>", or a remark on a line.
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
  /// Also lists what files other than the user's own made.
  bool withIncluded = false;
};

/// Items with equal numbers have the same fields, or the same classes.
struct Shape {
  uint64_t fields = 0;
  uint32_t classes = 0;
};

/// A statement that makes records, with those that it made.
struct Maker {
  Span span;
  /// As in "def" or "defm".
  std::string keyword;
  std::vector<ItemId> items;
};

enum class Printout : uint8_t { Text, Json };

/// The results of a lab, as the listing reads them.
class ItemSource {
public:
  virtual ~ItemSource() = default;

  /// The sound items that pass the filter: expressions, then records, then classes, each in the
  /// order in which they were made, which is also that of their ids.
  [[nodiscard]] virtual std::vector<ItemId> list(const ItemFilter &filter) const = 0;
  /// The sound record or class of this name, or none.
  [[nodiscard]] virtual ItemId find(ItemKind kind, std::string_view name) const = 0;
  /// The item that a value refers to, or none.
  [[nodiscard]] virtual ItemId referent(NodeId node) const = 0;
  /// The statement at a place. Its span is empty when there is none that makes records.
  [[nodiscard]] virtual Maker makerAt(Span place) const = 0;

  [[nodiscard]] virtual Item item(ItemId item) const = 0;
  /// `Item::classes` is cut when long, and this is not.
  [[nodiscard]] virtual std::vector<std::string> allClasses(ItemId /*item*/) const { return {}; }
  [[nodiscard]] virtual Field field(ItemId item, uint32_t index) const = 0;
  /// Appends an expression's value, or the value of each field of a record or class.
  virtual void appendRoots(ItemId item, std::vector<NodeId> &roots) const = 0;

  // Parts of `item` and `field` that are quick enough to ask of every item.
  [[nodiscard]] virtual ItemKind kind(ItemId item) const = 0;
  /// Empty for an expression.
  [[nodiscard]] virtual std::string_view name(ItemId item) const = 0;
  [[nodiscard]] virtual Span span(ItemId item) const = 0;
  [[nodiscard]] virtual Shape shape(ItemId item) const = 0;
  [[nodiscard]] virtual uint32_t fieldCount(ItemId item) const = 0;
  [[nodiscard]] virtual std::string_view fieldName(ItemId item, uint32_t index) const = 0;
  /// As declared, so the same for all items of a shape.
  [[nodiscard]] virtual std::string fieldType(ItemId item, uint32_t index) const = 0;
  /// An expression's value is its field 0, and so is a line's node, which may be none.
  [[nodiscard]] virtual NodeId fieldNode(ItemId item, uint32_t index) const = 0;

  /// Whether an inherited field still has the value that the class which declares it gave it.
  [[nodiscard]] virtual bool isDefault(ItemId item, uint32_t index) const = 0;
  /// A field's bits from position `low` up.
  [[nodiscard]] virtual BitLayout bits(ItemId item, uint32_t index, uint32_t low) const = 0;
  [[nodiscard]] virtual const ValueText &values() const = 0;
  /// Writes what the command does. When that is too large, writes nothing and gives the error.
  virtual std::optional<Diagnostic> print(Printout printout, Output &out) const = 0;
};

} // namespace dagfold::inspect
