#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "inspect/lab.h"
#include "inspect/table_recorder.h"

namespace dagfold::inspect {

struct TableReport {
  /// How the second run compares with the first: "same" or "different"; "stopped" when its lookups
  /// cost too much to finish it.
  std::string verdict;
  /// The values of expressions and fields that were compared.
  uint32_t valueCount = 0;
  TableFigures figures;
  std::vector<Lookup> lookups;
};

/// Whether two finished labs hold the same keys under the same ids, the same items with the same
/// values, and the same messages. If so, the number of those values.
std::optional<uint32_t> compareResults(const Lab &first, const Lab &second);

/// Runs a finished lab's program again in a second lab, and watches that one's intern table.
/// It holds until the next edit.
class TableReplay {
public:
  /// Does about `steps` of work towards the report, and gives it once it is ready. The first report
  /// on a setup takes a whole run; a later one runs only as far as its lookups.
  std::optional<TableReport> advance(const Lab &lab, const TableSetup &setup,
                                     const LookupQuery &query, uint64_t steps);

private:
  /// True when the run is over.
  bool run(uint64_t steps);

  std::optional<TableSetup> setup_;
  LookupQuery query_;
  TableReport report_;
  std::unique_ptr<TableRecorder> recorder_;
  std::unique_ptr<Lab> replica_;
};

} // namespace dagfold::inspect
