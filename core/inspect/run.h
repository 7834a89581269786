#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "inspect/assistant.h"
#include "inspect/explainer.h"
#include "inspect/language.h"
#include "inspect/nodes.h"
#include "inspect/step_sketch.h"
#include "intern/interner.h"
#include "source/limits.h"
#include "source/output.h"
#include "source/reporter.h"
#include "source/sources.h"

namespace dagfold::inspect {

/// A line of the result, apart from its text.
struct Line {
  /// What `--explain` and the selection call it, as in "t5". Names may repeat. A line without one
  /// is a heading.
  std::string name;
  /// May be none.
  NodeId node;
  /// The source that it comes from. May be none.
  Span span;
};

/// Where the graph starts. A label, such as a variable's name, is drawn beside the node.
struct Root {
  NodeId node;
  std::string label;
};

/// A count that sums up a run, under a name such as "operationsAfter".
struct Figure {
  std::string_view name;
  uint64_t value = 0;
};

/// What a piece of source is to its node.
enum class Role : uint8_t {
  /// An expression or literal that comes to it.
  Value,
  /// A name for it. Names with equal text belong together: a use refers to the nearest definition
  /// before it, or else to the first, and takes that one's node if it has none.
  Use,
  Definition
};

/// Hears what a run does. A plain run has none.
class Watcher {
public:
  virtual ~Watcher() = default;

  /// The sketch to fill in, or null if this step is not wanted.
  virtual StepSketch *beginStep(Span span, NodeId node, uint32_t depth) = 0;
  /// May throw, to stop the run where it stands.
  virtual void endStep() = 0;
  virtual void mention(Span span, NodeId node, Role role) = 0;
};

struct RunInput {
  const Language &language;
  /// Its one file is `kMainFile`.
  const Sources &sources;
  /// As in `Setup`.
  std::span<const std::string> switches;
  Watcher *watcher = nullptr;
};

/// One run of one text: all that a `Language` has to write. It keeps no history. To show a step,
/// the lab starts another run and stops it at that step by an exception, so the same input must
/// always take the same steps and give the same ids.
///
/// As a `NodeSource` it may have cycles, and must answer at every step as well as at the end.
class Run : public NodeSource {
public:
  explicit Run(const RunInput &input);
  Run(const Run &) = delete;
  Run &operator=(const Run &) = delete;

  /// Does a small piece of work, such as one statement, and charges `budget` for it. True when the
  /// run is over. It catches its own `Abandon`, and lets every other exception pass.
  virtual bool advance() = 0;
  /// Appends the roots of the graph as it stands, in the order in which to draw them.
  virtual void appendRoots(std::vector<Root> &roots) const = 0;

  // The result. These are asked only once `advance` has returned true, with or without errors.
  [[nodiscard]] virtual uint32_t lineCount() const = 0;
  [[nodiscard]] virtual Line line(uint32_t index) const = 0;
  /// Appends a line's text, without a line ending.
  virtual void writeLine(uint32_t index, std::string &text) const = 0;
  /// The result in a few words, as in "7 operations before, 4 after".
  [[nodiscard]] virtual std::string headline() const = 0;

  // All that follows has a default.

  /// A few words that the page shows beside a line.
  [[nodiscard]] virtual std::string remark(uint32_t /*index*/) const { return {}; }
  /// For `--stats`, the default JSON and homework.
  [[nodiscard]] virtual std::vector<Figure> figures() const { return {}; }
  /// What the command prints: every line.
  virtual void print(Output &out) const;
  /// `--dump-json`: the figures, and each line's name and text.
  virtual void printJson(Output &out) const;
  /// Says how this result differs in meaning from that of another run of the same language, or
  /// nothing if they are equivalent. By default their lines must be equal.
  [[nodiscard]] virtual std::optional<std::string> differenceFrom(const Run &original) const;
  /// Why a line is as it is. By default, the steps that were about its node or its source.
  [[nodiscard]] virtual std::optional<Explanation> explain(uint32_t /*index*/) const { return {}; }
  /// What stands at a place, where words and mentions do not tell.
  [[nodiscard]] virtual std::optional<Description> describe(Span /*place*/) const { return {}; }
  /// Adds tables to the last step, which the lab takes by itself to give the headline.
  virtual void describeEnd(StepSketch & /*step*/) const {}

  /// By default, labels nested as in "add(a, mul(b, 2))".
  [[nodiscard]] std::string text(NodeId node, size_t mostBytes) const override;
  [[nodiscard]] std::string edgeLabel(NodeId node, uint32_t childIndex) const override;
  /// By default, those of the node's entry.
  [[nodiscard]] uint32_t bytes(NodeId node) const override;
  /// What a node given to `step` or `mention` has become by the end, as when it was merged into
  /// another. None if it is gone.
  [[nodiscard]] virtual NodeId survivor(NodeId node) const { return node; }

  // For the table view. The defaults hold where a node's id is the interner's.
  /// The interner's id for a node, or 0.
  [[nodiscard]] virtual uint32_t entryOf(NodeId node) const { return node.raw; }
  /// A short text for an entry of the interner, which may have been inserted a moment ago.
  [[nodiscard]] virtual std::string entryText(uint32_t entry) const;
  [[nodiscard]] virtual std::string explainExtra(const Key &key) const;
  [[nodiscard]] virtual std::string explainWord(const Key &key, size_t index) const;

  /// What the run holds besides its interner and diagnostics, for the limit on memory.
  [[nodiscard]] virtual uint64_t bytesHeld() const { return 0; }

  [[nodiscard]] bool isOn(std::string_view switchName) const;
  /// Whether steps or mentions may be wanted, for a run that keeps something only for those.
  [[nodiscard]] bool isWatched() const { return watcher_ != nullptr; }

  /// Tells of a step that has just been taken, about this source and this node; either may be
  /// none. `describe(StepSketch &)` is called only if the step is to be shown. The steps inside a
  /// step follow it, one level deeper.
  template <typename Describe>
  void step(Span span, NodeId node, const Describe &describe, uint32_t depth = 0) {
    if (watcher_ == nullptr) [[likely]]
      return;
    if (StepSketch *sketch = watcher_->beginStep(span, node, depth)) {
      describe(*sketch);
      watcher_->endStep();
    }
  }
  /// Links source to a node, for the editor's help and for "where does this come from".
  void mention(Span span, NodeId node, Role role = Role::Value) {
    if (watcher_ != nullptr) [[unlikely]]
      watcher_->mention(span, node, role);
  }

  const Language &language;
  const Sources &sources;
  /// The whole file, with any byte order mark; a 0 byte follows it.
  const std::string_view source;
  Interner interner;
  Reporter reporter;
  Budget budget;
  /// What takes the blame when a limit is reached. Keep it at the statement being read.
  Span blamed;
  /// Fixes that the editor offers.
  std::vector<Hint> hints;

private:
  std::span<const std::string> switches_;
  Watcher *watcher_;
};

/// The names of a language's pools, in the order of the interner's counters.
std::vector<std::string_view> poolNames(const Language &language);

} // namespace dagfold::inspect
