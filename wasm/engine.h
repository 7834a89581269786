#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "inspect/inspection.h"
#include "inspect/item_keys.h"
#include "inspect/lab.h"
#include "inspect/listing.h"
#include "inspect/places.h"
#include "inspect/summary.h"

namespace dagfold::wasm {

// Counts of 64 bits cross as doubles here. Each counts steps taken or bytes held, so it stays far
// below 2^53 and is exact.

struct Progress {
  bool done = false;
  double work = 0;
  uint32_t recordCount = 0;
};

struct Pool {
  std::string name;
  double requests = 0;
  double hits = 0;
  double unique = 0;
  double bytes = 0;
};

struct SourceFile {
  std::string name;
  std::string text;
};

/// The one object that JavaScript holds. Each method is one action, and returns plain data.
class Engine {
public:
  Engine();

  /// Starts a run. Files that are not named keep their text; the first file ever given is the main
  /// one.
  void edit(std::vector<SourceFile> files, double workLimit);
  Progress advance(double steps);

  // These describe a finished run.
  inspect::Summary summary();
  inspect::RowPage rows(inspect::ListQuery query, uint32_t first, uint32_t count);
  std::optional<inspect::Inspection> inspect(const inspect::Selection &selection,
                                             inspect::GraphLimits limits);
  [[nodiscard]] std::vector<Pool> pools() const;

private:
  /// What the answers about one run have in common.
  struct Views {
    explicit Views(const inspect::Lab &lab) : places(lab.sources()), keys(lab) {}

    inspect::Places places;
    inspect::ItemKeys keys;
    std::unique_ptr<inspect::Listing> listing;
  };

  Views &views();

  std::unique_ptr<inspect::Lab> lab_;
  std::unique_ptr<Views> views_;
};

} // namespace dagfold::wasm
