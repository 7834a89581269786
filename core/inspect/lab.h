#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "inspect/items.h"
#include "inspect/nodes.h"
#include "source/diagnostic.h"
#include "source/sources.h"

namespace dagfold::inspect {

/// A language with its evaluator: everything that the page and the command line show comes from
/// here.
class Lab {
public:
  virtual ~Lab() = default;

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

  // The parts. A reference to one holds until the next edit.
  [[nodiscard]] virtual const ItemSource &items() const = 0;
  [[nodiscard]] virtual const NodeStore &nodes() const = 0;
};

} // namespace dagfold::inspect
