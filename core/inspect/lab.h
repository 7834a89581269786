#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "inspect/assistant.h"
#include "inspect/explainer.h"
#include "inspect/files.h"
#include "inspect/items.h"
#include "inspect/nodes.h"
#include "inspect/table_source.h"
#include "source/diagnostic.h"
#include "source/sources.h"

namespace dagfold::inspect {

struct Language;
class Run;

/// A language with its evaluator: everything that the page and the command line show comes from
/// here.
class Lab {
public:
  virtual ~Lab() = default;

  /// Starts afresh. The lab calls `read` for each file as a run comes to it, and keeps only the
  /// files that the run has read. Call `advance` until it returns true.
  virtual void open(Setup setup, FileReader read) = 0;
  /// Tells of a file that has changed or come into being. Work that it does not touch is kept.
  virtual void reread(const std::string &path) = 0;
  /// Sets how many steps of work a run may take before it ends with the error "limit-work".
  virtual void setWorkLimit(uint64_t steps) = 0;
  /// Evaluates whole statements until about `steps` of work are done. True when the run is over.
  virtual bool advance(uint64_t steps) = 0;
  /// The steps that the run has taken. The same text always gives the same count.
  [[nodiscard]] virtual uint64_t work() const = 0;
  /// How many records the run has made so far.
  [[nodiscard]] virtual uint32_t recordCount() const = 0;

  /// The names that a text includes, found without running it.
  [[nodiscard]] virtual std::vector<std::string> includesIn(std::string text) const = 0;

  [[nodiscard]] virtual const Setup &setup() const = 0;
  [[nodiscard]] virtual const Sources &sources() const = 0;
  [[nodiscard]] virtual std::span<const Diagnostic> diagnostics() const = 0;

  /// A second lab on the same files and limits, which has not yet run. It has this observer on
  /// its intern table, and holds until the next edit of this one.
  [[nodiscard]] virtual std::unique_ptr<Lab> replica(LookupObserver &observer) const = 0;

  // The parts. A reference to one holds until the next edit.
  [[nodiscard]] virtual const ItemSource &items() const = 0;
  [[nodiscard]] virtual const NodeStore &nodes() const = 0;
  [[nodiscard]] virtual Explainer &explainer() const = 0;
  [[nodiscard]] virtual const TableSource &table() const = 0;
  [[nodiscard]] virtual Assistant &assistant() const = 0;

  /// Null for Records.
  [[nodiscard]] virtual const Language *language() const { return nullptr; }
  /// The run of a lab that has a `language`, once it has finished within its limits; else null.
  [[nodiscard]] virtual const Run *run() const { return nullptr; }
};

} // namespace dagfold::inspect
