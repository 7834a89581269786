#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/items.h"
#include "inspect/nodes.h"
#include "source/span.h"

namespace dagfold::inspect {

/// What is asked about: an item, one of its fields, or one bit of that. Where items are lines, no
/// item stands for the whole run.
struct Subject {
  ItemId item;
  std::optional<uint32_t> field;
  std::optional<uint32_t> bit;
};

struct StepRow {
  std::vector<std::string> cells;
  /// "new", "hit", "rewritten", "removed" or empty.
  std::string mark;
};

/// Some rows of a table that stands beside a step.
struct StepTable {
  std::string title;
  std::vector<std::string> columns;
  std::vector<StepRow> rows;
  /// Which row `rows` starts at, of how many, and which one to keep in sight.
  uint32_t first = 0;
  uint32_t rowCount = 0;
  uint32_t focus = 0;
};

/// One rewriting. In its texts, names and code stand between backticks only in `sentence`.
struct Step {
  /// "substitute", "fold", "wait", "reuse", "store" or "done".
  std::string kind;
  /// Whose expression this is, and at what stage.
  std::string context;
  /// The whole expression is `before`, `part` and `after`. Whatever is left out of it shows as "…".
  std::string before;
  std::string part;
  std::string after;
  /// What `part` becomes.
  std::string result;
  std::string sentence;
  Span span;
  std::vector<StepTable> tables;
};

struct NodeMark {
  NodeId node;
  /// "rewritten", "new", "hit", or "left" for a node that is out of its table.
  std::string_view mark;
};

/// The graph as it stands after a step.
struct StepGraph {
  std::unique_ptr<NodeSource> source;
  std::vector<NodeId> roots;
  /// The step's result, and whether it is "new", a "hit" or just "rewritten".
  NodeId marked;
  std::string_view mark;
  std::vector<NodeMark> otherMarks;
  /// One for each root, where the lab's roots go by labels.
  std::optional<std::vector<std::string>> labels;
};

/// The steps by which a subject got its value. It holds until the next edit.
class Trace {
public:
  virtual ~Trace() = default;

  /// At least 1: the last step gives the value.
  [[nodiscard]] virtual uint32_t size() const = 0;
  /// The steps inside a step follow it, one level deeper.
  [[nodiscard]] virtual uint32_t depth(uint32_t index) const = 0;
  [[nodiscard]] virtual Step step(uint32_t index) const = 0;
  /// Hands over the steps in order, perhaps without their tables.
  virtual void forEachStep(const std::function<void(const Step &)> &take) const {
    for (uint32_t index = 0; index < size(); ++index)
      take(step(index));
  }
  [[nodiscard]] virtual StepGraph graph(uint32_t index) const = 0;
  /// Whether there were too many steps to keep all the inner ones.
  [[nodiscard]] virtual bool isAbridged() const = 0;
};

/// One line of an explanation. The lines that it relies on follow it, one level deeper.
struct Reason {
  uint32_t depth = 0;
  /// What the source says, on one line.
  std::string text;
  /// What that comes to here, where the text does not show it.
  std::string value;
  /// Where it stands, as in "class Register".
  std::string owner;
  Span span;
  /// A later line replaces what this one set.
  bool isOverridden = false;
  /// It only passes on a default that nothing has touched.
  bool isDefault = false;
  /// What happened, in words. Names and code stand between backticks.
  std::string sentence;
};

struct Explanation {
  /// As in "ADD32rr.TSFlags{3}".
  std::string subject;
  std::string value;
  /// The statements that made the item and its name, innermost first.
  std::vector<Reason> origin;
  std::vector<Reason> reasons;
  /// Whether the reasons were too many to follow to their ends.
  bool isAbridged = false;
};

/// Says how the results of a finished run came to be. It may run parts of the program again, after
/// which ids are as they were, but pointers and views into the lab are not.
class Explainer {
public:
  virtual ~Explainer() = default;

  /// One trace for each subject.
  virtual std::vector<std::unique_ptr<Trace>> trace(std::span<const Subject> subjects) = 0;
  /// The steps of work that tracing a subject would take.
  [[nodiscard]] virtual uint64_t workToTrace(const Subject &subject) const = 0;
  virtual Explanation explain(const Subject &subject) = 0;
  /// Each place whose text has come to this node, in the order of reading.
  virtual std::vector<Span> producersOf(NodeId node) = 0;
};

} // namespace dagfold::inspect
