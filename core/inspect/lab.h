#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/nodes.h"
#include "intern/id.h"
#include "source/diagnostic.h"
#include "source/sources.h"

namespace dagfold::inspect {

/// Counts of one pool of the intern table.
struct PoolFigures {
  std::string_view name;
  uint64_t requests = 0;
  uint64_t hits = 0;
  uint64_t unique = 0;
  uint64_t bytes = 0;
};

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

/// A language with its evaluator: everything that the page and the command line show comes from
/// here.
class Lab : public NodeSource {
public:
  /// Sets the text of a file. The first file ever set is the main one; others can be included.
  /// Work that the change does not touch is kept. Call `advance` until it returns true.
  virtual void setFile(const std::string &name, std::string text) = 0;
  /// Sets how many steps of work a run may take before it ends with the error "limit-work".
  virtual void setWorkLimit(uint64_t steps) = 0;
  /// Evaluates whole statements until about `steps` of work are done. True when the run is over.
  virtual bool advance(uint64_t steps) = 0;
  /// The steps that the run has taken. The same text always gives the same count.
  [[nodiscard]] virtual uint64_t work() const = 0;
  /// How many records the run has made so far.
  [[nodiscard]] virtual uint32_t recordCount() const = 0;

  [[nodiscard]] virtual const Sources &sources() const = 0;
  [[nodiscard]] virtual std::span<const Diagnostic> diagnostics() const = 0;
  [[nodiscard]] virtual std::vector<PoolFigures> pools() const = 0;

  /// The sound items that pass the filter: expressions, then records, then classes, each in the
  /// order in which they were made.
  [[nodiscard]] virtual std::vector<ItemId> items(const ItemFilter &filter) const = 0;
  [[nodiscard]] virtual ItemKind itemKind(ItemId item) const = 0;
  [[nodiscard]] virtual uint32_t fieldCount(ItemId item) const = 0;
  [[nodiscard]] virtual Item item(ItemId item) const = 0;
  [[nodiscard]] virtual Field field(ItemId item, uint32_t index) const = 0;
  /// Appends an expression's value, or the value of each field of a record or class.
  virtual void appendRoots(ItemId item, std::vector<NodeId> &roots) const = 0;
};

} // namespace dagfold::inspect
